/** The two things that the stepper does on the real computer, each only when asked. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { describeFailure } from "../files.ts";

/** Returns false if the file exists and may not be overwritten. */
export function saveFile(path: string, text: string, overwrite: boolean): boolean {
  const expanded = path.startsWith("~/") ? homedir() + path.slice(1) : path;
  try {
    writeFileSync(expanded, text, { flag: overwrite ? "w" : "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw new InputError(`cannot write ${path}: ${describeFailure(error)}`);
  }
}

/** Runs the user's own editor on a temporary copy. It reads keys from descriptor `keyboard`. */
export function editText(text: string, keyboard: number): string {
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  const folder = mkdtempSync(join(tmpdir(), "cronology-"));
  const path = join(folder, "crontab");
  try {
    writeFileSync(path, text);
    const { status } = spawnSync(`${editor} "${path}"`, {
      shell: true,
      stdio: [keyboard, "inherit", "inherit"],
    });
    if (status !== 0) {
      throw new InputError(`${editor} ended with status ${status}, so the table is as it was`);
    }
    return readFileSync(path, "utf8");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
