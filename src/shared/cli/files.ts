/** Reading the user's input from the host. */
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../errors.ts";
import { checkText } from "../input/source.ts";
import { LIMITS, megabytes } from "../limits.ts";

/** An error from the host's file system, in words. */
export function describeFailure(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** What messages call the file at a path. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Reading stops at the limit, so that an endless input is refused too. */
async function readBytes(path: string, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream = path === "-" ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.inputBytes) break;
    }
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${describeFailure(error)}`);
  }
  if (size > LIMITS.inputBytes) {
    throw new InputError(`${name} is past the limit of ${megabytes(LIMITS.inputBytes)}`);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. Errors call it `name`. */
export async function readText(path: string, name: string, wanted: string): Promise<string> {
  const bytes = await readBytes(path, name);
  const text = bytes.toString();
  checkText(name, text, wanted);
  return text;
}
