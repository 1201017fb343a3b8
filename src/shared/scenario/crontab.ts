/** From a bare crontab to a scenario. */
import { SYSTEM_TABLE } from "../engine/engine.ts";
import { type Origin, origins } from "../libc/stdio.ts";
import { USER_NAME } from "./plan.ts";
import type { Scenario } from "./types.ts";

export interface Blemish {
  readonly rule: "bom" | "crlf" | "no-final-newline";
  readonly line: number;
  readonly column: number;
  readonly what: string;
  /** What the real daemons would do with it. */
  readonly effect: string;
  readonly mend: string;
}

/** What an editor may have done to a file without showing it. */
export function blemishes(text: string): Blemish[] {
  const lines = text.split("\n");
  const crlf = lines.findIndex((line) => line.includes("\r"));
  const found: (Blemish | false)[] = [
    text.startsWith("\uFEFF") && {
      rule: "bom",
      line: 1,
      column: 1,
      what: "a byte-order mark",
      effect:
        "the real daemons take it for part of the first minute field, and drop or misread that line or the whole table",
      mend: "save the file as UTF-8 without a BOM",
    },
    crlf >= 0 && {
      rule: "crlf",
      line: crlf + 1,
      column: (lines[crlf]?.indexOf("\r") ?? 0) + 1,
      what: "CR line ends",
      effect:
        "the real daemons leave the CR in each command, which is then not found, and take an empty line for a bad one",
      mend: "save the file with Unix line ends",
    },
    lines.at(-1) !== "" &&
      !text.endsWith("\r") && {
        rule: "no-final-newline",
        line: lines.length,
        column: (lines.at(-1)?.length ?? 0) + 1,
        what: "no newline at its end",
        effect: "the real daemons drop an unfinished last line, or the whole table",
        mend: "end the last line with a newline",
      },
  ];
  return found.filter((blemish) => blemish !== false);
}

export function mended(text: string): string {
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  return clean.endsWith("\n") ? clean : `${clean}\n`;
}

export const isComment = (text: string): boolean => /^[ \t]*(#|$)/.test(text);
export const isAssignment = (text: string): boolean =>
  /^[ \t]*(["']?)[a-zA-Z_][\w.-]*\1[ \t]*=/.test(text);

/** The lines that are meant as jobs, whatever an engine makes of them. */
export function jobLines(file: string, text: string): Origin[] {
  return origins(file, text).filter(
    (origin) => !isComment(origin.text) && !isAssignment(origin.text),
  );
}

/** The words after the time fields. */
export function wordsAfterSchedule(text: string): string[] {
  const words = text.trim().split(/[ \t]+/);
  return words.slice(/^-?@/.test(words[0] ?? "") ? 1 : 5);
}

const ACCOUNTS = /^(root|daemon|nobody|www-data|apache|operator|uucp|news|postgres|alice|bob)$/;
const COMMANDS =
  /^(cd|env|test|echo|export|exec|source|find|sh|bash|zsh|nice|ionice|nohup|flock|timeout|time|sudo|su|sleep|touch|rm|cp|mv|cat|date|curl|wget|rsync|tar|docker|systemctl|run-parts|chronic|php[\d.]*|python[\d.]*|perl|ruby|node|java)$/;

/** Whether a line has a word that could be a user's name, and a command after it. */
export function mayNameUser(text: string): boolean {
  const [first = "", second] = wordsAfterSchedule(text);
  return (
    USER_NAME.test(first) &&
    !COMMANDS.test(first) &&
    second !== undefined &&
    !/^[-<>|&;]|^\d>/.test(second)
  );
}

/** The first line that shows a table to have a user column, if every line allows that it has. */
export function userColumnLine(text: string): Origin | undefined {
  const jobs = jobLines("", text).filter((job) => wordsAfterSchedule(job.text).length > 0);
  if (
    !jobs.every(
      (job) => mayNameUser(job.text) || ACCOUNTS.test(wordsAfterSchedule(job.text)[0] ?? ""),
    )
  )
    return undefined;
  const headed = /^#.*\b(user(-?name)?|who)[ \t]+command\b/im.test(text);
  return jobs.find((job) => {
    const [first = "", second = ""] = wordsAfterSchedule(job.text);
    return (
      second !== "" &&
      (headed ||
        ACCOUNTS.test(first) ||
        /^[A-Z_]+=|^(\/usr(\/local)?)?\/s?bin\/./.test(second) ||
        /^(cd|test)$/.test(second))
    );
  });
}

export interface Settings {
  readonly zone: string;
  readonly start: string;
  readonly duration: string;
  readonly system: boolean;
}

export function crontabScenario(text: string, { system, ...settings }: Settings): Scenario {
  if (!system) return { ...settings, assume: true, crontabs: { root: text } };
  const named = jobLines("", text).filter((job) => mayNameUser(job.text));
  const users = [...new Set(named.map((job) => wordsAfterSchedule(job.text)[0] as string))];
  return { ...settings, assume: true, users, files: { [SYSTEM_TABLE]: text } };
}
