/**
 * Gives each panel its room. Ink would lay the panels out by itself, but a panel has to know its
 * size to choose what to leave out, and that is more than flex layout can tell it.
 */
import type { PanelName } from "../../course/panels.ts";
import { PANELS } from "../panels/index.ts";
import { isSparse, placeOf } from "../panels/panel.ts";
import type { StageView } from "../state/view.ts";
import {
  choosePanels,
  type SparePanel,
  sparePanels,
  usualPlace,
  widened,
} from "./choose-panels.ts";
import { type Grid, gridOf, wholeHeight } from "./grid.ts";
import { type Demand, shareRows } from "./share-rows.ts";

/** The rows of a panel that does not give its own `fewestRows`. */
const USUAL_FEWEST = 7;
/** The panels of a page that shows little are not stretched beyond this many rows. */
const SPARSE_ROWS = 18;

/** Panels that stand side by side. */
export interface Band {
  readonly grids: readonly Grid[];
  readonly height: number;
  /** Whether a lesson chose it, and other panels have been added round it. */
  readonly isProminent: boolean;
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

function bandOf(view: StageView, names: readonly PanelName[], width: number): UnsizedBand {
  const widths = widthsOf(names, width);
  const grids = names.map((name, index) => gridOf(view, PANELS[name], widths[index] ?? width));
  const heights = grids.map((grid) => wholeHeight(view, grid));
  const place = placeOf(view, view.focus, width);
  const fewest = names.map((name) => PANELS[name].fewestRows?.(place) ?? USUAL_FEWEST);
  return { names, grids, fewest: Math.max(...fewest), wanted: Math.max(...heights) };
}

function rowsWanted(bands: readonly UnsizedBand[]): number {
  return bands.reduce((sum, { wanted }) => sum + wanted, 0);
}

/** Adds a panel that nobody asked for, if it fits in the rows that the others do not want. */
function withSpare(
  bands: readonly UnsizedBand[],
  spare: UnsizedBand,
  { name, replaces, fewestRows = Infinity }: SparePanel,
  height: number,
): readonly UnsizedBand[] {
  const kept = bands.filter(({ names }) => !names.some((each) => each === replaces));
  const room = height - rowsWanted(kept);
  if (room < Math.min(spare.wanted, fewestRows)) return bands;
  const place = usualPlace(
    kept.map(({ names }) => names),
    name,
  );
  return kept.toSpliced(place, 0, { ...spare, wanted: Math.min(spare.wanted, room) });
}

/** The ruler's lanes are of use only if all of them fit. */
function withoutLanes(band: UnsizedBand): UnsizedBand {
  return band.names.includes("ruler") ? { ...band, wanted: band.fewest } : band;
}

export function layOut(view: StageView, width: number, height: number): Band[] {
  const rows = choosePanels(view, width, height);
  let bands: readonly UnsizedBand[] = rows.map((names) => bandOf(view, names, width));
  if (rowsWanted(bands) > height) bands = bands.map(withoutLanes);
  for (const spare of sparePanels(view, rows, height)) {
    if (rowsWanted(bands) >= height) break;
    const present = bands.flatMap(({ names }) => names);
    if (present.includes(spare.name)) continue;
    const band = bandOf(view, widened(view, [spare.name], present, width), width);
    bands = withSpare(bands, band, spare, height);
  }

  const shown = bands.flatMap(({ grids }) => grids.map(({ panel }) => panel));
  const elastic = Object.values(PANELS).find((panel) => panel.title && shown.includes(panel));
  const stretched = bands.find(({ grids }) => grids.some(({ panel }) => panel === elastic));
  const filled = isSparse(view) ? Math.min(height, SPARSE_ROWS) : height;
  const left = Math.max(0, filled - rowsWanted(bands));
  const heights = shareRows(bands, height);
  const hasSpares = bands.length > rows.length;
  const asked = hasSpares ? (view.setup?.rows?.flat() ?? []) : [];
  return bands.map((band, index) => ({
    grids: band.grids,
    isProminent: band.names.some((name) => asked.includes(name)),
    height: (heights[index] ?? 0) + (band === stretched ? left : 0),
  }));
}
