/** Chooses the lines that the table panel shows, and the rows that each of them takes. */

import type { TableLine } from "../../../analysis/due-minute.ts";
import { isAbout } from "../../../analysis/timeline/scope.ts";
import type { LineHistory, Timeline } from "../../../analysis/timeline/timeline.ts";
import { origins } from "../../../libc/stdio.ts";
import { isAssignment, isComment } from "../../../scenario/table-text.ts";
import { lineKey } from "../../../simulation/tables.ts";
import { type Span, widthOf } from "../../../text/styled-line.ts";
import { visible } from "../../../text/visible.ts";
import { enginesAcross, pageOfEngines } from "../../engine-pages.ts";
import type { PanelPlace } from "../panel.ts";
import { presentOf } from "../ran/view-scope.ts";
import { NOT_READ, refusalAt, standingOf, type Viewpoint } from "./standing.ts";

interface ListedLine {
  readonly table: string;
  readonly text: string;
  /** An assignment, such as `MAILTO=bob`, has neither of these. */
  readonly line?: TableLine;
  readonly history?: LineHistory | undefined;
}

interface TableText {
  readonly name: string;
  readonly text: string;
}

/** A table has several texts if, for instance, one engine's crontab(1) refused a new one. */
function textsAt({ histories, matcher }: Timeline, elapsed: number): TableText[] {
  const planned = matcher.tables.filter(({ after }) => after <= elapsed);
  const onDisk = histories.flatMap(({ tables }) => [...tables.names]);
  const names = new Set([...planned.map(({ name }) => name), ...onDisk]);
  const plannedTexts = new Map(planned.map(({ name, text }) => [name, text]));
  return [...names].flatMap((name) => {
    const texts = new Set(histories.flatMap(({ tables }) => tables.at(name, elapsed)?.text ?? []));
    // A table that no engine reads, or has read yet, is as the scenario gives it.
    if (texts.size === 0) texts.add(plannedTexts.get(name) ?? "");
    return [...texts].map((text) => ({ name, text }));
  });
}

function listingAt(timeline: Timeline, elapsed: number): ListedLine[] {
  const lines = new Map<string, ListedLine>();
  for (const { name, text } of textsAt(timeline, elapsed)) {
    for (const origin of origins(name, text)) {
      if (isComment(origin.text)) continue;
      const line = isAssignment(origin.text) ? undefined : timeline.matcher.findLine(name, origin);
      const job = line && { line, history: timeline.lines.get(line) };
      lines.set(`${name} ${lineKey(origin)}`, { table: name, text: origin.text, ...job });
    }
  }
  return [...lines.values()];
}

export interface ShownEntry {
  /** Empty if there is only one table. */
  readonly owner: string;
  readonly text: string;
  readonly isJob: boolean;
  /** One for each engine, or one for all if they are the same. */
  readonly standings: readonly Span[];
  /** The rows that the line's text is wrapped over. */
  readonly textRows: number;
  /** Whether the standings are on the line's own row. */
  readonly isBeside: boolean;
}

export interface EntryPage {
  readonly entries: readonly ShownEntry[];
  readonly leftOut: number;
}

/** The columns before a line, and between it and what stands beside it. */
export const MARGIN = 1;
export const GAP = 2;

/** Only this many lines are looked at closely, so that a huge table costs little more to draw. */
const LINES_EXAMINED = 100;

function heightOf({ textRows, isBeside }: ShownEntry): number {
  return isBeside ? textRows : textRows + 1;
}

function totalHeight(entries: readonly ShownEntry[]): number {
  return entries.reduce((sum, entry) => sum + heightOf(entry), 0);
}

/** The same entry in a single row, whatever is cut short. */
function squeezed(entry: ShownEntry): ShownEntry {
  return { ...entry, textRows: 1, isBeside: true };
}

export class Entries {
  readonly lines: readonly ListedLine[];
  private readonly engines: readonly number[];
  private readonly viewpoint: Viewpoint;
  private readonly hasOwners: boolean;
  private readonly isReady: boolean;
  private readonly width: number;

