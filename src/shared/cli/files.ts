/** The only reading of the host's files. */
import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { checkInputSize } from "../scenario/input-size.ts";
import type { Context } from "./context.ts";

/** An error from the host's file system, in words. */
export function describeFailure(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file, or standard input for `-`. It stops reading at the limit, so that an endless one is refused too. */
export async function readText(path: string, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.inputBytes) break;
    }
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${describeFailure(error)}`);
  }
  if (size > LIMITS.inputBytes)
    throw new InputError(`${name} is past the limit of ${LIMITS.inputBytes / 2 ** 20} MB`);
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new InputError(
      `${name} is not UTF-8 text: save it as UTF-8, and not as UTF-16 or a legacy encoding`,
    );
  const text = bytes.toString();
  checkInputSize([text], name);
  if (text.trim() === "")
    throw new InputError(`${name} is empty: give it a crontab line, such as "30 2 * * * backup"`);
  return text;
}

export interface LessonFile {
  readonly number: number;
  readonly name: string;
  readonly path: string;
}

/** The lessons that ship with the package, in order. Their files are named `07-name.yaml`. */
export function lessonFiles({ docs }: Context): LessonFile[] {
  const folder = new URL("lessons/", docs);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, number, name] = /^(\d+)-(.+)\.yaml$/.exec(file) ?? [];
      return name
        ? { number: Number(number), name, path: fileURLToPath(new URL(file, folder)) }
        : [];
    });
}

/** The lesson with this name or number, unless a file of that name is in the way. */
export function findLesson(context: Context, input: string): LessonFile | undefined {
  if (!/^[\w-]+$/.test(input) || existsSync(input)) return undefined;
  return lessonFiles(context).find(
    ({ name, number }) =>
      name === input.toLowerCase() || (/^\d+$/.test(input) && Number(input) === number),
  );
}
