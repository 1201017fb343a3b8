/** A user's engine as plain data, which survives JSON and can be sent to another process. */
export interface CompiledEngine {
  /** The URL of its entry file. */
  readonly url: string;
  /** The name by which messages call that file. */
  readonly entry: string;
  /** The names of its files that have probes, with the entry's first. */
  readonly files: readonly string[];
  /** The real path of every file that went into the script, data included. */
  readonly bundled: readonly string[];
  /** What stands in those names before a path such as `v7/cron.ts`, for a copied engine. */
  readonly folder: string;
  /** What it imports, in order. */
  readonly imports: readonly string[];
  /** Its value is a `ModuleScript`. */
  readonly script: string;
  /** Whether it uses `await` outside any function, and so cannot be evaluated in one go. */
  readonly awaits: boolean;
  /** The script's source map, as JSON. */
  readonly map: string;
}

/** The name under which a user's engine imports the library. */
export const LIBRARY = "cronology";

/** What the script's frames are called in a stack trace. */
export function scriptName({ url }: Pick<CompiledEngine, "url">): string {
  return `${url}.compiled`;
}
