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

/** Tests one line against a time. `cp` moves from the line's first opcode to its command. */
export function matches(scan: Scan, loct: Tm): boolean {
  scan.flag = 0;
  // [Test five fields] A failure does not end the test: only `cmp` knows where a field ends.
  cmp(scan, loct.tm_min);
  cmp(scan, loct.tm_hour);
  cmp(scan, loct.tm_mday);
  cmp(scan, loct.tm_mon + 1);
  // Sunday is 0, whatever the manual says.
  cmp(scan, loct.tm_wday);
  // [Give the verdict] Both day fields must match: the rule that either will do came later.
  return scan.flag === 0;
}

/** Tests `v` against the field at the cursor, raises `flag` if it fails, and moves past it. */
export function cmp(scan: Scan, v: number): void {
  const { list, cp } = scan;
  // [Test one field] The opcode at the cursor says how to read the bytes that follow it.
  switch (list[cp]) {
    case ANY:
      scan.cp = cp + 1;
      break;
    case EXACT:
      if (list[cp + 1] !== v) scan.flag++;
      scan.cp = cp + 2;
      break;
    // A range that runs backwards, such as 22-2, holds nothing.
    case RANGE: {
      const low = list[cp + 1] as number;
      const high = list[cp + 2] as number;
      if (v < low || v > high) scan.flag++;
      scan.cp = cp + 3;
      break;
    }
    // A list has no length. A second LIST byte closes it.
    case LIST: {
      let found = false;
      let end = cp + 1;
      while (list[end] !== LIST) {
        if (list[end] === v) found = true;
        end++;
      }
      if (!found) scan.flag++;
      scan.cp = end + 1;
    }
  }
}

/** Moves the cursor from a command to the next line. A zero byte ends the command. */
export function skip_command(scan: Scan): void {
  scan.cp = scan.list.indexOf(0, scan.cp) + 1;
}
