/**
 * Draws one process's table of descriptors. Each open file is named once, and the lines of all the
 * descriptors that lead to it are joined:
 *
 *     [0]───→ pipe A, reading end
 *     [1]─┬─→ out, position 12
 *     [2]─┘   same as 1
 */
import type { DescriptorView, ProcessView } from "../../../replay/recorded-second.ts";
import { line, type StyledLine, span } from "../../../text/styled-line.ts";
import { briefName } from "../../pipe-words.ts";
import { fileName } from "../processes/descriptors.ts";

/** Descriptors 0, 1 and 2 have a row even when they are closed. */
const STANDARD = [0, 1, 2];

/** The vertical line that joins the descriptors of one open file. */
interface Join {
  readonly openFile: object;
  readonly first: number;
  readonly last: number;
}

function nameOf(descriptor: DescriptorView): string {
  const { kind, pipe } = descriptor;
  if (kind === "inotify") return kind;
  if (!pipe) return fileName(descriptor);
  return `${pipe.isFifo ? "" : "pipe "}${briefName(pipe)}, ${kind}`;
}

function nameAndPosition(descriptor: DescriptorView): string {
  const { kind, position } = descriptor;
  if (kind !== "file" && kind !== "unnamed") return nameOf(descriptor);
  return `${nameOf(descriptor)}, ${position === undefined ? "appending" : `position ${position}`}`;
}

/** The joins in each lane. Those that do not overlap share one. */
function lanesOf(descriptors: readonly DescriptorView[]): Join[][] {
  const lanes: Join[][] = [];
  for (const openFile of new Set(descriptors.map((each) => each.openFile))) {
    const fds = descriptors.filter((each) => each.openFile === openFile).map(({ fd }) => fd);
    if (fds.length === 1) continue;
    const join = { openFile, first: Math.min(...fds), last: Math.max(...fds) };
    const free = lanes.find((lane) => lane.every(({ last }) => last < join.first));
    if (free) free.push(join);
    else lanes.push([join]);
  }
  return lanes;
}

/** The line from a descriptor: to an arrowhead, or else to the join that takes it there. */
function wireOf(fd: number, openFile: object | undefined, lanes: readonly Join[][]): string {
  let isDrawing = openFile !== undefined;
  let wire = "";
  for (const lane of lanes) {
    const join = lane.find(({ first, last }) => first <= fd && fd <= last);
    const stroke = isDrawing ? "─" : " ";
    if (!join) {
      wire += stroke + stroke;
    } else if (join.openFile !== openFile) {
      wire += `${stroke}│`;
    } else if (fd === join.first) {
      wire += "─┬";
    } else {
      wire += fd === join.last ? "─┘" : "─┤";
      isDrawing = false;
    }
  }
  return wire + (isDrawing ? "─→" : "  ");
}

/** `earlier` is the same process one statement ago. What has changed since then is marked. */
export function drawTable(process: ProcessView, earlier: ProcessView | undefined): StyledLine[] {
  const { descriptors } = process;
  const used = [...descriptors, ...(earlier?.descriptors ?? [])].map(({ fd }) => fd);
  const fds = [...new Set([...STANDARD, ...used])].toSorted((a, b) => a - b);
  const digits = String(fds.at(-1)).length;
  const lanes = lanesOf(descriptors);
  return fds.map((fd) => {
    const now = descriptors.find((each) => each.fd === fd);
    const then = earlier?.descriptors.find((each) => each.fd === fd);
    const hasChanged = earlier !== undefined && then?.openFile !== now?.openFile;
    const style = hasChanged ? "accent" : "plain";
    const wire = wireOf(fd, now?.openFile, lanes);
    const slot = line(`${hasChanged ? "*" : " "}[${String(fd).padStart(digits)}]${wire}`, style);
    const words = [];
    const first = descriptors.find((each) => each.openFile === now?.openFile);
    if (!first) words.push(span(" closed", "dim"));
    else if (first === now) words.push(span(` ${nameAndPosition(first)}`, style));
    else words.push(span(` same as ${first.fd}`, "dim"));
    if (hasChanged && then) words.push(span(` (was ${nameOf(then)})`, "dim"));
    return [...slot, ...words];
  });
}
