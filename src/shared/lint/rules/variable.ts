/**
 * Rules on a variable line. A parser returns only jobs, so the `line` that each test is given is a
 * job placed below the variable, whose environment shows what the variable became.
 */
import type { Engine, ScheduleVariable } from "../../engine/engine.ts";
import { lintCharacters } from "./characters.ts";
import type { LinePiece } from "./pieces.ts";
import { type Suspicion, WRONG_IF_REJECTED } from "./suspicion.ts";
import { lintZoneValue } from "./zone-value.ts";

/** Captures all that comes before the value, the name within that, and then the value. */
const ASSIGNMENT_PARTS = /^([ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*)(.*)$/s;
/** What a shell would expand: a dollar sign before a name, a brace or a parenthesis. */
const SHELL_EXPANSION = /\$[{a-zA-Z_(]/;
const OPENING_QUOTE = /^["']/;
const CLOSING_QUOTE = /["']\s*$/;
const BLANK_THEN_HASH = /[ \t]#/;

/** TZ sets the zone that a job's own commands see. People expect it to move the job as well. */
const TZ: ScheduleVariable = {
  name: "TZ",
  sets: "zone",
  mend: "write the times in the machine's zone",
};

/** A hash after a blank is meant as a comment. Any other is meant as part of the value. */
function* lintHash(name: string, value: LinePiece): Generator<Suspicion> {
  const isQuoted = OPENING_QUOTE.test(value.text) && CLOSING_QUOTE.test(value.text);
  const blankIndex = value.text.search(BLANK_THEN_HASH);
  if (blankIndex >= 0 && !isQuoted) {
    yield {
      rule: "comment-in-variable",
      column: value.column + blankIndex + 1,
      message: "this is not a comment, but part of the value",
      mend: "put the comment on a line of its own",
      explainsRejection: true,
      misread: (line) => line.env[name]?.includes("#") === true,
    };
  } else if (value.text.includes("#")) {
    yield {
      rule: "hash-cuts-value",
      column: value.column + value.text.indexOf("#"),
      message: "the value is cut off at the #",
      mend: "set the variable in the command",
      misread: (line) => line.env[name]?.includes("#") === false,
    };
  }
}

function* lintValue(name: string, value: LinePiece): Generator<Suspicion> {
  if (value.text.trim() === "") {
    yield {
      rule: "empty-value",
      column: value.column,
      message: `a bare ${name}= is not a variable to most crons, but a bad job line`,
      mend: `write ${name}=""`,
      ...WRONG_IF_REJECTED,
    };
  }
  if (SHELL_EXPANSION.test(value.text)) {
    yield {
      rule: "variable-not-expanded",
      column: value.column + value.text.indexOf("$"),
      message: "nothing in a variable line is expanded, so the $ stays as it is",
      mend: "write the value out in full, or set it in the command",
      surprises: (line) => line.env[name]?.includes("$") === true,
    };
  }
  yield* lintHash(name, value);
}

/** The variable of this name, if it is one with which an author would mean to move a job. */
function findScheduleVariable(
  name: string,
  known: readonly Engine[],
): ScheduleVariable | undefined {
  const declared = known.flatMap(({ extensions }) => extensions?.variables ?? []);
  return [...declared, TZ].find((variable) => variable.name === name);
}

/** `known` are the engines whose extensions the line may be using. */
export function* lintVariable(text: string, known: readonly Engine[]): Generator<Suspicion> {
  const [, beforeValue = "", name = "", value = ""] = ASSIGNMENT_PARTS.exec(text) ?? [];
  yield* lintCharacters(text, 0);
  const valuePiece = { text: value, column: beforeValue.length + 1 };
  yield* lintValue(name, valuePiece);
  const scheduleVariable = findScheduleVariable(name, known);
  if (scheduleVariable) {
    yield {
      rule: "variable-ignored",
      column: text.indexOf(name) + 1,
      message: `${name} is passed to the job, and has no effect on when it runs`,
      mend: scheduleVariable.mend,
      surprises: (line) => scheduleVariable === TZ || line[scheduleVariable.sets] === undefined,
    };
  }
  if (scheduleVariable?.sets === "zone") {
    yield* lintZoneValue(valuePiece, (line) => (scheduleVariable === TZ ? line.env.TZ : line.zone));
  }
  yield {
    rule: "variable",
    column: 1,
    message: "variable lines came with Vixie's cron",
    mend: "for these engines, set it in the command",
    ...WRONG_IF_REJECTED,
  };
}