  constructor({ view, width }: PanelPlace) {
    const { session } = view;
    const { timeline, cursor } = session;
    const all = listingAt(timeline.found, cursor.elapsed);
    this.engines = pageOfEngines(session.active, enginesAcross(width), view.focus);
    this.lines = all.filter(({ text }) => isAbout(text, view.about));
    this.viewpoint = { timeline: timeline.found, present: presentOf(session) };
    this.hasOwners = all.some(({ table }) => table !== all[0]?.table);
    this.isReady = timeline.knows(cursor.elapsed);
    this.width = width;
  }

  /** For a large table it is only a lower bound. */
  get rowsNeeded(): number {
    const { lines } = this;
    if (lines.length > LINES_EXAMINED) return lines.length;
    return Math.max(1, totalHeight(lines.map((line) => this.entryOf(line))));
  }

  /** All the lines if they fit. Otherwise the jobs alone, then one row a job, then a page. */
  fit(height: number, page: number): EntryPage {
    const { lines } = this;
    const jobs = lines.filter(({ line }) => line);
    if (lines.length <= height) {
      const entries = lines.map((line) => this.entryOf(line));
      if (totalHeight(entries) <= height) return { entries, leftOut: 0 };
      return { entries: this.squeeze(entries, height), leftOut: 0 };
    }
    // The last row says how many lines are left out.
    const room = Math.max(1, height - 1);
    const lastPage = Math.max(0, Math.ceil(jobs.length / room) - 1);
    const first = Math.max(0, Math.min(page, lastPage)) * room;
    const shown = this.troubledFirst(jobs).slice(first, first + room);
    const entries = shown.map((line) => this.entryOf(line));
    return { entries: this.squeeze(entries, room), leftOut: lines.length - entries.length };
  }

  /** Squeezes entries from the last upwards, until they fit. */
  private squeeze(entries: readonly ShownEntry[], height: number): ShownEntry[] {
    const fitted = [...entries];
    for (let index = fitted.length - 1; index >= 0 && totalHeight(fitted) > height; index--) {
      fitted[index] = squeezed(fitted[index] as ShownEntry);
    }
    return fitted;
  }

  private troubledFirst(jobs: readonly ListedLine[]): ListedLine[] {
    const troubled: ListedLine[] = [];
    const others: ListedLine[] = [];
    for (const job of jobs) {
      if (this.isTroubled(job)) troubled.push(job);
      else others.push(job);
    }
    return troubled.concat(others);
  }

  private isTroubled({ history }: ListedLine): boolean {
    if (!history || !this.isReady) return false;
    const { viewpoint, engines } = this;
    if (history.remarkable?.countBefore(viewpoint.present.elapsed)) return true;
    if (!this.hasRefusals(history.line.table)) return false;
    return engines.some((engine) => {
      const refusal = refusalAt(viewpoint, history, engine);
      return refusal !== undefined && refusal !== NOT_READ;
    });
  }

  /** Whether any engine finds fault with a table. */
  private hasRefusals(table: string): boolean {
    const { timeline, present } = this.viewpoint;
    return timeline.histories.some(({ tables }) => {
      const parsed = tables.at(table, present.elapsed)?.parsed;
      return parsed !== undefined && (parsed.problem !== undefined || parsed.rejected.size > 0);
    });
  }

  private standingsOf({ history }: ListedLine): Span[] {
    if (!history || !this.isReady) return [];
    const all = this.engines.map((engine) => standingOf(this.viewpoint, history, engine));
    return all.every(({ text }) => text === all[0]?.text) ? all.slice(0, 1) : all;
  }

  private entryOf(listed: ListedLine): ShownEntry {
    const owner = this.hasOwners ? visible(`${listed.table}: `) : "";
    const text = visible(listed.text);
    const standings = this.standingsOf(listed);
    const room = this.width - MARGIN;
    const textWidth = widthOf(owner + text);
    const together = textWidth + GAP + widthOf(standings[0]?.text ?? "");
    const isBeside = standings.length === 0 || (standings.length === 1 && together <= room);
    const textRows = Math.ceil(textWidth / room);
    return { owner, text, isJob: listed.line !== undefined, standings, textRows, isBeside };
  }
}
