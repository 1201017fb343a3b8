import type { StyledLine } from "../text.ts";

/** Something that takes over the keys until it is closed. */
export interface Dialog {
  readonly title: string;
  readonly hint: string;
  /** Whether keys are taken as text just now. */
  readonly typing?: boolean;
  body(width: number, height: number): readonly StyledLine[];
  /** A key's name, or one character. */
  press(key: string): void;
}
