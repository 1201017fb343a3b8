import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../errors.ts";

/** Runs the user's own editor on a temporary copy. It reads keys from descriptor `keyboard`. */
export function editText(text: string, keyboard: number): string {
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  const folder = mkdtempSync(join(tmpdir(), "cronology-"));
  const path = join(folder, "crontab");
  try {
    writeFileSync(path, text);
    const { status, signal } = spawnSync(`${editor} "${path}"`, {
      shell: true,
      stdio: [keyboard, "inherit", "inherit"],
    });
    if (status !== 0) {
      const how = signal ? `was ended by ${signal}` : `ended with status ${status}`;
      throw new InputError(`${editor} ${how}, so the table is as it was`);
    }
    return readFileSync(path, "utf8");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
