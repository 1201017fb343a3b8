/**
 * Guesses whether a table has a user column, as /etc/crontab does. Nothing in a table says so:
 * `0 0 * * * backup now` may be the command `backup now`, or `now` for the user `backup`.
 */
import type { Origin } from "../libc/stdio.ts";
import { isUserName } from "./plan-accounts.ts";
import { jobLines, wordsAfterSchedule } from "./table-text.ts";

const COMMON_USERS = new Set(
  "root daemon nobody www-data apache operator uucp news postgres alice bob".split(" "),
);

const COMMON_COMMANDS = new Set(
  [
    "cd env test echo export exec source find sh bash zsh nice ionice nohup flock timeout time",
    "sudo su sleep touch rm cp mv cat date curl wget rsync tar docker systemctl run-parts",
    "perl ruby node java",
    // Wrappers, whose argument is another command.
    "chronic cronic cronitor runitor cronwrap cronlock run-one lockrun lockf setlock setsid",
    "chrt taskset cpulimit nocache stdbuf unbuffer runuser doas systemd-cat systemd-run xvfb-run",
  ].flatMap((names) => names.split(" ")),
);

/** An interpreter whose name may end in a version, such as `python3.12`. */
const VERSIONED_COMMAND = /^(php|python)[\d.]*$/;
/** An option, an operator or a redirection such as `2>`. These follow a command's name. */
const OPTION_OR_OPERATOR = /^[-<>|&;]|^\d>/;
/** A variable that is set for one command, such as `LANG=C`. */
const COMMAND_VARIABLE = /^[A-Z_]+=/;
/** A program in /bin or /sbin, or in those directories of /usr or /usr/local. */
const SYSTEM_PROGRAM = /^(\/usr(\/local)?)?\/s?bin\/./;
/** A comment that labels the columns, such as `# m h dom mon dow user command`. */
const USER_COLUMN_HEADING = /^#.*\b(user(-?name)?|who)[ \t]+command\b/im;

function isCommonCommand(word: string): boolean {
  return COMMON_COMMANDS.has(word) || VERSIONED_COMMAND.test(word);
}

/** Whether a word is far more likely to begin a command than to be a wrapper's argument. */
function beginsCommand(word: string): boolean {
  if (word === "cd" || word === "test") return true;
  return COMMAND_VARIABLE.test(word);
}

/** Whether a job line has a word that could be a user's name, and a command after it. */
export function mayNameUser(text: string): boolean {
  const [user, command] = wordsAfterSchedule(text);
  if (user === undefined || command === undefined) return false;
  return isUserName(user) && !isCommonCommand(user) && !OPTION_OR_OPERATOR.test(command);
}

function rulesOutUserColumn({ text }: Origin): boolean {
  const [user] = wordsAfterSchedule(text);
  if (user === undefined) return false;
  return !COMMON_USERS.has(user) && !mayNameUser(text);
}

/** The first line whose first two words pass a test, unless some line rules out a user column. */
function findLine(
  text: string,
  test: (user: string, command: string) => boolean,
): Origin | undefined {
  const lines = jobLines("", text);
  if (lines.some(rulesOutUserColumn)) return undefined;
  return lines.find((line) => {
    const [user, command] = wordsAfterSchedule(line.text);
    return user !== undefined && command !== undefined && test(user, command);
  });
}

/** The first line that shows a table to have a user column. */
export function userColumnLine(text: string): Origin | undefined {
  const hasHeading = USER_COLUMN_HEADING.test(text);
  return findLine(
    text,
    (user, command) => hasHeading || COMMON_USERS.has(user) || beginsCommand(command),
  );
}

/**
 * A line such as `0 3 * * * shop /usr/bin/report`, in a table that gives no other sign. `shop` may
 * be a user, or a wrapper that runs the program.
 */
export function doubtfulUserLine(text: string): Origin | undefined {
  if (userColumnLine(text)) return undefined;
  return findLine(text, (_user, command) => SYSTEM_PROGRAM.test(command));
}
