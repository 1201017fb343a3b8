/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("v7/cmp.ts").formerly([
    ["Test five fields", "matches", "cmp(scan, loct.tm_min);"],
    ["Give the verdict", "matches", "return scan.flag === 0;"],
    ["Test one field", "cmp", "switch (list[cp]) {"],
  ]),
  ...sourceFile("v7/cron.ts").formerly([
    ["Give up root", "main", "os.setuid(1);"],
    ["Fork away", "main", "os.fork(daemon);"],
    ["Start the count", "daemon", "let itime: time_t = os.time();"],
    ["Reload if newer", "daemon", "const cstat = os.stat(CRONTAB);"],
    ["Compare mtimes", "daemon", "if (cstat.mtime > filetime) {"],
    ["Compile the table", "daemon", "table = init(os);"],
    ["Pick the minute", "daemon", "const loct = os.localtime(itime);"],
    ["Test each line", "daemon", "if (matches(scan, loct)) {"],
    ["Start a match", "daemon", "yield* slp(os, itime);"],
    ["Count a minute", "daemon", "itime += 60;"],
    ["Sleep till then", "daemon", "yield* slp(os, itime);"],
    ["Detach", "detach", 'os.chdir("/");'],
    ["Ignore the terminal", "detach", "os.signal(SIGHUP, SIG_IGN);"],
    ["Sleep if early", "slp", "if (i > 0) yield* os.sleep(i);"],
    ["Fork the middle process", "ex", "const pid = os.fork(middle);"],
    ["Wait for the middle process", "ex", "if (pid !== 0) yield* os.wait();"],
    ["Fork the job", "ex", "os.fork(job);"],
    ["Execute the shell", "ex", 'return os.exec("/bin/sh", ["sh", "-c", command]);'],
  ]),
  ...sourceFile("v7/init.ts").formerly([
    [
      "Keep or drop the line",
      "compile",
      'if (typeof fields === "string" || command === "" || !ended) {',
    ],
  ]),
];
