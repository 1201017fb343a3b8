/** The machine's text files, with the time at which each was last changed. */

import { isAbout } from "../../analysis/timeline/scope.ts";
import type { FileView } from "../../replay/recorded-second.ts";
import { clippedLines } from "../../text/measure.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { formatMode } from "../../userland/commands/ls.ts";
import { clockTime, plural } from "../../words.ts";
import type { EngineAtCursor } from "../state/engine-at-cursor.ts";
import type { Panel, PanelPlace } from "./panel.ts";
import { listPanel } from "./parts/ScrollingLines.tsx";

const LINES_OF_A_TABLE = 200;
const LINES_OF_A_FILE = 12;
const FILES_SHOWN = 200;
/** The places in which the engines keep tables, such as /usr/lib/crontab and /var/cron/tabs. */
const TABLE_PATH = /cron(tab|\.d\/|\/tabs)|spool\/cron/;

/** Tables come first, and the accounts last. */
function rank({ path }: FileView): number {
  if (TABLE_PATH.test(path)) return 0;
  return path === "/etc/passwd" ? 2 : 1;
}

/** A table is shown from its start, and any other file by its end. */
function fileLines(atCursor: EngineAtCursor, { path, stat, owner, text }: FileView): StyledLine[] {
  const all = clippedLines(text);
  const shown = TABLE_PATH.test(path)
    ? all.slice(0, LINES_OF_A_TABLE)
    : all.slice(-LINES_OF_A_FILE);
  const heading = [
    span(`${formatMode(stat)} ${owner}  `, "dim"),
    span(`${clockTime(atCursor.wall(stat.mtime))}  `),
    span(path, "strong"),
  ];
  const lines = [heading, ...shown.map((each) => line(`  ${each}`))];
  const left = all.length - shown.length;
  return left > 0 ? [...lines, line(`  (${plural(left, "more line")})`, "dim")] : lines;
}

function* linesOf({ view, atCursor }: PanelPlace): Generator<StyledLine> {
  const files = atCursor.snapshot.files
    .filter(({ path }) => isAbout(path, view.about))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
  for (const file of files.slice(0, FILES_SHOWN)) yield* fileLines(atCursor, file);
  const left = files.length - FILES_SHOWN;
  if (left > 0) yield line(`(${plural(left, "more file")})`, "dim");
}

export const filesPanel: Panel = listPanel({
  title: "files: mode, owner, time of last change, and text",
  empty: "no such file",
  name: "files",
  linesOf,
});
