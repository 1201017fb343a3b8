/** Rules on the characters of a command that cron and the shell treat differently. */

import { hasSyntaxError } from "../shell/syntax-errors.ts";
import type { LinePiece } from "./pieces.ts";
import { always, type Suspicion } from "./suspicion.ts";

/** The command up to its first `%` that has no backslash, if that is within 5000 characters. */
const UP_TO_PERCENT = /^(?:[^\\%]|\\.){0,5000}%/;
/** A format for date(1) that the percent sign has cut short, as in `date +%`. */
const ENDS_IN_DATE_FORMAT = /\+\S*%$/;
const HAS_COMMENT = /\s#/;

/** An odd number of backslashes at the end, so that the last of them is not itself escaped. */
const ENDS_IN_BACKSLASH = /(^|[^\\])(\\\\)*\\$/;
/** How much of a command's end is searched for that, so that a huge command costs no more. */
const TAIL_LENGTH = 100;

export function endsInBackslash(text: string): boolean {
  return ENDS_IN_BACKSLASH.test(text.slice(-TAIL_LENGTH));
}

/** Whether a command that ends with this percent sign was plainly meant to go on. */
function isCutShort(upToPercent: string): boolean {
  return ENDS_IN_DATE_FORMAT.test(upToPercent) || hasSyntaxError(upToPercent.slice(0, -1), "bash");
}

function unescapedPercent(upToPercent: string, { text, column }: LinePiece): Suspicion {
  const percent = {
    rule: "percent",
    column: column + upToPercent.length - 1,
    mend: "for a percent sign, write \\%",
  };
  if (isCutShort(upToPercent)) {
    return {
      ...percent,
      message: "an unescaped % ends the command, in the middle of a word",
      misread: always,
    };
  }
  if (upToPercent === text.trimEnd() && !HAS_COMMENT.test(upToPercent)) {
    return {
      ...percent,
      message: "an unescaped % ends the command, so the shell never sees that sign",
      surprises: (line) => !line.command.trimEnd().endsWith("%"),
    };
  }
  return {
    ...percent,
    message: "an unescaped % ends the command, and the rest is its input",
    surprises: (line) => line.stdin !== "",
  };
}

/** `command` is all of a job line that follows the schedule and the user. */
export function* lintCommand({ text, column }: LinePiece): Generator<Suspicion> {
  const upToPercent = UP_TO_PERCENT.exec(text)?.[0];
  if (upToPercent) yield unescapedPercent(upToPercent, { text, column });
  if (endsInBackslash(text)) {
    yield {
      rule: "continuation",
      column: column + text.length - 1,
      message: "a backslash does not continue a crontab line: cron reads the next line by itself",
      mend: "put the command on one line, or in a script",
      misread: always,
    };
  }
}
