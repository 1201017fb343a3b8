/** The names under which the pages keep things in the reader's own browser. */

export const THEME_KEY = "cronology-theme";
export const LARGE_TYPE_KEY = "cronology-large-type";
/** Each of these is followed by the name of a lesson. */
export const PLACE_KEY = "cronology-place:";
export const DONE_KEY = "cronology-done:";
