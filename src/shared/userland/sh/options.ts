/** The shell's options, as `set` and the shell's own command line give them. */
import type { Shell } from "./shell.ts";

/**
 * -a exports every variable that is set, -e exits on a failure, -u makes an unset variable an
 * error, -f turns globs off, and -x prints each command. -c, -l and -s are for starting the shell.
 */
const SIMULATED_OPTIONS = "aeufxcls";

/** `-eu` turns options on, and `+eu` turns them off. */
const OPTION_WORD = /^[-+]./;

function isOptionWord(word: string | undefined): word is string {
  return word !== undefined && word !== "--" && OPTION_WORD.test(word);
}

/** Applies the options at the front of `args`, and returns the words after them. */
export function applyShellOptions(shell: Shell, args: readonly string[]): string[] {
  const words = [...args];
  while (isOptionWord(words[0])) {
    const word = words[0];
    words.shift();
    for (const letter of word.slice(1)) {
      if (letter === "o") shell.refuse(`the option ${word} ${words[0]}`);
      if (!SIMULATED_OPTIONS.includes(letter)) shell.refuse(`the option ${word}`);
      shell.options = shell.options.replace(letter, "");
      if (word.startsWith("-")) shell.options += letter;
    }
  }
  return words;
}
