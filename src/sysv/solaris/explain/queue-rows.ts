/** A queue as a row of places: `queue c  [backup][report]  2 of 2, full`. */
import {
  cell,
  commandLabel,
  type DrawingCell,
  type DrawingRow,
  fittingRow,
} from "../../../shared/unix.ts";
import type { SeenQueue } from "./seen-cron.ts";

const LONGEST_NAME = 12;
/** The free places of a queue with a higher limit than this are counted, and not drawn. */
const MOST_PLACES = 8;
const FREE_PLACE = cell("[    ]", "dim");

export function isFull({ taken, limit }: SeenQueue): boolean {
  return taken >= limit;
}

export function hasFewPlaces({ limit }: SeenQueue): boolean {
  return limit <= MOST_PLACES;
}

function countCell(queue: SeenQueue): DrawingCell {
  const count = `${queue.taken} of ${queue.limit}`;
  return isFull(queue) ? cell(`${count}, full`, "bad") : cell(count);
}

/** The ways to draw the places, from long to short. */
function placeForms({ jobs, taken, limit }: SeenQueue): DrawingRow[] {
  const places = jobs.map((name) => cell(`[${commandLabel(name, LONGEST_NAME)}]`, "good"));
  const forms = places.map((_, dropped) => {
    const shown = places.slice(0, places.length - dropped);
    return shown.length < taken ? [...shown, cell(`+${taken - shown.length}`, "dim")] : shown;
  });
  if (limit > MOST_PLACES || taken >= limit) return forms;
  const free = Array.from({ length: limit - taken }, () => FREE_PLACE);
  return [[...places, ...free], ...forms];
}

/** The count alone, for a narrow column. */
export function shortQueueRow(queue: SeenQueue, width: number): DrawingRow {
  const label = cell(`queue ${queue.letter} `, "dim");
  const count = countCell(queue);
  return fittingRow(width, [
    [label, count],
    [label, cell(`${queue.taken}/${queue.limit}`, count.tone)],
    [label, cell(`${queue.taken}`, count.tone)],
  ]);
}

export function queueRow(queue: SeenQueue, hasReadLimits: boolean, width: number): DrawingRow {
  const label = cell(`queue ${queue.letter}  `, "dim");
  const count = countCell(queue);
  const forms = placeForms(queue).map((places) => [label, ...places, cell("  "), count]);
  // The daemon first reads its limits when it takes up its first event.
  if (!hasReadLimits) forms.push([label, count, cell("  queuedefs is not read yet", "dim")]);
  return fittingRow(width, [...forms, [label, count], shortQueueRow(queue, width)]);
}
