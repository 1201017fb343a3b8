/** The lessons that ship with the package, whose names may stand where a path does. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Distribution } from "./context.ts";

export interface LessonFile {
  readonly number: number;
  readonly name: string;
  readonly path: string;
}

/** A lesson's number and name, as in `07-name.yaml`. */
const LESSON_FILE_NAME = /^(\d+)-(.+)\.yaml$/;

/** The lessons, by number. A lesson keeps its number wherever it stands in the course. */
export function lessonFiles({ docs }: Distribution): LessonFile[] {
  const folder = new URL("lessons/", docs);
  const lessons: LessonFile[] = [];
  for (const file of readdirSync(folder).sort()) {
    const [, number, name] = LESSON_FILE_NAME.exec(file) ?? [];
    if (name === undefined) continue;
    lessons.push({ number: Number(number), name, path: fileURLToPath(new URL(file, folder)) });
  }
  return lessons;
}

export interface CourseLesson extends LessonFile {
  /** The title of its part of the course. */
  readonly part: string;
  /** The name of the book's chapter that goes with it. */
  readonly chapter: string;
}

/** What docs/course.json says of one part: its title, and the chapter of each of its lessons. */
interface CoursePart {
  readonly title: string;
  readonly chapters: Readonly<Record<string, string>>;
}

/** The lessons, in the order in which they are taught. */
export function courseOf(distribution: Distribution): CourseLesson[] {
  const files = lessonFiles(distribution);
  const parts: CoursePart[] = JSON.parse(
    readFileSync(new URL("course.json", distribution.docs), "utf8"),
  );
  return parts.flatMap(({ title, chapters }) =>
    Object.entries(chapters).flatMap(([name, chapter]) => {
      const file = files.find((each) => each.name === name);
      return file ? { ...file, part: title, chapter } : [];
    }),
  );
}

/** The lesson that follows the one in this file, if that is one of ours and not the last. */
export function lessonAfter(
  distribution: Distribution,
  path: string | undefined,
): LessonFile | undefined {
  const course = courseOf(distribution);
  return course.find((_, index) => index > 0 && course[index - 1]?.path === path);
}

/** The lesson with this name or number. */
export function findLesson(distribution: Distribution, input: string): LessonFile | undefined {
  const wantedNumber = /^\d+$/.test(input) ? Number(input) : undefined;
  return lessonFiles(distribution).find(
    ({ name, number }) => name === input.toLowerCase() || number === wantedNumber,
  );
}

/** What INPUT stands for: `-`, a file, or else a lesson. */
export function findInputPath(distribution: Distribution, input: string): string | undefined {
  if (input === "-" || existsSync(input)) return input;
  return findLesson(distribution, input)?.path;
}
