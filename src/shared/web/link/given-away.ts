/** A page or a link holds the whole of its input. This tells the user so, and quotes no value. */
import { SYSTEM_DIRECTORY, SYSTEM_TABLE } from "../../engine/engine.ts";
import { countComments } from "../../scenario/revise.ts";
import { isAssignment } from "../../scenario/table-text.ts";
import type { Scenario } from "../../scenario/types.ts";
import { listed, plural } from "../../words.ts";
import type { TextInput } from "./target.ts";

const MOST_NAMES = 20;

function isTable(path: string): boolean {
  return (
    path === SYSTEM_TABLE || path.startsWith(`${SYSTEM_DIRECTORY}/`) || /\/(cron)?tabs\//.test(path)
  );
}

/** `the variables A and B`, in a list that is empty if there are no names. */
function named(noun: string, names: readonly string[]): string[] {
  const distinct = [...new Set(names)];
  if (distinct.length === 0) return [];
  const shown = distinct.slice(0, MOST_NAMES);
  if (distinct.length > MOST_NAMES) shown.push(`${distinct.length - MOST_NAMES} more`);
  return [`the ${noun}${distinct.length > 1 ? "s" : ""} ${listed(shown)}`];
}

/** `holder` is what the user will hand out, such as "the link". */
export function describeGivenAway(
  holder: string,
  input: TextInput | undefined,
  scenario: Scenario,
  programs: readonly { readonly files: readonly string[] }[] = [],
): string {
  const { crontabs = {}, files = {}, events = [], lesson } = scenario;
  const written = [
    ...Object.entries(files).map(([path, file]) => {
      return { path, text: typeof file === "string" ? file : file.text };
    }),
    ...events.flatMap(({ write }) => write ?? []),
  ];
  const tables = [
    ...Object.values(crontabs),
    ...events.map(({ install, edit }) => (install ?? edit)?.text),
    ...written.filter(({ path }) => isTable(path)).map(({ text }) => text),
  ];
  const lines = tables.flatMap((text) => text?.split("\n") ?? []).map((line) => line.trim());
  const variables = lines.filter(isAssignment).map((line) => line.replace(/\s*=.*/s, ""));
  const otherFiles = written.map(({ path }) => path).filter((path) => !isTable(path));
  const outsideTables = input?.kind === "scenario" ? countComments(input.text) : 0;
  const comments = outsideTables + lines.filter((line) => line.startsWith("#")).length;

  const parts = [
    "every command",
    ...named("variable", variables).map((names) => `the value of ${names}`),
    ...named("file", otherFiles),
    ...named(
      "source file",
      programs.flatMap((program) => program.files),
    ),
    ...(comments > 0 ? [plural(comments, "comment")] : []),
    ...(lesson ? ["the lesson, with its answers"] : []),
  ];
  return `Anyone who has ${holder} can read ${parts.join("; ")}.`;
}
