// Runs snippets in the real shells, each in an empty folder, and writes down what they did:
// snippets.txt in dash for dash.json, and dialect-snippets.txt in dash and Bash for dialects.json.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function readScripts(name) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => line.replaceAll("⏎", "\n"));
}

function run(shell, script) {
  const cwd = mkdtempSync(join(tmpdir(), "shell-"));
  const { stdout, stderr, status } = spawnSync(shell, ["-c", script], {
    cwd,
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    env: { PATH: "/usr/bin:/bin", HOME: cwd },
  });
  rmSync(cwd, { recursive: true });
  return { stdout, complains: stderr !== "", status };
}

function save(name, results) {
  writeFileSync(new URL(name, import.meta.url), `${JSON.stringify(results, undefined, 2)}\n`);
}

save(
  "dash.json",
  readScripts("snippets.txt").map((script) => ({ script, ...run("dash", script) })),
);
save(
  "dialects.json",
  readScripts("dialect-snippets.txt").map((script) => ({
    script,
    dash: run("dash", script),
    bash: run("bash", script),
  })),
);
