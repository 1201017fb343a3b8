/** Where something stands in a script: from the character `pos` up to `end`. */
export interface ScriptPart {
  readonly pos: number;
  readonly end: number;
}

/** What a command wants to know of a file. */
export type FileAspect = "existence" | "contents";

/** Stands before a path, in the notice that what a file holds is not known. */
export const CONTENTS_OF = "the contents of ";

/** What a job's commands tell an onlooker, so that `why` can say how the job ended. */
export type Clue =
  /** The shell is about to run a command whose status decides what runs next. */
  | { readonly kind: "testing" }
  /** It has run `test`, and so either runs or skips `guarded`. */
  | {
      readonly kind: "guard";
      readonly test: ScriptPart;
      readonly status: number;
      readonly guarded: ScriptPart;
      readonly isSkipped: boolean;
      /** After a skip in `a && b || c` or in `a || b && c`, the command that runs next. */
      readonly resumed?: ScriptPart | undefined;
    }
  /** No program has this name. `searched` is the PATH, unless the name has a slash in it. */
  | { readonly kind: "not-found"; readonly name: string; readonly searched: string | undefined }
  /** A variable that is not set was expanded, with no default. */
  | { readonly kind: "unset"; readonly name: string }
  /** A descriptor was opened on a file, for writing. */
  | {
      readonly kind: "redirected";
      readonly fd: number;
      readonly path: string;
      readonly isEmptied: boolean;
    }
  /** `rm -f` found nothing to remove. */
  | { readonly kind: "already-gone"; readonly path: string }
  /** A command looked at a file, a lock or the processes, which an earlier job may have left. */
  | { readonly kind: "looked-around" }
  /** A command read the clock or drew a random number, so another run may go another way. */
  | { readonly kind: "varies" }
  /** `pgrep -f` found the shell that had started it. */
  | { readonly kind: "found-own-shell" }
  /** run-parts(8) did not run a file, for a reason such as "is not executable". */
  | { readonly kind: "passed-over"; readonly path: string; readonly reason: string }
  /** flock(1) gave up on this file. */
  | { readonly kind: "lock-held"; readonly path: string }
  /** timeout(1) ended its command. */
  | { readonly kind: "timed-out"; readonly seconds: number };

/** Begins the note of a shell that has given up at something which it cannot simulate. */
export const SHELL_SYNTAX = "shell syntax: ";
