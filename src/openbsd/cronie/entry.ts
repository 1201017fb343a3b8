/** What changed, and why: a thousand machines should not all call home at once, or in one zone. */
import {
  type Environment,
  EOF,
  type FILE,
  isblank,
  type Os,
  type Passwd,
} from "../../shared/unix.ts";
import {
  type Entry,
  get_fields,
  get_word,
  new_entry,
  set_owner,
  skip_line,
} from "../../vixie/entry.ts";
import { accept } from "../../vixie/field.ts";
import type { Cron } from "../../vixie/globals.ts";
import { MAX_COMMAND } from "./user.ts";

export const DONT_LOG = 0x20;
export const MAIL_WHEN_ERR = 0x40;

export const PATH = "/usr/bin:/bin:/usr/sbin:/sbin";
const MAIL_OPTION = /^-n[ \t]+/;

export interface CronieEntry extends Entry {
  /** Minutes, from RANDOM_DELAY. */
  readonly delay: number;
  /** From CRON_TZ. */
  readonly tz: string | undefined;
  /** For the views only: whether a ~ has picked any of its values. */
  is_random: boolean;
}

/** Parses a job line, or says what is wrong with it. After an error, the whole line is skipped. */
export function load_entry(
  os: Os,
  cron: Cron,
  file: FILE,
  pw: Passwd | undefined,
  envp: Environment,
): Entry | string {
  const filepos = file.ftell();
  const timing = { delay: random_delay(os, cron, envp), tz: envp.CRON_TZ, is_random: false };
  const e = Object.assign(new_entry(file.origin()), timing);
  const error = get_schedule(os, cron, e, file, pw) ?? get_job(os, e, file, pw, envp);
  file.fseek(filepos);
  skip_line(file, "");
  return error ?? e;
}

/** Reads the time fields or the @ word, and the dash that may come before them. */
function get_schedule(
  os: Os,
  cron: Cron,
  e: Entry,
  file: FILE,
  pw: Passwd | undefined,
): string | undefined {
  // A leading dash keeps the job out of the log, which only root may ask. So `-5` means 5.
  const quiet = accept(file, "-");
  if (quiet && pw && pw.pw_uid !== 0) {
    cron.log_it(os, cron, "CRON", "ERROR", "Only privileged user can disable logging");
    return "bad option";
  }
  const error = file.peek() === "@" ? get_word(cron, e, file) : get_fields(os, cron, e, file);
  if (error) return error;
  if (quiet) e.flags |= DONT_LOG;

  // No command is now an error, and so is a star, which would be a sixth field.
  file.span(isblank);
  const next = file.peek();
  if (next === "\n" || next === EOF || next === "*") return "bad command";
  return undefined;
}

/** Reads the user column, if there is one, then the options and the command. */
function get_job(
  os: Os,
  e: Entry,
  file: FILE,
  pw: Passwd | undefined,
  envp: Environment,
): string | undefined {
  const pw_name = pw?.pw_name ?? file.until(" \t\n");
  file.span(isblank);
  if (file.peek() === "\n") return "bad command";
  // An unknown user is not an error. The account may exist by the time that the job is due.
  const nobody_yet = { pw_name, pw_uid: -1, pw_gid: -1, pw_dir: "" };
  const owner = pw ?? os.getpwnam(pw_name) ?? nobody_yet;
  set_owner(e, owner, envp, PATH);
  e.envp.USER = pw_name;

  // -n asks for mail only if the job fails.
  const rest = file.until("\n", MAX_COMMAND - 1);
  if (MAIL_OPTION.test(rest)) e.flags |= MAIL_WHEN_ERR;
  e.cmd = rest.replace(MAIL_OPTION, "");
  if (e.cmd.startsWith("-")) return "bad option";
  if (e.cmd === "") return "bad command";
  return undefined;
}

/** The minutes by which an entry's runs are put off. */
function random_delay(os: Os, cron: Cron, { RANDOM_DELAY = "" }: Environment): number {
  const limit = Number.parseInt(RANDOM_DELAY, 10);
  if (!limit) return 0;
  if (limit < 0 || limit > 24 * 60) {
    cron.log_it(os, cron, "CRON", "ERROR", "bad value of RANDOM_DELAY");
    return 0;
  }
  return Math.floor(limit * random_scale(os));
}

/** One fraction is drawn for the whole daemon, so a job's delay is the same every time. */
export function random_scale(os: Os): number {
  return os.random("RandomScale");
}

/** Looks the owner up again, each time that a job is due. False if there is no such user. */
export function update_owner(os: Os, cron: Cron, e: Entry): boolean {
  const { LOGNAME = "", HOME } = e.envp;
  const pw = os.getpwnam(LOGNAME);
  if (!pw) {
    cron.log_it(os, cron, LOGNAME, "ERROR", "getpwnam() failed - user unknown");
    return false;
  }
  e.uid = pw.pw_uid;
  e.gid = pw.pw_gid;
  if (HOME === "") e.envp = { ...e.envp, HOME: pw.pw_dir };
  return true;
}
