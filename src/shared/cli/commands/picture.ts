import { PANEL_NAMES, type PanelName } from "../../course/panels.ts";
import type { PanelRows } from "../../course/screen-setup.ts";
import { InputError, oneOf } from "../../errors.ts";
import { slideSvg } from "../../text/picture/svg.ts";
import { THEMES } from "../../text/picture/themes.ts";
import { loadInk } from "../../ui/adapter/load-ink.ts";
import type { Size } from "../../ui/picture/draw.tsx";
import { loadInput } from "../input/load.ts";
import {
  FLAG,
  formatOption,
  INPUT_OPTIONS,
  NUMBER,
  SCHEDULE_OPTION,
  splitList,
  TEXT,
} from "../options.ts";
import { wantsColor, write } from "../output.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

const SCREEN: Size = { width: 80, height: 24 };
const LARGEST: Size = { width: 300, height: 200 };
const SMALLEST_PANELS: Size = { width: 60, height: 6 };

function parseSize(text: string, smallest: Size): Size {
  const [, columns, rows] = /^(\d+)x(\d+)$/i.exec(text) ?? [];
  const width = Number(columns);
  const height = Number(rows);
  const isEnough = width >= smallest.width && height >= smallest.height;
  if (isEnough && width <= LARGEST.width && height <= LARGEST.height) return { width, height };
  const range = `from ${smallest.width}x${smallest.height} to ${LARGEST.width}x${LARGEST.height}`;
  throw new InputError(`--size takes columns and rows, ${range}, and not "${text}"`);
}

function sizeOf(text: string | undefined, isPanelsOnly: boolean): Size {
  if (text !== undefined) return parseSize(text, isPanelsOnly ? SMALLEST_PANELS : SCREEN);
  return isPanelsOnly ? { ...SCREEN, height: LARGEST.height } : SCREEN;
}

function panelNamed(word: string): PanelName {
  return oneOf("panel", word.trim().toLowerCase(), PANEL_NAMES);
}

/** `code+variables,table` is two panels side by side, and a third below them. */
export function parsePanels(list: string): PanelRows {
  const rows = splitList(list).map((row) => row.split("+").map(panelNamed));
  if (rows.some((row) => row.length > 3)) {
    throw new InputError("at most three panels can stand side by side");
  }
  return rows;
}

export const pictureCommand = defineSubcommand({
  command: "picture <input>",
  describe: "Print the stepper's screen at one moment, as text or a slide",
  builder: (parser) =>
    withOptions(parser, {
      ...INPUT_OPTIONS,
      schedule: SCHEDULE_OPTION,
      stop: { ...NUMBER, describe: "A lesson's stop, counted from 1", conflicts: ["at", "step"] },
      answer: { ...FLAG, describe: "Show the stop with its question answered" },
      at: { ...TEXT, describe: "The end of this second, such as +90s or 12:01:30" },
      step: { ...TEXT, describe: "The first time, from --at on, that this step is reached" },
      panels: { ...TEXT, describe: "Only these panels: a,b one above another, a+b side by side" },
      about: { ...TEXT, describe: "Only the lines, files and jobs that contain one of a,b" },
      size: { ...TEXT, describe: "Columns and rows (default: 80x24)" },
      format: formatOption("text", "svg"),
      dark: { ...FLAG, describe: "Make the slide light on dark" },
    })
      .example("$0 picture zombies --stop 3 --format svg", "A slide")
      .example("$0 picture zombies --at +61s -e sysv --panels processes", "One panel"),

  async handler(args, context) {
    if (args.answer && args.stop === undefined) throw new InputError("--answer needs --stop");
    if (args.dark && args.format !== "svg") throw new InputError("--dark needs --format svg");
    const panels = args.panels === undefined ? undefined : parsePanels(args.panels);
    const size = sizeOf(args.size, panels !== undefined);
    const input = await loadInput(context, args);

    const isSlide = args.format === "svg";
    await loadInk(isSlide || wantsColor());
    const { Session } = await import("../../replay/session.ts");
    const { Still } = await import("../../ui/picture/still.ts");
    const { drawPanels, drawScreen } = await import("../../ui/picture/draw.tsx");
    const session = new Session(input.plan, input.engines);
    const still = new Still(session, input.title, input.stops, withProgress);
    still.showMoment({ stop: args.stop, answer: args.answer, at: args.at, step: args.step });

    still.onlyPanels = panels;
    if (args.about !== undefined) still.onlyAbout = splitList(args.about);
    const picture = panels ? drawPanels(still, size) : drawScreen(still, size);
    if (!isSlide) return write(`${picture.trimEnd()}\n`);

    const { cellsOf } = await import("../../text/picture/cells.ts");
    const rows = picture.split("\n");
    // The screen's last row lists its keys, which do nothing on a slide.
    if (!panels) rows.pop();
    return write(slideSvg(rows.map(cellsOf), size.width, args.dark ? THEMES.dark : THEMES.light));
  },
});
