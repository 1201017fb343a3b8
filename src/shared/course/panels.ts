/** The names by which a lesson chooses what the screen shows. */

/** The panels that the key `t` goes through, in order. */
export const TAB_NAMES = [
  "drawing",
  "processes",
  "files",
  "calls",
  "log",
  "mail",
  "lifelines",
  "descriptors",
  "signals",
  "clocks",
  "costs",
  "ran",
] as const;
export type TabName = (typeof TAB_NAMES)[number];

export const PANEL_NAMES = [
  "loop",
  "code",
  "statement",
  "notes",
  "variables",
  "table",
  "ruler",
  ...TAB_NAMES,
] as const;
export type PanelName = (typeof PANEL_NAMES)[number];
