/** Writing files on the host. */
import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../errors.ts";
import { describeFailure } from "./files.ts";

/** Does some work on a file or a folder. A failure of the file system is an `InputError`. */
export function writingTo(destination: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot write ${destination}: ${describeFailure(error)}`);
  }
}

/** Writes each text at its path in the folder. It fails if one of the files exists. */
export function writeNewFiles(folder: string, texts: ReadonlyMap<string, string>): void {
  for (const [name, text] of texts) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  }
}

/** Writes a temporary file and renames it, so that `file` is never half written. */
export function replaceFile(file: string, text: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A rename would replace even a read-only file.
  if (old) accessSync(file, constants.W_OK);
  const temporary = join(dirname(file), `.cronology-${randomUUID()}`);
  try {
    writeFileSync(temporary, text, { flag: "wx", mode: old?.mode, flush: true });
    // The umask may have taken some bits away.
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
