/** A table as the daemon's own compiler and interpreter understand it. */
import {
  cstring,
  FIELDS,
  type FILE,
  type FieldName,
  type Origin,
  type Os,
  type ParsedLine,
} from "../../shared/unix.ts";
import { cmp, matches, type Scan, skip_command } from "../cmp.ts";
import { compile, EOS } from "../init.ts";

/** Moves the cursor over a line's five fields, and returns where each of them starts. */
function findFields(scan: Scan): number[] {
  return FIELDS.map(() => {
    const start = scan.cp;
    cmp(scan, 0);
    return start;
  });
}

export function read(os: Os, file: FILE): ParsedLine[] {
  const { list, origins } = compile(os, file);
  const lines: ParsedLine[] = [];
  for (const scan = { list, cp: 0, flag: 0 }; list[scan.cp] !== EOS; skip_command(scan)) {
    const starts = findFields(scan);
    const scanFrom = (field: FieldName): Scan => ({
      list,
      cp: starts[FIELDS.indexOf(field)] as number,
      flag: 0,
    });
    lines.push({
      origin: origins.get(scan.cp) as Origin,
      user: "daemon",
      command: cstring(list, scan.cp),
      stdin: "",
      env: {},
      reboot: false,
      eitherDay: false,
      accepts(field, value) {
        const test = scanFrom(field);
        cmp(test, value);
        return test.flag === 0;
      },
      matches: (tm) => matches(scanFrom("minute"), tm),
    });
  }
  return lines;
}
