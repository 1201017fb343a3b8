/**
 * Gives each panel its room. Ink would lay the panels out by itself, but a panel has to know its
 * size to choose what to leave out, and that is more than flex layout can tell it.
 */
import type { PanelName } from "../../course/panels.ts";
import type { PanelRows } from "../../course/staging.ts";
import { PANELS } from "../panels/index.ts";
import type { View } from "../view.ts";
import { choosePanels, sparePanels, withPanel } from "./choose-panels.ts";
import { type Grid, gridOf, heightWanted, rowsOfGrid } from "./grid.ts";
import { type Demand, shareRows } from "./share-rows.ts";

/** The rows, borders included, that a panel gets before any other has more than its own. */
const FEWEST_ROWS: Partial<Record<PanelName, number>> = {
  loop: 10,
  statement: 1,
  table: 4,
  ruler: 1,
};
const USUAL_FEWEST = 7;

/** Rows that nobody wants go to the first of these that is on the stage. */
const ELASTIC: readonly PanelName[] = [
  "code",
  "calls",
  "log",
  "mail",
  "files",
  "lifelines",
  "processes",
  "drawing",
  "ran",
  "loop",
  "costs",
];

/** Panels that stand side by side. */
export interface Band {
  readonly grids: readonly Grid[];
  readonly height: number;
}

interface UnsizedBand extends Demand {
  readonly names: readonly PanelName[];
  readonly grids: readonly Grid[];
}

/** Panels with a width of their own get it. The others share the rest. */
function widthsOf(names: readonly PanelName[], width: number): number[] {
  const own = names.map((name) => PANELS[name].widthBeside);
  const fixed = own.includes(undefined) ? own : own.map(() => undefined);
  const rest = fixed.reduce<number>((left, each) => left - (each ?? 0), width);
  const sharers = fixed.filter((each) => each === undefined).length;
  const share = Math.floor(rest / sharers);
  const last = fixed.lastIndexOf(undefined);
  return fixed.map((each, index) => each ?? (index === last ? share + (rest % sharers) : share));
}

function bandOf(view: View, names: readonly PanelName[], width: number): UnsizedBand {
  const widths = widthsOf(names, width);
  const grids = names.map((name, index) => gridOf(view, PANELS[name], widths[index] ?? width));
  const heights = grids.map((grid) =>
    rowsOfGrid(view, grid, Infinity).reduce((sum, row) => sum + heightWanted(view, grid, row), 0),
  );
  const place = { view, engine: view.focus, width };
  const fewest = names.map(
    (name) => PANELS[name].fewestRows?.(place) ?? FEWEST_ROWS[name] ?? USUAL_FEWEST,
  );
  return { names, grids, fewest: Math.max(...fewest), wanted: Math.max(...heights) };
}

export function layOut(view: View, width: number, height: number): Band[] {
  const measured = new Map<string, UnsizedBand>();
  const bandsOf = (rows: PanelRows): UnsizedBand[] =>
    rows.map((names) => {
      const band = measured.get(names.join()) ?? bandOf(view, names, width);
      measured.set(names.join(), band);
      return band;
    });
  const rowsWanted = (rows: PanelRows): number =>
    bandsOf(rows).reduce((sum, { wanted }) => sum + wanted, 0);

  let rows = choosePanels(view, width, height);
  for (const name of sparePanels(view, rows)) {
    if (rowsWanted(rows) >= height) break;
    const fuller = withPanel(rows, name);
    if (rowsWanted(fuller) <= height) rows = fuller;
  }

  // The ruler's lanes are of use only if all of them fit.
  const isCrowded = rowsWanted(rows) > height;
  const bands = bandsOf(rows).map((band) =>
    isCrowded && band.names.includes("ruler") ? { ...band, wanted: band.fewest } : band,
  );
  const elastic = ELASTIC.find((name) => rows.flat().includes(name));
  const left = Math.max(
    0,
    bands.reduce((rest, { wanted }) => rest - wanted, height),
  );
  const stretched = bands.find(({ names }) => elastic && names.includes(elastic));
  const heights = shareRows(bands, height);
  return bands.map((band, index) => ({
    grids: band.grids,
    height: (heights[index] ?? 0) + (band === stretched ? left : 0),
  }));
}
