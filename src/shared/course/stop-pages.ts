import type { LessonPage } from "./lesson.ts";

/** Where one stop is among a lesson's pages, which are counted from 0. */
export interface StopPages {
  readonly first: number;
  /** Only a stop that asks a question has a second page. */
  readonly answer: number | undefined;
}

export function stopPagesOf(pages: readonly LessonPage[]): StopPages[] {
  return pages.flatMap(({ asks }, index) => {
    const isAnswer = pages[index - 1]?.asks === true;
    return isAnswer ? [] : { first: index, answer: asks ? index + 1 : undefined };
  });
}
