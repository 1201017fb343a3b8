/** The table's interpreter. */
import type { Tm } from "../shared/unix.ts";
import { ANY, EXACT, LIST, RANGE } from "./init.ts";

/** A walk along the byte list. */
export interface Scan {
  readonly list: Uint8Array;
  /** The cursor: the next byte to read. */
  cp: number;
  /** How many of this line's fields have failed. */
  flag: number;
}

/** Tests one line against a time. `cp` starts at the line's first opcode, and ends at its command. */
export function matches(scan: Scan, loct: Tm): boolean {
  scan.flag = 0;
  // There is no stopping at the first failure: running `cmp` is the only way past a field.
  cmp(scan, loct.tm_min);
  cmp(scan, loct.tm_hour);
  cmp(scan, loct.tm_mday);
  cmp(scan, loct.tm_mon + 1);
  // Sunday is 0, whatever the manual says. Both day fields must match: the "either" rule came later.
  cmp(scan, loct.tm_wday);
  return scan.flag === 0;
}

/** Tests `v` against the field at the cursor, raises `flag` if it fails, and moves past the field. */
export function cmp(scan: Scan, v: number): void {
  const { list, cp } = scan;
  switch (list[cp]) {
    case ANY:
      scan.cp = cp + 1;
      break;
    case EXACT:
      if (list[cp + 1] !== v) scan.flag++;
      scan.cp = cp + 2;
      break;
    // A range that runs backwards, such as 22-2, holds nothing.
    case RANGE:
      if (v < (list[cp + 1] as number) || v > (list[cp + 2] as number)) scan.flag++;
      scan.cp = cp + 3;
      break;
    // A list has no length. A second LIST byte closes it.
    case LIST: {
      let end = cp + 1;
      let found = false;
      for (; list[end] !== LIST; end++) found ||= list[end] === v;
      if (!found) scan.flag++;
      scan.cp = end + 1;
    }
  }
}

/** Moves the cursor from a command to the next line. A zero byte ends the command. */
export function skip_command(scan: Scan): void {
  scan.cp = scan.list.indexOf(0, scan.cp) + 1;
}
