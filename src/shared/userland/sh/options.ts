/** The shell's options, as `set` and the shell's own command line give them. */
import { type Shell, ShellError } from "./shell.ts";

/** The options that both shells have: their letters, by the names that `-o` takes. */
const OPTION_LETTERS: ReadonlyMap<string, string> = new Map([
  ["allexport", "a"], // Exports every variable that is set.
  ["errexit", "e"], // Exits on a failure.
  ["noclobber", "C"], // Stops `>` from emptying a file.
  ["noglob", "f"], // Turns globs off.
  ["nounset", "u"], // Makes an unset variable an error.
  ["xtrace", "x"], // Prints each command.
]);

/** These say how the shell was started: with a command, at login, or to read standard input. */
const STARTUP_LETTERS = "cls";
/** -E bears only on line editing in dash, and in Bash on `trap ... ERR`, which is reported. */
const HARMLESS_LETTER = "E";
const SIMULATED_LETTERS = [...OPTION_LETTERS.values(), ...STARTUP_LETTERS, HARMLESS_LETTER];

/** dash has these too, but they are not simulated. It rejects any other. */
const OTHER_DASH_LETTERS = "biImnpvV";
const OTHER_DASH_NAMES = `debug emacs ignoreeof interactive monitor noexec nolog notify privileged
  stdin verbose vi`.split(/\s+/);

/** `-eu` turns options on, and `+eu` turns them off. */
const OPTION_WORD = /^[-+]./;

function isOptionWord(word: string | undefined): word is string {
  return word !== undefined && word !== "--" && OPTION_WORD.test(word);
}

function applyLetter(shell: Shell, letter: string, isOn: boolean): void {
  if (!SIMULATED_LETTERS.includes(letter)) {
    if (shell.isBash || OTHER_DASH_LETTERS.includes(letter)) shell.refuse(`the option -${letter}`);
    throw new ShellError(`Illegal option -${letter}`);
  }
  shell.options = shell.options.replace(letter, "");
  if (isOn) shell.options += letter;
}

function applyName(shell: Shell, name: string | undefined, isOn: boolean): void {
  if (name === undefined) shell.refuse("-o with no name, which lists the options");
  const letter = OPTION_LETTERS.get(name);
  if (letter) {
    applyLetter(shell, letter, isOn);
  } else if (shell.isBash && name === "pipefail") {
    shell.hasPipefail = isOn;
  } else if (shell.isBash || OTHER_DASH_NAMES.includes(name)) {
    shell.refuse(`the option -o ${name}`);
  } else {
    throw new ShellError(`Illegal option -o ${name}`);
  }
}

/** Applies the options at the front of `args`, and returns the words after them. */
export function applyShellOptions(shell: Shell, args: readonly string[]): string[] {
  const words = [...args];
  while (isOptionWord(words[0])) {
    const word = shell.isBash && words[0] === "--login" ? "-l" : words[0];
    words.shift();
    if (shell.isBash && word.startsWith("--")) shell.refuse(`the option ${word}`);
    const isOn = word.startsWith("-");
    for (const letter of word.slice(1)) {
      if (letter === "o") applyName(shell, words.shift(), isOn);
      else applyLetter(shell, letter, isOn);
    }
  }
  return words;
}
