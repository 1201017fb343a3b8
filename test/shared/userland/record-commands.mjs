// Runs each line of command-lines.txt with the real dash and the real commands, in an empty folder,
// and writes what it did to command-lines.json. That file was made on Debian 12.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const lines = readFileSync(new URL("command-lines.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const results = lines.map((line) => {
  const cwd = mkdtempSync(join(tmpdir(), "commands-"));
  const { stdout, stderr, status } = spawnSync("dash", ["-c", line], {
    cwd,
    input: "",
    encoding: "utf8",
    env: { PATH: "/usr/bin:/bin", TZ: "Europe/Berlin" },
  });
  rmSync(cwd, { recursive: true });
  return { line, stdout, complains: stderr !== "", status };
});
const json = `${JSON.stringify(results, undefined, 2)}\n`;
writeFileSync(new URL("command-lines.json", import.meta.url), json);
