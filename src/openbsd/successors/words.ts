/** The @ words, mended. */
import { type AtWords, DOM_STAR, DOW_STAR } from "../../vixie/entry.ts";
import { WORDS as OPENBSD_WORDS } from "../entry.ts";

/** With a star flag set, both day fields must match, and the three words mean what they say. */
export const WORDS: AtWords = {
  ...OPENBSD_WORDS,
  yearly: { ...OPENBSD_WORDS.yearly, flags: DOW_STAR },
  annually: { ...OPENBSD_WORDS.annually, flags: DOW_STAR },
  monthly: { ...OPENBSD_WORDS.monthly, flags: DOW_STAR },
  weekly: { ...OPENBSD_WORDS.weekly, flags: DOM_STAR },
};
