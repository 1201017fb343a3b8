/** Rules on the characters that word processors and web pages put in place of plain ones. */
import { ALWAYS_SURPRISES, type Suspicion, WRONG_EVERYWHERE } from "./suspicion.ts";

/** The non-breaking space, and Unicode's spaces of other widths. */
const FALSE_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000]/;
const CURLY_QUOTE = /[\u2018\u2019\u201c\u201d]/;

/** `scheduleEnd` is the index in `text` of the first word after the time fields. */
export function* lintCharacters(text: string, scheduleEnd: number): Generator<Suspicion> {
  const spaceIndex = text.search(FALSE_SPACE);
  if (spaceIndex >= 0) {
    const breaksSchedule = spaceIndex < scheduleEnd;
    yield {
      rule: "non-breaking-space",
      column: spaceIndex + 1,
      message: "this looks like a space, but neither cron nor the shell takes it for one",
      mend: "type an ordinary space",
      ...(breaksSchedule ? WRONG_EVERYWHERE : ALWAYS_SURPRISES),
    };
  }
  const quoteIndex = text.search(CURLY_QUOTE);
  if (quoteIndex >= 0) {
    yield {
      rule: "curly-quote",
      column: quoteIndex + 1,
      message: "a curly quote quotes nothing",
      mend: "type \" or '",
      ...ALWAYS_SURPRISES,
    };
  }
}
