/**
 * The names by which a lesson chooses what the screen shows. The build checks that each has its
 * panel in ui/panels/index.ts.
 */

/**
 * The panels that the key `t` goes through, in order. One that `grows` with time shows its end, and
 * is scrolled up from there.
 */
export const TABS = {
  console: { grows: true },
  drawing: { grows: false },
  processes: { grows: false },
  files: { grows: false },
  calls: { grows: true },
  log: { grows: true },
  mail: { grows: true },
  lifelines: { grows: true },
  descriptors: { grows: false },
  signals: { grows: false },
  clocks: { grows: false },
  costs: { grows: false },
  ran: { grows: false },
  outcomes: { grows: false },
} as const;
export type TabName = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as readonly TabName[];

export const PANEL_NAMES = [
  "loop",
  "code",
  "program",
  "statement",
  "notes",
  "variables",
  "table",
  "ruler",
  ...TAB_NAMES,
] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

/** The panels that have nothing to show of a program by itself. */
export const CRON_PANELS: readonly PanelName[] = ["table", "ruler", "ran", "loop", "drawing"];

/** The tabs that have nothing to show of a cron. */
export const PROGRAM_TABS: readonly PanelName[] = ["console", "outcomes"];

/** The parts of panels that a lesson's page can do without. */
export const DETAILS = [
  "variables",
  "bugs",
  "users",
  "sessions",
  "descriptors",
  "pipe-ends",
  "pipes",
  "locks",
  "orphans",
  "signals",
  "masks",
  "changes",
] as const;
export type Detail = (typeof DETAILS)[number];
