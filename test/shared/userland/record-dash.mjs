// Runs each line of snippets.txt in the real dash, in an empty folder, and writes what it did to
// dash.json.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const snippets = readFileSync(new URL("snippets.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const results = snippets.map((line) => {
  const script = line.replaceAll("⏎", "\n");
  const cwd = mkdtempSync(join(tmpdir(), "dash-"));
  const { stdout, stderr, status } = spawnSync("dash", ["-c", script], {
    cwd,
    input: "",
    encoding: "utf8",
    env: { PATH: "/usr/bin:/bin", HOME: cwd },
  });
  rmSync(cwd, { recursive: true });
  return { script, stdout, complains: stderr !== "", status };
});
writeFileSync(new URL("dash.json", import.meta.url), `${JSON.stringify(results, undefined, 2)}\n`);
