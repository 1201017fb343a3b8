/** One job line: what it becomes in memory, and when it matches. */
import {
  type Environment,
  EOF,
  FIELDS,
  type FILE,
  type FieldName,
  type Origin,
  type Os,
  type Passwd,
  type Tm,
} from "../shared/unix.ts";
import { DOM, DOW, type Field, HOUR, MINUTE, MONTH } from "./field.ts";
import type { Cron } from "./globals.ts";

export const DOM_STAR = 0x01;
export const DOW_STAR = 0x02;
export const WHEN_REBOOT = 0x04;

/** Each field is a row of bits, one for each value, so that testing a time is five look-ups. */
export interface Entry extends Readonly<Record<FieldName, Uint8Array>> {
  flags: number;
  cmd: string;
  uid: number;
  gid: number;
  envp: Record<string, string>;
  readonly origin: Origin;
}

/** An @ word: its flags, and the one value that it sets in a field. A field left out is a star. */
export type AtWord = Readonly<Partial<Record<FieldName | "flags", number>>>;
export type AtWords = Readonly<Record<string, AtWord>>;

/**
 * BUG: four of these are wrong. None sets a star flag, so either day field may match, and one
 * of the two always does: weekly and monthly run daily, and yearly runs all through January.
 * And hourly sets hour 24 instead of every hour, so it never runs.
 */
export const WORDS: AtWords = {
  reboot: { flags: WHEN_REBOOT },
  yearly: { minute: 0, hour: 0, dom: 1, month: 1 },
  annually: { minute: 0, hour: 0, dom: 1, month: 1 },
  monthly: { minute: 0, hour: 0, dom: 1 },
  weekly: { minute: 0, hour: 0, dow: 0 },
  daily: { minute: 0, hour: 0 },
  midnight: { minute: 0, hour: 0 },
  hourly: { minute: 0, hour: 24 },
};

const MAX_COMMAND = 1000;

/** Whether an entry is due in this minute. */
export function matches(e: Entry, tm: Tm): boolean {
  // [Test the time] Each test is one look at a row of bits.
  if (!e.minute[tm.tm_min] || !e.hour[tm.tm_hour] || !e.month[tm.tm_mon + 1]) return false;
  const dom = e.dom[tm.tm_mday] === 1;
  const dow = e.dow[tm.tm_wday] === 1;
  // [Test the days] If neither day field begins with a star, either will do. Only that first
  // character is looked at, so a step such as */2 makes both necessary.
  return e.flags & (DOM_STAR | DOW_STAR) ? dom && dow : dom || dow;
}

/** Parses a job line, or says what is wrong with it. `pw` is undefined in the system table. */
export function load_entry(
  os: Os,
  cron: Cron,
  file: FILE,
  pw: Passwd | undefined,
  envp: Environment,
): Entry | string {
  const e = new_entry(file.origin());
  const error = file.peek() === "@" ? get_word(cron, e, file) : get_fields(os, cron, e, file);
  if (error) return error;

  // BUG: the blank after an @ word is still unread. In a user's table it just joins the command.
  // In the system table it is taken for the end of the user's name, so that the name is empty.
  const owner = pw ?? get_user(os, file);
  if (typeof owner === "string") return owner;
  set_owner(e, owner, envp, "/usr/bin:/bin");
  e.envp.USER = owner.pw_name;

  // The command is all the rest. BUG: beyond 999 bytes it is cut off, and run all the same.
  e.cmd = file.until("\n", MAX_COMMAND - 1);
  if (file.getc() === EOF) return "bad command";
  return e;
}

/** An entry with no bit set. */
export function new_entry(origin: Origin): Entry {
  return {
    minute: no_bits(MINUTE),
    hour: no_bits(HOUR),
    dom: no_bits(DOM),
    month: no_bits(MONTH),
    dow: no_bits(DOW),
    flags: 0,
    cmd: "",
    uid: 0,
    gid: 0,
    envp: {},
    origin,
  };
}

/** A row of zeros, with a place for each value that the field can have. */
function no_bits(field: Field): Uint8Array {
  return new Uint8Array(field.high + 1);
}

/** Reads the five time fields. Returns the error, if there is one. */
export function get_fields(os: Os, cron: Cron, e: Entry, file: FILE): string | undefined {
  for (const field of [MINUTE, HOUR, DOM, MONTH, DOW]) {
    const is_starred = file.peek() === "*";
    if (is_starred && field === DOM) e.flags |= DOM_STAR;
    if (is_starred && field === DOW) e.flags |= DOW_STAR;
    // BUG: after an error the rest of the line is not skipped. It is read as a new line, so
    // "60 0 9 1 * * job" is refused, and then runs as "0 9 1 * * job".
    if (!cron.get_list(os, e, field, file)) return field.error;
  }
  // Sunday is both 0 and 7.
  if (e.dow[0]) e.dow[7] = 1;
  if (e.dow[7]) e.dow[0] = 1;
  return undefined;
}

/** Reads an @ word in place of the five fields. Returns the error, if there is one. */
export function get_word(cron: Cron, e: Entry, file: FILE): string | undefined {
  const name = file.until(" \t\n").slice(1);
  const word = Object.hasOwn(cron.words, name) ? cron.words[name] : undefined;
  if (!word) return skip_line(file, "bad time specifier");

  e.flags = word.flags ?? 0;
  if (e.flags & WHEN_REBOOT) return undefined;
  for (const field of FIELDS) {
    const value = word[field];
    if (value === undefined) e[field].fill(1);
    else e[field][value] = 1;
  }
  return undefined;
}

/** Reads the system table's user column, and exactly one blank after it. */
export function get_user(os: Os, file: FILE): Passwd | string {
  const username = file.until(" \t", MAX_COMMAND - 1);
  if (file.getc() === EOF) return "bad command";
  return os.getpwnam(username) ?? skip_line(file, "bad username");
}

/** Settles who runs the job, and its whole environment. Nothing comes from a login or a profile. */
export function set_owner(e: Entry, pw: Passwd, envp: Environment, PATH: string): void {
  e.uid = pw.pw_uid;
  e.gid = pw.pw_gid;
  // Each entry has a copy of its own, so that variables further down the table cannot reach it.
  e.envp = { ...envp };
  // The table may replace these three. The short PATH is why a command that works at a prompt is
  // "not found" under cron.
  e.envp.SHELL ??= "/bin/sh";
  e.envp.HOME ??= pw.pw_dir;
  e.envp.PATH ??= PATH;
  // The table may not replace LOGNAME, so a job cannot lie about whose it is.
  e.envp.LOGNAME = pw.pw_name;
}

/** Gives up on the rest of the line. */
export function skip_line(file: FILE, error: string): string {
  file.until("\n");
  file.getc();
  return error;
}
