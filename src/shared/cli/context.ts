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

/** Every option of every command, as yargs hands them over. */
export interface Options {
  readonly input?: string;
  readonly engine?: string;
  readonly zone?: string;
  readonly start?: string;
  readonly for?: string;
  readonly system?: boolean;
  readonly raw?: boolean;
  readonly format?: string;
  readonly events?: string;
  readonly line?: number;
  readonly at?: string;
  readonly table?: string;
  readonly plain?: boolean;
  readonly process?: string;
  readonly call?: string;
  readonly from?: string;
  readonly to?: string;
  readonly lines?: number;
  readonly name?: string;
  readonly function?: string;
  readonly diff?: boolean;
  readonly check?: boolean;
  readonly seed?: string;
  readonly seeds?: number;
  readonly topic?: string;
  readonly against?: string;
}

/** A command. It returns its exit status, if that is not 0. */
export type Command = (context: Context, options: Options) => Promise<number | undefined>;
