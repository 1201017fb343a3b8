/** What can be seen in a line's text alone. What each engine then does with the line is found out by asking it. */
import type { ParsedLine } from "../../engine/engine.ts";

export interface Hit {
  readonly rule: string;
  readonly column: number;
  readonly message: string;
  readonly mend: string;
  /** Whether it accounts for an engine's refusing the line. */
  readonly explainsRejection?: boolean;
  /** Whether an engine that accepts the line has taken it to mean something else. */
  readonly misread?: (line: ParsedLine) => boolean;
  /** Whether one that accepts it, and reads it as documented, will surprise its author all the same. */
  readonly surprises?: (line: ParsedLine) => boolean;
}

export interface Word {
  readonly text: string;
  readonly column: number;
}

export const always = (): boolean => true;
/** Wrong under every engine. */
export const BAD = { explainsRejection: true, misread: always };
/** Right, but not under the older engines. */
export const NEWER = { explainsRejection: true };
