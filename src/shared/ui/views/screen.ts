/** The whole screen, as a function of the view and the terminal's size. */
import { formatDuration } from "../../words.ts";
import type { Dialog } from "../dialogs/dialog.ts";
import { Facts } from "../facts.ts";
import { BINDINGS, type Binding, labelOf } from "../keys.ts";
import { clip, fill, line, lineWidth, paragraphs, type StyledLine, span, spread } from "../text.ts";
import { type Screen, SPEEDS, type View } from "../view.ts";
import { columns, ROOM_FOR_ANNOTATIONS } from "./columns.ts";
import { currentStop, noteLines } from "./notes.ts";
import { box } from "./parts.ts";
import { timeline } from "./timeline.ts";
import { zoomed } from "./zoomed.ts";

const SMALLEST = { width: 80, height: 24 } as const;

/** The fewest rows in which the panes still show code and state. */
const PANE_ROWS = 9;

function header(view: View, width: number): StyledLine {
  const { session, playing, speed } = view;
  const state =
    playing === 0 ? "paused" : `${playing > 0 ? "playing" : "rewinding"} ${SPEEDS[speed]?.label}`;
  const right = [
    span(new Facts(session, view.focus).clock, "strong"),
    span(`  +${formatDuration(session.cursor.elapsed)}  `),
    span(`${state} `, playing ? "good" : "dim"),
  ];
  return spread(line(` ${view.title}${session.unsaved ? " *" : ""}`, "strong"), right, width);
}

function footer(view: View, width: number): StyledLine {
  const { progress, message, dialog, stops, stop, session } = view;
  if (progress !== undefined)
    return line(
      ` working: ${Math.floor(Math.min(1, Math.max(0, progress)) * 100)}%   Esc cancels`,
      "accent",
    );
  if (message) return line(` ${message}`, "accent");
  if (dialog) return line(` ${dialog.hint}`, "dim");
  const hint = (keys: string, word: string): StyledLine => [
    span(` ${keys}`, "strong"),
    span(` ${word}${width < 100 ? "" : " "}`, "dim"),
  ];
  const all: readonly Binding[] = BINDINGS;
  const hints = all.flatMap(({ keys, reverse, hint: word, action }) => {
    if (action === "zoom" && session.zoomed !== undefined)
      return [hint("s", "into"), hint("t", "tab"), hint("0", "all")];
    return word
      ? [
          hint(
            action === "over"
              ? `${keys[0]}/${reverse?.[0]}`
              : action === "zoom"
                ? labelOf(keys)
                : (keys[0] ?? ""),
            word,
          ),
        ]
      : [];
  });
  const next = (stop?.index ?? -1) + 1;
  const lesson = currentStop(view)?.asks ? "answer" : `next ${next}/${stops.length}`;
  if (next < stops.length && !session.intervened)
    hints.unshift([
      span(" Enter", "accent"),
      span(` ${lesson}${width < 100 ? "" : " "}`, "accent"),
    ]);
  while (lineWidth(hints.flat()) > width) hints.splice(-3, 1);
  return hints.flat();
}

function dialogBox(dialog: Dialog, width: number, height: number): Screen {
  const lines = dialog.body(width - 4, height - 2).map((each) => [span(" "), ...each]);
  return [
    [
      box(
        [{ title: line(` ${dialog.title} `, "accent"), lines, height: height - 2 }],
        width,
        true,
        true,
      ),
    ],
  ];
}

export function drawScreen(view: View, width: number, height: number): Screen {
  const band = (lines: readonly StyledLine[]): Screen[number] => [
    { width, lines: lines.map((each) => clip(each, width)) },
  ];
  if (width < SMALLEST.width || height < SMALLEST.height) {
    const notice =
      `Cronology needs ${SMALLEST.width}x${SMALLEST.height}, and this ` +
      `terminal is ${width}x${height}. Make it larger, or quit with q and use --plain.`;
    return [band(paragraphs(notice, Math.max(8, width)).slice(0, height))];
  }
  const [top, bottom] = [band([header(view, width)]), band([footer(view, width)])];
  if (view.dialog) return [top, ...dialogBox(view.dialog, width, height - 2), bottom];

  const lane = view.session.zoomed;
  const lanes = timeline(
    view,
    width,
    height >= 30 || (lane === undefined && view.session.engines.length <= 5),
  );
  const room = height - 2 - lanes.length;
  const usual = height < 30 ? 3 : lane === undefined ? Math.min(6, Math.floor(height / 9)) : 4;
  const annotated = lane === undefined && room - usual >= ROOM_FOR_ANNOTATIONS;
  const most = room - PANE_ROWS - (lane === undefined ? 0 : 3);
  const notes = noteLines(view, width - 2, usual, annotated);
  const rows = Math.min(
    most,
    Math.max(usual, currentStop(view) || lane === undefined ? notes.length : 0),
  );
  const panes =
    lane === undefined
      ? [columns(view, width, room - rows)]
      : zoomed(view, lane, width, room - rows);
  return [
    top,
    ...panes,
    band([...lanes, ...fill(notes, rows, width - 2).map((each) => [span(" "), ...each])]),
    bottom,
  ];
}
