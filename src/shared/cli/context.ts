import type { Engine } from "../engine/engine.ts";

interface BuiltIns {
  readonly engines: readonly Engine[];
  /** The small programs that the lessons are about. */
  readonly programs: readonly Engine[];
}

/** What the command is given by whoever starts it. It is enough for reading a command line. */
export interface Distribution {
  /** The name of the engine that `mark` compares with, unless it is told another. */
  readonly modelEngine: string;
  readonly version: string;
  /** The program in which `mark` runs a submission. */
  readonly submissionRunner: URL;
  /** The package's docs folder, which holds the lessons. */
  readonly docs: URL;
  /** The folder in which the build puts the engines' source, for `starter --from`. */
  readonly sources: URL;
  /** The folder in which the build puts the pages' script, its style sheet and its licences. */
  readonly web: URL;
  /** Loads the engines and programs. That is slow, so `--version` and usage errors do without. */
  builtIns(): Promise<BuiltIns>;
  /** The package's main export, for a user's own engine. */
  library(): Promise<object>;
}

/** What a running command is given. */
export type Context = Distribution & BuiltIns;
