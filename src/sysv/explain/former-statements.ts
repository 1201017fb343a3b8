/** The code of each step in release 0.1.0, by which stored lessons name it. Do not update it. */
import { type FormerStatement, sourceFile } from "../../shared/unix.ts";

export const formerStatements: readonly FormerStatement[] = [
  ...sourceFile("sysv/cron.ts").formerly([
    ["Fork away", "main", "os.fork(daemon);"],
    ["Make the list", "daemon", "const list = el_init<Event>(8, os.time(), DAY, 10);"],
    ["Read the tables", "daemon", "rescan(os, tables, agenda(os, list), os.time());"],
    ["Collect zombies", "daemon", "while (os.reap());"],
    ["Look at the head", "daemon", "const now = os.time();"],
    ["Is it due?", "daemon", "if (time <= now) {"],
    ["Note the rescan", "daemon", "stale = true;"],
    ["Run the head", "daemon", "ex(os, event, time, now);"],
    ["Put it back", "daemon", "agenda(os, list).add(event, next_time(os, event, now));"],
    ["Rescan if stale", "daemon", "stale = false;"],
    ["Sleep, 30m max", "daemon", "yield* os.sleep(Math.min(time - now, HALF_HOUR));"],
  ]),
  ...sourceFile("sysv/elm.ts").formerly([
    [
      "Find the interval",
      "el_add",
      "const interval = list.index.findIndex((edge) => edge.notice.time > time);",
    ],
    ["Find the sublist", "el_add", "let key = list.index[interval] as Key<Event>;"],
    ["Split a full sublist", "el_add", "const half = split(key, Math.floor(list.NLIM / 2));"],
    ["Find the place", "el_add", "let notice = key.notice;"],
    ["Link it in", "el_add", "insert_before(notice, new_notice(event, time, owner));"],
    [
      "Advance the index",
      "el_first",
      "while ((list.index[0] as Key<Event>).notice.time < head.time) recycle(list);",
    ],
  ]),
  ...sourceFile("sysv/ex.ts").formerly([
    ["Fork a supervisor", "ex", "const pid = os.fork((os) => supervise(os, entry, due));"],
    ["Return to the loop", "ex", "return pid;"],
    ["Become the owner", "supervise", "os.setgid(pw.pw_gid);"],
    ["Make the pipes", "supervise", "const [job_reads, we_write] = os.pipe();"],
    ["Fork the job", "supervise", "os.fork((os) => {"],
    ["Read the output", "supervise", "const output = yield* readAll(os, we_read);"],
    ["Redirect", "supervise", "os.close(we_read);"],
    ["Execute the shell", "supervise", 'return os.exec("/bin/sh", ["sh", "-c", command], env);'],
  ]),
  ...sourceFile("sysv/next.ts").formerly([
    ["Test the minute", "next_time", "if (minutes === 0) return time;"],
    ["Found the next run", "next_time", "return time;"],
    [
      "Jump ahead",
      "next_time",
      "time = Math.min(time + minutes * 60 - tm.tm_sec, os.nextTransition(time));",
    ],
  ]),
  ...sourceFile("sysv/rescan.ts").formerly([
    ["Compare the mtime", "rescan", "if (mtime === tables.get(pw.pw_name)) continue;"],
    ["Replace the table", "rescan", "if (tables.delete(pw.pw_name)) agenda.remove(pw.pw_name);"],
  ]),
  ...sourceFile("sysv/table.ts").formerly([
    ["Keep or drop the line", "read_table", 'if (typeof entry === "string") {'],
  ]),
];
