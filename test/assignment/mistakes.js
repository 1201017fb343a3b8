// A student's usual mistakes, each made in the solution of stage 4.
import { solution } from "./faulty.js";

const SET_GROUP = "os.setgid(owner.pw_gid);";
const SET_USER = "os.setuid(owner.pw_uid);";
const FORK = "os.fork((child) => supervise(child, line, [tm]))";
const READ = "const output =";

/** By name: the topic that it fails, the solution's text, and what the student wrote instead. */
export const MISTAKES = {
  "setuid before setgid": ["users", SET_GROUP, SET_USER + SET_GROUP],
  "seteuid for setuid": ["users", "os.setuid(", "os.seteuid("],
  "a wrong path to the shell": ["users", "os.exec(line.env.SHELL", 'os.exec("sh"'],
  "a table's name for its path": ["users", /`\$\{SPOOL\}.*`/, "name"],
  "a missing slash": ["users", /\/(?=\$\{name)/, ""],
  "a misspelt system table": ["users", "/etc/crontab", "/etc/crontabs"],
  "no name for the shell": ["users", "[line.env.SHELL, ", "["],
  "a wrong directory": ["environment", "line.env.HOME", '"~"'],
  "an open end of the output": ["mail", "os.close(jobWrites);", ""],
  "an open end of the input": ["mail", "os.close(weWrite);", ""],
  "a wait before the read": ["mail", READ, `yield* os.wait(pid); ${READ}`],
  "reading in the daemon": ["mail", FORK, "yield* supervise(os, line, [tm])"],
  "a write to a closed pipe": ["mail", "os.signal(SIGPIPE, SIG_IGN);", ""],
  "dup2 the wrong way round": ["mail", "jobWrites, STDOUT", "STDOUT, jobWrites"],
  "dup2 of the input the wrong way round": ["mail", "jobReads, STDIN", "STDIN, jobReads"],
  "no name for sendmail's recipient": ["mail", 'sendmail", to]', 'sendmail"]'],
  "a wrong path to sendmail": ["mail", "/usr/sbin/sendmail", "sendmail"],
  "a pid for a descriptor": ["mail", "sendmail.fd", "sendmail.pid"],
  "close before dup2": ["mail", "child.dup2(jobWrites, STDOUT);", "child.close(jobWrites); $&"],
  "no reaping": ["leaks", "while (os.reap());", ""],
  "an open table": ["leaks", "os.close(fd);", ""],
  "pipes that the job inherits": ["leaks", "[jobReads, weWrite, weRead, jobWrites]", "[weWrite]"],
  "a long sleep": ["stall", "sleep(60 - ", "sleep(120 - "],
};

export function withMistake(name) {
  const [, right, wrong] = MISTAKES[name];
  return solution("4-leaks.mjs").replace(right, wrong);
}
