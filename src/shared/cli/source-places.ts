/**
 * Makes a stack trace name lines of src/. Node can do that itself, but it then reads the source map
 * of every module as that is loaded, which slows the start of every command.
 */
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { fileURLToPath } from "node:url";

/** A script's URL, a line and a column, as a stack trace gives them. */
const PLACE_IN_SCRIPT = /(file:\/\/\S+\.js):(\d+):(\d+)/g;

function placeInSource(place: string, script: string, line: string, column: string): string {
  const mapFile = new URL(`${script}.map`);
  if (!existsSync(mapFile)) return place;
  const map = new SourceMap(JSON.parse(readFileSync(mapFile, "utf8")));
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!("originalSource" in entry)) return place;
  const source = fileURLToPath(new URL(entry.originalSource, mapFile));
  return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

export function withSourcePlaces(trace: string): string {
  return trace.replace(PLACE_IN_SCRIPT, placeInSource);
}
