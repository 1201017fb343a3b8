import type { ParsedLine } from "../../engine/engine.ts";
import { lintCharacters } from "./characters.ts";
import { always, type Hit, NEWER } from "./hit.ts";

/** A variable line. The `Line` that its tests are given is a job placed below it. */
export function* lintVariable(text: string): Generator<Hit> {
  const [, lead = "", name = "", value = ""] =
    /^([ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*)(.*)$/s.exec(text) ?? [];
  const column = lead.length + 1;
  yield* lintCharacters(text, 0);
  if (value.trim() === "") {
    yield {
      rule: "empty-value",
      column,
      message: `a bare ${name}= is not a variable to most crons, but a bad job line`,
      mend: `write ${name}=""`,
      explainsRejection: true,
    };
  }
  if (/\$[{a-zA-Z_(]/.test(value)) {
    yield {
      rule: "variable-not-expanded",
      column: column + value.indexOf("$"),
      message: "nothing in a variable line is expanded, so the $ stays as it is",
      mend: "write the value out in full, or set it in the command",
      surprises: (line) => line.env[name]?.includes("$") === true,
    };
  }
  const comment = /^["']/.test(value) && /["']\s*$/.test(value) ? -1 : value.search(/[ \t]#/);
  if (comment >= 0) {
    yield {
      rule: "comment-in-variable",
      column: column + comment + 1,
      message: "this is not a comment, but part of the value",
      mend: "put the comment on a line of its own",
      explainsRejection: true,
      misread: (line) => line.env[name]?.includes("#") === true,
    };
  } else if (value.includes("#")) {
    yield {
      rule: "hash-cuts-value",
      column: column + value.indexOf("#"),
      message: "the value is cut off at the #",
      mend: "set the variable in the command",
      misread: (line) => line.env[name]?.includes("#") === false,
    };
  }
  const ignored: Record<string, (line: ParsedLine) => boolean> = {
    CRON_TZ: (line) => line.zone === undefined,
    RANDOM_DELAY: (line) => line.delay === undefined,
    TZ: always,
  };
  if (Object.hasOwn(ignored, name)) {
    yield {
      rule: "variable-ignored",
      column: text.indexOf(name) + 1,
      message: `${name} is passed to the job, and has no effect on when it runs`,
      mend:
        name === "RANDOM_DELAY" ? "sleep in the command" : "write the times in the machine's zone",
      surprises: ignored[name],
    };
  }
  yield {
    rule: "variable",
    column: 1,
    message: "variable lines came with Vixie's cron",
    mend: "for these engines, set it in the command",
    ...NEWER,
  };
}
