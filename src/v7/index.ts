import {
  cstring,
  type Engine,
  FIELDS,
  type FILE,
  type Os,
  type ParsedLine,
} from "../shared/unix.ts";
import { cmp, matches, skip_command } from "./cmp.ts";
import { main } from "./cron.ts";
import { guide } from "./explain/guide.ts";
import { CRONTAB, compile, EOS } from "./init.ts";

function read(os: Os, file: FILE): ParsedLine[] {
  const { list, origins } = compile(os, file);
  const lines: ParsedLine[] = [];
  for (const scan = { list, cp: 0, flag: 0 }; list[scan.cp] !== EOS; skip_command(scan)) {
    const starts = FIELDS.map(() => {
      const { cp } = scan;
      cmp(scan, 0);
      return cp;
    });
    const [start = 0] = starts;
    lines.push({
      origin: origins.get(scan.cp) as ParsedLine["origin"],
      user: "daemon",
      command: cstring(list, scan.cp),
      stdin: "",
      env: {},
      reboot: false,
      eitherDay: false,
      accepts(field, value) {
        const test = { list, cp: starts[FIELDS.indexOf(field)] as number, flag: 0 };
        cmp(test, value);
        return test.flag === 0;
      },
      matches: (tm) => matches({ list, cp: start, flag: 0 }, tm),
    });
  }
  return lines;
}

export const v7: Engine = {
  name: "v7",
  year: 1979,
  summary: "Wakes every minute and tests every line of one table",
  daemon: main,
  layout: {
    executable: "/etc/cron",
    userTable: (pw) => (pw.pw_name === "root" ? CRONTAB : undefined),
    tableMode: 0o644,
    tableOwner: "root",
    systemTables: [],
    directories: [],
    files: {},
  },
  read,
  traps: [
    {
      rule: "star-then-junk",
      test: (text, [line]) => line !== undefined && /^\s*(\S+\s+){0,4}\*\S/.test(text),
      message:
        "nothing need follow a star, so the rest of the field is taken for the next one, or for the command",
      mend: "write the values out as a list",
    },
    {
      rule: "percent-is-newline",
      test: (text, [line]) => line !== undefined && text.includes("%"),
      message:
        "every % becomes a newline, even after a backslash, and the shell runs the rest as commands",
      mend: "move the command into a script",
    },
  ],
  guide,
};
