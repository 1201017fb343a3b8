/** Vixie's parts, with the patch's in place of some. */
import { PARTS } from "../vixie/link.ts";
import { find_jobs, set_time } from "./cron.ts";
import { get_list, WORDS } from "./entry.ts";
import { wakeup_kind } from "./time_jump.ts";

export const OPENBSD = {
  ...PARTS,
  words: WORDS,
  get_list,
  set_time,
  find_jobs,
  wakeup_kind,
  clockTime: 0,
  timeRunning: 0,
  virtualTime: 0,
};
