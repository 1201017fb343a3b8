import type { Engine } from "../engine/engine.ts";

/** What the command is given by whoever starts it. */
export interface Context {
  readonly engines: readonly Engine[];
  readonly version: string;
  /** The package's docs folder, which holds the lessons. */
  readonly docs: URL;
  /** The package's main export, for a user's own engine. */
  library(): Promise<unknown>;
}
