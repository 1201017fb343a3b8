/** What every panel has in common. index.ts lists them. */
import type { ReactElement } from "react";
import type { StyledLine } from "../../text/styled-line.ts";
import { EngineAtCursor } from "../state/engine-at-cursor.ts";
import type { StageView } from "../state/view.ts";

/** All that a panel knows before it is given its height. */
export interface PanelPlace {
  readonly view: StageView;
  /** The engine to show, by its place in the session. */
  readonly engine: number;
  readonly atCursor: EngineAtCursor;
  /** The columns inside the panel's border. */
  readonly width: number;
}

export function placeOf(view: StageView, engine: number, width: number): PanelPlace {
  return { view, engine, atCursor: new EngineAtCursor(view.session, engine), width };
}

/** Whether a lesson's page has chosen its details, and so wants nothing that it is not about. */
export function isSparse({ setup }: StageView): boolean {
  return setup?.details !== undefined;
}

export interface PanelProps extends PanelPlace {
  /** The rows inside its border. A panel draws no more, and says how much it leaves out. */
  readonly height: number;
}

export interface Panel {
  /**
   * An `engine` panel is drawn once for each engine in view. A `run` panel is drawn once, and shows
   * all of them itself.
   */
  readonly scope: "engine" | "run";
  /** Engines stand side by side if each gets this many columns, and else one above another. */
  readonly narrowest?: number;
  /** Instead of standing one above another, only the engines near the focused one are shown. */
  readonly neverStacks?: boolean;
  /** Its width, borders included, when it stands beside another panel. By default they share. */
  readonly widthBeside?: number;
  /** A panel without a title has no border. An engine's name is put in front of it. */
  title?(place: PanelPlace): string;
  /** Words for the bottom edge of its border, such as a legend. */
  caption?(props: PanelProps): StyledLine | undefined;
  /** The rows that would show all of it. */
  rows(place: PanelPlace): number;
  /** The rows, borders included, that it gets before any other panel has more than its fewest. */
  fewestRows?(place: PanelPlace): number;
  Component(props: PanelProps): ReactElement;
}
