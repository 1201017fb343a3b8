/** Exit statuses, and what is printed when a command ends with an error. */
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { InputError } from "../errors.ts";
import { describeFailure } from "./files.ts";
import { notify } from "./output.ts";

/** A script's URL, a line and a column, as a stack trace gives them. */
const PLACE_IN_SCRIPT = /(file:\/\/\S+\.js):(\d+):(\d+)/g;

function placeInSource(place: string, script: string, line: string, column: string): string {
  const mapFile = new URL(`${script}.map`);
  if (!existsSync(mapFile)) return place;
  const map = new SourceMap(JSON.parse(readFileSync(mapFile, "utf8")));
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!("originalSource" in entry)) return place;
  const source = fileURLToPath(new URL(entry.originalSource, mapFile));
  return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

/**
 * Makes a stack trace name lines of src/. Node can do that itself, but it then reads the source map
 * of every module as that is loaded, which slows the start of every command.
 */
function withSourcePlaces(trace: string): string {
  return trace.replace(PLACE_IN_SCRIPT, placeInSource);
}

export const EXIT_STATUS = {
  /** The command did its work, and found a fault in the table, engine or lesson. */
  faultFound: 1,
  badInput: 2,
  /** EX_SOFTWARE, from sysexits.h. */
  internalError: 70,
} as const;

/** Says where in a user's own module an error came from. */
type Blame = (error: unknown) => string | undefined;

let blameOwnModule: Blame | undefined;

/** Once a user's own module has been loaded, an unexpected error is taken to come from it. */
export function blameErrorsWith(blame: Blame): void {
  blameOwnModule = blame;
}

/** Bad input gets one line. Any other error is a fault in Cronology, and keeps its stack. */
export function exitWithError(error: unknown): never {
  const readerHasGone = error instanceof Error && "code" in error && error.code === "EPIPE";
  if (readerHasGone) process.exit(0);

  // A screen gives the terminal back in an exit handler. The message is printed from a later one,
  // so that it is not wiped along with the screen.
  const message = error instanceof InputError ? error.message : blameOwnModule?.(error);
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
