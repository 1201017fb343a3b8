/** The facts about a job's surroundings that bear on how it ended. */
import { STDERR, STDOUT } from "../../kernel/syscalls.ts";
import { listed } from "../../words.ts";
import type { JobRun } from "../due-minute.ts";
import type { EndingKind } from "./ending.ts";
import type { JobStory, Pretence } from "./story.ts";

/** What people carry over from Bash, and a plain sh takes for a command. */
const BASH_WORDS = ["source", "[[", "function", "declare", "let", "shopt", "pushd", "popd"];

/** Why a command was not found. */
function aboutSearch({ notFound, elsewhere, environment, directory }: JobStory): string[] {
  if (!notFound) return [];
  const { name, searched } = notFound;
  const shell = environment.SHELL ?? "/bin/sh";
  if (BASH_WORDS.includes(name)) {
    return [`\`${name}\` is Bash's, and cron used ${shell}, which here is dash, as on Debian`];
  }
  const found = elsewhere ? [`there is a ${elsewhere}`] : [];
  if (searched === undefined) {
    return name.startsWith("/") ? found : [`the job's directory was ${directory}`, ...found];
  }
  return [`PATH was ${searched}${found.map((text) => `, and ${text}`).join("")}`];
}

function aboutVariables({ unset }: JobStory): string[] {
  return unset.map((name) => `$${name} was empty: cron does not set it, and reads no profile`);
}

function aboutPretences({ pretences }: JobStory): string[] {
  const named = (wanted: (pretence: Pretence) => boolean): string[] =>
    pretences.filter(wanted).map(({ kind, what }) => (kind === "path" ? what : `\`${what}\``));
  const paths = named(({ kind }) => kind === "path");
  const others = named(({ kind }) => kind !== "path");
  const verb = (items: readonly string[]): string => (items.length > 1 ? "are" : "is");
  return [
    ...(others.length > 0 ? [`${listed(others)} ${verb(others)} not simulated`] : []),
    ...(paths.length > 0 ? [`${listed(paths)} ${verb(paths)} taken to exist`] : []),
  ];
}

function aboutRedirections({ redirections }: JobStory): string[] {
  const output = redirections.get(STDOUT);
  const errors = redirections.get(STDERR);
  if (output && output === errors) return [`the line sends output and errors to ${output}`];
  return [
    ...(output ? [`the line sends output to ${output}`] : []),
    ...(errors ? [`the line sends errors to ${errors}`] : []),
  ];
}

function aboutMail(story: JobStory): string[] {
  const { hasPrinted, mailedTo, environment, hasMailer, redirections } = story;
  const output = redirections.size > 0 ? "the rest of what it printed" : "what it printed";
  if (mailedTo) return [`${output} was mailed to ${mailedTo}`];
  if (!hasPrinted) return [];
  if (environment.MAILTO === "") return [`${output} was thrown away, since MAILTO is empty`];
  if (!hasMailer) return [`${output} was not mailed, since there is no sendmail`];
  return [`${output} was not mailed to anybody during the run`];
}

export function evidenceOf(story: JobStory, { status }: JobRun, kind: EndingKind): string[] {
  const hasFailed = kind === "failed";
  const showsDirectory = hasFailed && !story.notFound;
  return [
    ...aboutSearch(story),
    ...(showsDirectory ? [`it started in ${story.directory}`] : []),
    ...aboutVariables(story),
    ...aboutPretences(story),
    ...aboutRedirections(story),
    ...aboutMail(story),
    ...(status === undefined ? ["it was still running when the simulation ended"] : []),
  ];
}
