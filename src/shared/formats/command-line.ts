/** Command lines to paste into a shell. Text output opens with the one that gives it again. */
import type { Engine } from "../engine/engine.ts";
import type { Input } from "../input/input.ts";
import { shellQuote } from "../userland/quote.ts";

/** A word in which no character means anything to a shell. */
const PLAIN_WORD = /^[\w@%+=:,./-]+$/;

function shellWord(word: string): string {
  return PLAIN_WORD.test(word) ? word : shellQuote(word);
}

/** `cronology` and these words, each quoted if a shell needs that. */
export function commandLine(...words: string[]): string {
  return ["cronology", ...words].map(shellWord).join(" ");
}

/** The words for an option, or none if it was not given. */
export function optionWords(option: string, value: string | undefined): string[] {
  return value ? [option, value] : [];
}

/** The -e option as it was typed, or else as it would choose these engines. */
export function engineWords(typed: string | undefined, engines: readonly Engine[]): string[] {
  return ["-e", typed ?? engines.map(({ name }) => name).join(",")];
}

/** The words that give the same run of the same engines. */
export function inputWords({ sourceWords, timeWords, engineList, engines }: Input): string[] {
  return [...sourceWords, ...timeWords, ...engineWords(engineList, engines)];
}
