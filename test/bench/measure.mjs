// Timing whole processes, and printing the results as Markdown.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MAIN } from "../terminal/session.mjs";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
export const YEAR = JSON.parse(readFileSync(here("year.json"), "utf8"));
export const ENGINES = [
  "v7",
  "sysv",
  "vixie",
  "openbsd",
  "heap",
  "freebsd",
  "debian",
  "cronie",
  "solaris",
];

const scratch = mkdtempSync(join(tmpdir(), "cronology-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const scratchPath = (name) => join(scratch, name);

/** Writes a scratch file, and returns its path. An object is written as JSON. */
export function file(name, contents) {
  const path = scratchPath(name);
  writeFileSync(path, typeof contents === "string" ? contents : JSON.stringify(contents));
  return path;
}

/** Loaded into each Node process, this reports its peak memory on descriptor 3. */
const REPORT = file(
  "peak.cjs",
  'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)))',
);

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

/** The median milliseconds and peak megabytes of a program whose output is thrown away. */
export function timed(program, args, runs = 3, expectedStatus = 0) {
  const results = Array.from({ length: runs }, () => {
    const began = performance.now();
    const { status, output, stderr } = spawnSync(program, args, {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    if (status !== expectedStatus)
      throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
    return { ms: performance.now() - began, mb: Number(output[3]) / 1024 };
  });
  return { ms: median(results.map(({ ms }) => ms)), mb: median(results.map(({ mb }) => mb)) };
}

export const node = (args, runs, status) =>
  timed(process.execPath, ["-r", REPORT, ...args], runs, status);
export const cronology = (args, runs, status) => node([MAIN, ...args], runs, status);

export const ms = (value) => `${value < 20 ? value.toFixed(1) : Math.round(value)} ms`;
export const mb = (value) => `${Math.round(value)} MB`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;

/** Prints a title and a table's head, and returns a function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map((_, index) => (index === 0 ? "---" : "---:")));
  return row;
}
