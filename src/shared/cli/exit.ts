/** Exit statuses, and what is printed when a command ends with an error. */
import { inspect } from "node:util";
import { InputError } from "../errors.ts";
import { describeFailure } from "./files.ts";
import { notify } from "./output.ts";
import { blameOwnEngine } from "./own-engine/load.ts";
import { withSourcePlaces } from "./source-places.ts";

export const EXIT_STATUS = {
  /** The command did its work, and found a fault in the table, engine or lesson. */
  faultFound: 1,
  badInput: 2,
  /** EX_SOFTWARE, from sysexits.h. */
  internalError: 70,
} as const;

/** Bad input gets one line. Any other error is a fault in Cronology, and keeps its stack. */
export function exitWithError(error: unknown): never {
  const readerHasGone = error instanceof Error && "code" in error && error.code === "EPIPE";
  if (readerHasGone) process.exit(0);

  // A screen gives the terminal back in an exit handler. The message is printed from a later one,
  // so that it is not wiped along with the screen.
  const message = error instanceof InputError ? error.message : blameOwnEngine(error);
  if (message === undefined) {
    process.on("exit", () => console.error(withSourcePlaces(inspect(error))));
    process.exit(EXIT_STATUS.internalError);
  }
  process.on("exit", () => notify(message));
  process.exit(EXIT_STATUS.badInput);
}

/** Standard output has failed. Unless its reader has simply gone, the user must be told. */
export function exitAfterFailedWrite(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") exitWithError(error);
  exitWithError(new InputError(`cannot write the output: ${describeFailure(error)}`));
}
