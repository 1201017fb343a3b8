/** Programs in a page: those of our lessons, and a teacher's own. */
import { expect, test } from "vitest";
import { cli, folder } from "../helpers.js";
import { addressOf, openPage } from "./harness.js";
import { openStepper, press, until } from "./stepper-page.js";

const OWN = {
  "race.mjs": `import { STDOUT } from "cronology";
export default function* main(os) {
  const pid = os.fork();
  // [Print] </script> is only text here.
  os.write(STDOUT, pid ? "parent\\n" : "child\\n");
}
`,
  "week.yaml": `start: 2001-01-20T12:00
duration: 1m
lesson:
  - { after: 0s, step: Print, say: Who is first? }
`,
};

test("one of our lessons shows its program, and its order", async () => {
  const page = await openStepper({ input: { lesson: "lock-file" } });
  await press(page, "a", "backup runs, then backup runs");
  await press(page, "Enter", /▶ +os.open\("lock".*▷ +os.open\("lock"/);
});

test("an exported lesson has the teacher's program, whose order the reader can choose", async () => {
  const cwd = folder(OWN);
  expect(cli("export week.yaml -e ./race.mjs -o week.html", { cwd }).stderr).toContain("race.mjs");
  const page = await openPage(addressOf(cwd, "week.html"));
  await until(page, "child of 100, pid 101");
  await press(page, "x", "Who runs next?");
  await press(page, "1", "100 has had the next turn");
  await press(page, "End", /│ parent +│\n│ child +│/);
});

test("an exported question about yesterday keeps the day that it meant", async () => {
  const cwd = folder({ table: "30 2 * * * backup\n" });
  const question = ["--line", "1", "--at", "yesterday 02:30", "--zone", "UTC", "-e", "vixie"];
  expect(cli(["export", "table", ...question, "-o", "why.html"], { cwd }).status).toBe(0);
  const [, day, month, year] = new Date(Date.now() - 86_400_000).toUTCString().split(" ");
  const page = await openPage(addressOf(cwd, "why.html"));
  await until(page, ` ${Number(day)} ${month} ${year} 02:30`);
});
