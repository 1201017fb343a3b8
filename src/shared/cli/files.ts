/** Reading the user's input from the host. */
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { checkInputSize } from "../scenario/input-size.ts";

/** An error from the host's file system, in words. */
export function describeFailure(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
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
    throw new InputError(`${name} is past the limit of ${LIMITS.inputBytes / 2 ** 20} MB`);
  }
  return Buffer.concat(chunks);
}

const CRONTAB_WANTED = 'a crontab line, such as "30 2 * * * backup"';

/** The text of a file, or of standard input for `-`. Errors call it `name`. */
export async function readText(
  path: string,
  name: string,
  wanted = CRONTAB_WANTED,
): Promise<string> {
  const bytes = await readBytes(path, name);
  if (bytes.includes(0)) {
    throw new InputError(`${name} is not UTF-8 text: save it as UTF-8, and not as UTF-16`);
  }
  const text = bytes.toString();
  checkInputSize([text], name);
  if (text.trim() === "") {
    throw new InputError(`${name} is empty: give it ${wanted}`);
  }
  return text;
}
