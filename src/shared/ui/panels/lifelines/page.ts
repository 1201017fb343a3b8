/** Chooses the rows and the processes that a panel of some size is to show. */
import type { Detail } from "../../../course/panels.ts";
import { eventsIn, isInvolved, type Life, type LifeEvent } from "../../../replay/life-events.ts";
import type { ProcessView } from "../../../replay/recorded-second.ts";
import { type StageView, shows } from "../../state/view.ts";
import type { PanelPlace } from "../panel.ts";
import { actorsIn, type Columns, columnsOf, lifelinesOf } from "./columns.ts";
import { type LifelineRow, rowsOf } from "./rows.ts";

/** All that could be shown. */
export interface Story {
  readonly rows: readonly LifelineRow[];
  /** How many of the last rows a page is to hold. A lesson's `between` leaves out earlier ones. */
  readonly rowsWanted: number;
  /** The processes that there are now, without init. */
  readonly present: readonly ProcessView[];
  /** Whether there were earlier events than are remembered. */
  readonly isPartial: boolean;
}

export interface StoryPage {
  /** The story's rows that it has: `from <= index < until`. */
  readonly from: number;
  readonly until: number;
  readonly columns: Columns;
  /** How many processes that do nothing on this page there is no room for. */
  readonly leftOut: number;
}

export interface PageSize {
  readonly height: number;
  /** How many columns can be squeezed in, and how many leave room for names and words. */
  readonly most: number;
  readonly fair: number;
}

/** The share of the width that the words of one row may take. */
const WORDS_SHARE = 0.38;

/** The process that an event is of, and the sender if it is a signal. */
function livesIn({ life, action }: LifeEvent): Life[] {
  return action.kind === "signal" && action.sender ? [life, action.sender] : [life];
}

/** The kinds of event that a lesson's page may leave out. */
const DETAIL_OF: Partial<Record<LifeEvent["action"]["kind"], Detail>> = {
  setsid: "sessions",
  setuid: "users",
  signal: "signals",
  write: "pipes",
  read: "pipes",
  close: "pipes",
  "end of file": "pipes",
};

function isShown({ action }: LifeEvent, view: StageView): boolean {
  const detail = DETAIL_OF[action.kind];
  return detail === undefined || shows(view, detail);
}

export function storyAt({ view, atCursor, width }: PanelPlace): Story {
  const { snapshot, elapsed } = atCursor;
  const events = eventsIn(snapshot.past);
  const isWanted = (life: Life): boolean => isInvolved(life, view.about, elapsed);
  const wanted = events.filter((event) => isShown(event, view) && livesIn(event).every(isWanted));
  const rows = rowsOf(wanted, width * WORDS_SHARE);
  const since = view.setup?.window?.from ?? 0;
  return {
    rows,
    rowsWanted: rows.filter(({ events }) => events[0].elapsed >= since).length || rows.length,
    present: snapshot.processes.slice(1).filter(({ life }) => isWanted(life)),
    isPartial: (events[0]?.number ?? 0) > 0,
  };
}

/** The processes that live all through a page without doing anything, the daemon first. */
function bystanders(story: Story, page: readonly LifelineRow[], until: number): Life[] {
  const start = page[0]?.events[0].number ?? Infinity;
  const actors = actorsIn(page);
  const later = actorsIn(story.rows.slice(until));
  return [...new Set([...story.present.map(({ life }) => life), ...later])]
    .filter((life) => life.born < start && !actors.has(life))
    .toSorted((a, b) => Number(b.isDaemon) - Number(a.isDaemon) || a.born - b.born);
}

/** The most rows before `until` that fit the height, and whose processes fit the columns. */
function startOfPage(
  rows: readonly LifelineRow[],
  until: number,
  height: number,
  most: number,
): number {
  let from = Math.max(0, until - height);
  for (; from < until - 1; from++) {
    const page = rows.slice(from, until);
    if (columnsOf(lifelinesOf(actorsIn(page), page), page, most).length <= most) break;
  }
  return from;
}

/** The page that is `back` pages before the latest. */
export function pageOfStory(
  story: Story,
  back: number,
  { height, most, fair }: PageSize,
): StoryPage {
  let until = story.rows.length;
  let from = startOfPage(story.rows, until, height, most);
  for (let turned = 0; turned < back && from > 0; turned++) {
    // The first page is filled up with rows of the second, as far as the columns allow.
    const earliest = from;
    until = Math.min(Math.max(from, height), until - 1);
    from = startOfPage(story.rows, until, height, most);
    while (from > 0 && until > earliest) {
      until--;
      from = startOfPage(story.rows, until, height, most);
    }
  }

  const rows = story.rows.slice(from, until);
  const actors = actorsIn(rows);
  const idle = bystanders(story, rows, until);
  const fewest = columnsOf(lifelinesOf(actors, rows), rows, 0).length;
  // Only the daemon is worth making others share a column for.
  const forDaemon = idle[0]?.isDaemon && fewest < most ? 1 : 0;
  const shown = idle.slice(0, Math.max(forDaemon, fair - actors.size));
  const columns = columnsOf(lifelinesOf([...actors, ...shown], rows), rows, fair);
  return { from, until, columns, leftOut: idle.length - shown.length };
}
