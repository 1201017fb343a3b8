/** Completing the description of an engine that a user wrote. */
import { InputError } from "../errors.ts";
import type { Program } from "../libc/os.ts";
import { findEngine } from "./choose.ts";
import type { Engine } from "./engine.ts";
import type { Guide } from "./guide.ts";

/** A daemon, and the engine whose paths, parser, crontab(1) and at(1) it borrows. */
export interface OwnEngine {
  readonly name: string;
  readonly daemon: Program;
  readonly base: string;
}

/** With no source to show, the stepper goes from one system call to the next. */
const NO_GUIDE: Guide = {
  files: [],
  outline: [],
  remarks: [],
  formerStatements: [],
  watch: [],
  units: [],
  draw: () => undefined,
};

function withBorrowedParts(engines: readonly Engine[], { name, daemon, base }: OwnEngine): Engine {
  if (typeof base !== "string") {
    throw new InputError(
      `the engine ${name} needs a base: the name of the engine whose tables it reads`,
    );
  }
  const { layout, crontab, at, read, traps, extensions, keepsIgnoredChildren } = findEngine(
    engines,
    base,
  );
  const borrowed = {
    layout,
    crontab,
    at,
    read,
    traps,
    extensions,
    keepsIgnoredChildren,
    isUsersOwn: true,
  };
  return { name, daemon, year: undefined, summary: "Your own", guide: NO_GUIDE, ...borrowed };
}

/** `given` may come from plain JavaScript, so nothing is assumed about it. */
export function completeEngine(engines: readonly Engine[], given: Engine | OwnEngine): Engine {
  if (typeof given?.name !== "string" || typeof given.daemon !== "function") {
    throw new InputError("an engine is an object with a name, a base and a daemon function");
  }
  return "layout" in given ? given : withBorrowedParts(engines, given);
}

/** A program by itself, on the machine of the engine `base`. */
export function engineOfProgram(
  name: string,
  daemon: Program,
  reload: (() => Program) | undefined,
  base: Engine,
): Engine {
  const engine = withBorrowedParts([base], { name, daemon, base: base.name });
  const layout = { ...engine.layout, executable: `/usr/local/bin/${name}` };
  return { ...engine, layout, program: { reload }, keepsIgnoredChildren: false };
}
