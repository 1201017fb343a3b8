// Marking a class of 60 with one command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import * as faulty from "../assignment/faulty.js";
import { MAIN } from "../terminal/session.mjs";
import { file, here, table } from "./measure.mjs";

const { solution } = faulty;

/** Each submission's text, with how many students hand it in. */
const CLASS = [
  [solution("6-clock.mjs"), 24],
  [solution("5-reload.mjs"), 10],
  [solution("4-leaks.mjs"), 6],
  [solution("3-mail.mjs"), 5],
  [solution("2-environment.mjs"), 3],
  [solution("1-users.mjs"), 2],
  [readFileSync(here("../../docs/starter.mjs"), "utf8"), 2],
  [faulty.CARELESS, 2],
  [faulty.LOOPS, 1],
  [faulty.THROWS, 2],
  [faulty.BORROWS, 1],
  [faulty.WRITES, 1],
  [faulty.BROKEN, 1],
];

export function marking() {
  const texts = CLASS.flatMap(([text, students]) => Array(students).fill(text));
  const paths = texts.map((text, index) => file(`student-${index}.mjs`, text));
  const command = [process.execPath, MAIN, "mark", ...paths, "--format", "json"];
  // The shell's `time` counts the processor time of every descendant, which Node cannot.
  const { stdout, stderr } = spawnSync("bash", ["-c", 'time -p "$@"', "bash", ...command], {
    cwd: dirname(paths[0]),
    encoding: "utf8",
  });
  const [real, user, system] = stderr.match(/[\d.]+$/gm).map(Number);
  const { submissions } = JSON.parse(stdout);
  const full = submissions.filter(({ total }) => total.passed === total.cases);
  const stopped = submissions.filter(({ reason }) => reason !== null);

  const row = table("Marking a class", "Submissions", "Full marks", "Stopped", "Elapsed", "CPU");
  const seconds = (value) => `${Math.round(value)} s`;
  row(submissions.length, full.length, stopped.length, seconds(real), seconds(user + system));
}
