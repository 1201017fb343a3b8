/** What a lesson's stop asks the screen to show. */

import type { Period } from "../analysis/timeline/track.ts";
import { InputError, oneOf, within } from "../errors.ts";
import { planLength } from "../scenario/plan-durations.ts";
import type { LessonStop } from "../scenario/types.ts";
import {
  DETAILS,
  type Detail,
  PANEL_NAMES,
  type PanelName,
  TAB_NAMES,
  type TabName,
} from "./panels.ts";

/** Rows of panels, from top to bottom. Those of one row stand side by side. */
export type PanelRows = readonly (readonly PanelName[])[];

export interface ScreenSetup {
  readonly tab: TabName | undefined;
  /** Undefined leaves the choice to the screen. */
  readonly rows: PanelRows | undefined;
  readonly hidden: readonly PanelName[];
  /** Undefined shows every detail. */
  readonly details?: readonly Detail[] | undefined;
  readonly about: readonly string[];
  readonly window: Period | undefined;
}

function panelNamed(name: string): PanelName {
  return oneOf("panel", name, PANEL_NAMES);
}

function rowsOf(stop: LessonStop, key: "show" | "reveal"): PanelRows | undefined {
  return stop[key]?.map((row, index) =>
    within([key, index], () => {
      if (row.length === 0) throw new InputError("name a panel");
      return [row].flat().map(panelNamed);
    }),
  );
}

function windowOf([from, until, ...more]: NonNullable<LessonStop["between"]>): Period {
  if (from === undefined || until === undefined || more.length > 0) {
    throw new InputError("give two times from the start, as in [2m, 10m]");
  }
  const window = { from: planLength(from), until: planLength(until) };
  if (window.until <= window.from) throw new InputError("give the earlier time first");
  return window;
}

/** How a stop is shown, and how its answer is. */
export function screenSetupsOf(stop: LessonStop): { first: ScreenSetup; answer: ScreenSetup } {
  const { tab, hide = [], details, about = [], between } = stop;
  const first = {
    tab: tab === undefined ? undefined : within(["tab"], () => oneOf("tab", tab, TAB_NAMES)),
    rows: rowsOf(stop, "show"),
    hidden: within(["hide"], () => hide.map(panelNamed)),
    details: within(["details"], () => details?.map((name) => oneOf("detail", name, DETAILS))),
    about,
    window: between && within(["between"], () => windowOf(between)),
  };
  return { first, answer: { ...first, rows: rowsOf(stop, "reveal") ?? first.rows } };
}
