/**
 * The rules look only at a line's text, so all that they can report is a suspicion. It becomes a
 * finding for each engine whose own reading of the line bears it out.
 */
import type { Engine, ParsedLine } from "../../engine/engine.ts";

/** How to tell from an engine's reading whether a suspicion holds for that engine. */
export interface SuspicionTests {
  /** Whether it accounts for an engine's rejecting the line. */
  readonly explainsRejection?: boolean;
  /** Whether an engine that accepts the line has taken it to mean something else. */
  readonly misread?: (line: ParsedLine, engine: Engine) => boolean;
  /** Whether an engine that reads the line as documented will still surprise its author. */
  readonly surprises?: (line: ParsedLine) => boolean;
}

export interface Suspicion extends SuspicionTests {
  readonly rule: string;
  readonly column: number;
  readonly message: string;
  readonly mend: string;
}

export const always = (): boolean => true;

/** A mistake under every engine: one that does not reject the line misreads it. */
export const WRONG_EVERYWHERE: SuspicionTests = { explainsRejection: true, misread: always };

/** Syntax that matters only to the engines that reject it. The others read it as it was meant. */
export const WRONG_IF_REJECTED: SuspicionTests = { explainsRejection: true };

/** Valid syntax that seldom does what its author expects. */
export const ALWAYS_SURPRISES: SuspicionTests = { surprises: always };
