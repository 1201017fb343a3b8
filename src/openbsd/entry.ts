/** The parser's part of the patch: telling wildcard jobs from fixed ones. */
import type { FILE, Os } from "../shared/unix.ts";
import { type AtWords, type Entry, WORDS as VIXIE_WORDS } from "../vixie/entry.ts";
import { type Field, HOUR, MINUTE, get_list as vixie_get_list } from "../vixie/field.ts";

const MIN_STAR = 0x08;
const HR_STAR = 0x10;

/** Which kinds of job to look for. The C passes two flags, doWild and doNonWild. */
export const WILD = "wildcard";
export const FIXED = "fixed";
export const ALL = "all";
export type JobKinds = typeof WILD | typeof FIXED | typeof ALL;

/** Now @hourly works, and counts as a wildcard. Weekly, monthly and yearly are still wrong. */
export const WORDS: AtWords = { ...VIXIE_WORDS, hourly: { minute: 0, flags: HR_STAR } };

/** Reads a field as Vixie does, and first notes a star. */
export function get_list(os: Os, e: Entry, field: Field, file: FILE): boolean {
  note_star(e, field, file);
  return vixie_get_list(os, e, field, file);
}

/** A job is a wildcard if its minute or hour begins with a star. So `0-59 0-23` is "fixed". */
export function note_star(e: Entry, field: Field, file: FILE): void {
  if (file.peek() !== "*") return;
  if (field === MINUTE) e.flags |= MIN_STAR;
  if (field === HOUR) e.flags |= HR_STAR;
}

/** Whether an entry that matches is of a kind that we are looking for. */
export function is_chosen(e: Entry, jobs: JobKinds): boolean {
  const kind = e.flags & (MIN_STAR | HR_STAR) ? WILD : FIXED;
  return jobs === ALL || jobs === kind;
}
