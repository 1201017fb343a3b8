import { always, BAD, type Hit } from "./hit.ts";

/** Characters that word processors and web pages put in place of plain ones. */
export function* lintCharacters(text: string, fieldsEnd: number): Generator<Hit> {
  const space = text.search(/[\u00a0\u2000-\u200b\u202f\u3000]/);
  if (space >= 0) {
    const effect = space < fieldsEnd ? BAD : { surprises: always };
    yield {
      rule: "non-breaking-space",
      column: space + 1,
      message: "this looks like a space, but neither cron nor the shell takes it for one",
      mend: "type an ordinary space",
      ...effect,
    };
  }
  const quote = text.search(/[\u2018\u2019\u201c\u201d]/);
  if (quote >= 0)
    yield {
      rule: "curly-quote",
      column: quote + 1,
      message: "a curly quote quotes nothing",
      mend: "type \" or '",
      surprises: always,
    };
}
