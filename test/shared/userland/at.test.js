import { expect, test } from "vitest";
import { eventsOf, shell, typed } from "../../helpers.js";

const queued = typed(
  "5s",
  "cd /tmp; echo 'id -un; pwd; echo $X' | X=kept at now + 2 minutes; at -l",
  "alice",
);

test("the job waits for atrun, and runs as its owner where it was asked for", () => {
  const rest = {
    duration: "20m",
    crontabs: { root: "0,10 * * * * /usr/libexec/atrun\n" },
    events: [queued],
  };
  expect(eventsOf("output", "vixie", rest)).toMatchObject([
    { stdout: "2001.020.1202.00\talice\n" },
  ]);
  expect(eventsOf("mail", "vixie", rest)).toMatchObject([
    { elapsed: 570, to: "alice", body: "alice\n/tmp\nkept\n" },
  ]);
});

test("V7's atrun runs it once, and loses the output", () => {
  const events = [
    typed("5s", "echo 'echo a; echo b >> /tmp/ran' | at 12:02", "bob"),
    typed("4m", "cat /tmp/ran; at -l"),
  ];
  const rest = { crontabs: { root: "* * * * * /usr/lib/atrun\n" }, events };
  expect(eventsOf("output", "v7", rest).at(-1).stdout).toBe("b\n");
  expect(eventsOf("mail", "v7", rest)).toEqual([]);
});

test("a time that has passed means tomorrow, and nonsense is refused", () => {
  expect(shell("echo a | at 9am; echo a | at teatime").stderr).toMatch(
    /at Sun Jan 21 09:00 2001\nat: give a time/,
  );
});
