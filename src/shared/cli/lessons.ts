/** The lessons that ship with the package, whose names may stand where a path does. */
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Context } from "./context.ts";

export interface LessonFile {
  readonly number: number;
  readonly name: string;
  readonly path: string;
}

/** A lesson's number and name, as in `07-name.yaml`. */
const LESSON_FILE_NAME = /^(\d+)-(.+)\.yaml$/;

/** The lessons, in order. */
export function lessonFiles({ docs }: Context): LessonFile[] {
  const folder = new URL("lessons/", docs);
  const lessons: LessonFile[] = [];
  for (const file of readdirSync(folder).sort()) {
    const [, number, name] = LESSON_FILE_NAME.exec(file) ?? [];
    if (name === undefined) continue;
    lessons.push({ number: Number(number), name, path: fileURLToPath(new URL(file, folder)) });
  }
  return lessons;
}

/** The lesson with this name or number. */
export function findLesson(context: Context, input: string): LessonFile | undefined {
  const wantedNumber = /^\d+$/.test(input) ? Number(input) : undefined;
  return lessonFiles(context).find(
    ({ name, number }) => name === input.toLowerCase() || number === wantedNumber,
  );
}

/** What INPUT stands for: `-`, a file, or else a lesson. */
export function findInputPath(context: Context, input: string): string | undefined {
  if (input === "-" || existsSync(input)) return input;
  return findLesson(context, input)?.path;
}
