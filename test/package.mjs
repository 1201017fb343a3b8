// Installs the package outside the checkout and uses it: from `npm pack`'s tarball, and through
// `npx git+file://…`.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { TerminalSession } from "./terminal/session.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "cronology-package-"));
process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));

const run = ([program, ...args], input) =>
  execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: "pipe" });

async function use(command) {
  const table = "30 2 * * * backup\n";
  const compared = run(
    [...command, "compare", "-", "--zone", "Europe/Berlin", "--start", "2025-03-30"],
    table,
  );
  assert.match(compared.replace(/\s+/g, " "), /lost: 02:30 never existed/);
  const stepper = new TerminalSession([], { command, cwd, columns: 160, rows: 48 });
  try {
    await stepper.until("day of the week: any", 120_000);
    await stepper.type("\r", "Lesson, 2 of");
    stepper.child.write("q");
    assert.equal(await stepper.exited, 0);
  } finally {
    await stepper.close();
  }
}

// This installs what is committed, so it needs a clone. It builds while the tarball is being tried.
const FROM_GIT = ["--yes", `git+${pathToFileURL(root)}`];
const gitInstall =
  existsSync(join(root, ".git")) && promisify(execFile)("npx", [...FROM_GIT, "--version"], { cwd });

writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
const tarball = run(["npm", "pack", root, "--silent"]).trim().split("\n").at(-1);
run(["npm", "install", `./${tarball}`]);
const installed = [join(cwd, "node_modules/.bin/cronology")];
await use(installed);

const lessons = JSON.parse(run([...installed, "learn", "--format", "json"]));
assert.notEqual(lessons.length, 0);
for (const { name } of lessons) {
  assert.match(run([...installed, "learn", name, "--check"]), / 0 false/);
}
assert.match(run([...installed, "picture", "sessions", "--stop", "1"]), /105 \[ 105 sleep 3h/);
assert.match(run([...installed, "source", "vixie", "cron_tick"]), /function cron_tick/);
assert.match(run([...installed, "source", "kernel", "fork"]), /function fork\(parent/);
assert.match(run([...installed, "quiz", "-s", "1", "-c"]), /Answer/);
assert.match(run([...installed, "picture", "zombies", "--format", "svg"]), /^<svg .*>init</s);
assert.match(run([...installed, "learn", "zombies", "--format", "markdown"]), /PID COMMAND/);
run([...installed, "quiz", "--sheets", "2", "week", "--topic", "pipes"]);
writeFileSync(join(cwd, "week/in.csv"), "sheet,name,Q1a,Q1b,Q1c,Q1d,Q1e,Q1f\n2,bob\n");
assert.match(run([...installed, "quiz", "--answers", "week/in.csv"]), /bob +0\/6/);
run([...installed, "export", "zombies", "-o", "zombies.html"]);
assert.match(readFileSync(join(cwd, "zombies.html"), "utf8"), /<title>Zombies.*MIT License/s);
run([...installed, "site", "public"]);
assert.match(readFileSync(join(cwd, "public/commentary/v7.html"), "utf8"), /Open in the stepper/);
writeFileSync(join(cwd, "mine.mjs"), run([...installed, "starter"]));
assert.match(run([...installed, "run", "tour", "-e", "./mine.mjs"]), /mine +job/);
run([...installed, "starter", "--from", "debian", "copy"]);
assert.match(run([...installed, "run", "tour", "-e", "./copy"]), /copy +job/);
writeFileSync(join(cwd, "demo.mjs"), run([...installed, "starter", "--demo"]));
assert.match(run([...installed, "picture", "demo.mjs", "--step", "child"]), /child of 100/);
const marking = ["mark", "mine.mjs", "--topic", "reboot", "--seeds", "2", "--format", "csv"];
assert.match(run([...installed, ...marking]), /^mine\.mjs,2,2,2,,/m);

writeFileSync(
  join(cwd, "user.ts"),
  `import { simulate } from "cronology";
  const crontabs = { root: "* * * * * a\\n" };
  const scenario = { start: "2001-01-20T12:00:30", duration: "1m", crontabs };
  for (const event of simulate(scenario, "vixie"))
    if (event.type === "job") console.log(event.command);`,
);
run([
  join(root, "node_modules/.bin/tsc"),
  "--strict",
  "--module",
  "nodenext",
  "--target",
  "es2023",
  "user.ts",
]);
assert.equal(run([process.execPath, "user.js"]), "a\n");

console.log("The tarball works.");

if (gitInstall) {
  await gitInstall;
  rmSync(join(cwd, "node_modules"), { recursive: true });
  await use(["npx", ...FROM_GIT]);
  console.log("The git URL works.");
}
