/** The daemon's three times and the real clock on one ruler, and what their distance means. */
import {
  bestRows,
  type CallStack,
  type CopiedState,
  cell,
  type DrawingRow,
  fittingRow,
  fittingText,
  HOUR,
  labelled,
  leadCell,
  narrowText,
  type RankedRow,
  rowWidth,
  sourceFile,
  type WallClock,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { asEntry, asJob } from "../../vixie/explain/objects.ts";
import { copyQueue, drawQueue, type SeenQueue } from "../../vixie/explain/queue.ts";
import type { time_min, Virtual } from "../cron.ts";
import { FIXED, is_chosen, WILD } from "../entry.ts";
import { type ClockUnit, clocksOf, wallMinute } from "./clocks.ts";
import { type BandName, bandName, Ruler } from "./ruler.ts";

/** A change of the zone's offset is pointed out for this long. */
const RECENTLY = 2 * HOUR;
/** Below this width, a pointer's label has no room for its unit. */
const ROOM_FOR_UNITS = 48;

/** What the daemon does in each band, at length and in short. */
const CONSEQUENCES: Readonly<Record<BandName, readonly string[]>> = {
  usual: ["An ordinary minute: every job that matches is queued.", "An ordinary minute."],
  small: ["A small jump: each missed minute is replayed in full.", "Each minute is replayed."],
  medium: [
    "A medium jump: fixed jobs are made up, and wildcard jobs are not.",
    "Only fixed jobs are made up.",
  ],
  negative: [
    "This minute has been done: wildcard jobs run, and fixed jobs are held back.",
    "Only wildcard jobs run.",
  ],
  large: [
    "A large jump: the daemon starts afresh, and makes up nothing.",
    "It starts afresh from now.",
  ],
};

const jumpFile = sourceFile("openbsd/time_jump.ts");

interface Seen extends Pick<Virtual, "virtualTime" | "timeRunning" | "clockTime" | "wakeup_kind"> {
  /** The distance that is being dealt with. There is none while the times agree. */
  readonly timeDiff: number | undefined;
  readonly unit: ClockUnit;
  /** The seconds that the daemon adds to universal time. */
  readonly added: number;
  /** The entry that the code is dealing with. */
  readonly e: Entry | undefined;
  readonly queue: SeenQueue;
  readonly clock: WallClock;
}

/** What `set_time` would give now. */
function presentMinute({ clock, added }: Seen): time_min {
  return Math.floor((clock.now + added) / 60);
}

function zoneOffset({ clock }: Seen, ago = 0): number {
  return clock.localtime(clock.now - ago).tm_gmtoff;
}

/** Whether the zone is, or lately was, at a distance from universal time. */
function hasOffset(seen: Seen): boolean {
  return zoneOffset(seen) !== 0 || zoneOffset(seen, RECENTLY) !== 0;
}

function formatOffset(seconds: number, clock: WallClock): string {
  if (seconds === 0) return "+0h";
  return (seconds > 0 ? "+" : "") + clock.formatDuration(seconds);
}

/** The ruler's 0: where virtualTime stood when the distance was measured. */
function zeroOf({ timeRunning, timeDiff = 0 }: Seen): time_min {
  return timeRunning - timeDiff;
}

function drawSubtraction(seen: Seen, label: string, width: number): DrawingRow {
  const { timeDiff, timeRunning, clock, wakeup_kind } = seen;
  if (timeDiff === undefined) return [cell("virtualTime is up to date", "dim")];
  const operands = `${clock.formatMinute(timeRunning)} - ${clock.formatMinute(zeroOf(seen))}`;
  const sum = [cell(`${label} `, "dim"), cell(`${operands} = `), cell(`${timeDiff}`, "strong")];
  const name = cell(`, ${bandName(timeDiff, wakeup_kind)}`);
  return fittingRow(width, [[...sum, name], sum, labelled(label, `${timeDiff}`, "strong")]);
}

/** How the daemon's minutes come from universal time: with the zone's offset, or without. */
function drawZone(seen: Seen, width: number): DrawingRow {
  const { clock, unit, added } = seen;
  const offset = formatOffset(zoneOffset(seen), clock);
  const before = formatOffset(zoneOffset(seen, RECENTLY), clock);
  const zone = before === offset ? offset : `${before}→${offset}`;
  const universal = `${clock.formatMinute(Math.floor(clock.now / 60))} UTC`;
  const local = clock.formatMinute(presentMinute(seen));
  const sum = `${universal} ${formatOffset(added, clock)} = ${local}`;
  const wall = clock.formatMinute(clock.minuteOf(clock.now));
  const wordings =
    unit === "wall"
      ? [`is added before comparing: ${sum}`, `is added: ${sum}`, `is added: ${local}`]
      : [`is not added: ${universal} is compared, not ${wall}`, "is not added: UTC"];
  const label = labelled("zone", `${zone} `, "strong");
  return [...label, cell(fittingText(width - rowWidth(label), wordings))];
}

function drawKind(e: Entry | undefined, width: number): DrawingRow {
  if (!e) return [cell("no line is being tested", "dim")];
  const kind = is_chosen(e, WILD) ? WILD : FIXED;
  const label = labelled(`line ${e.origin.line}`, `${kind}: `, "strong");
  return [...label, cell(narrowText(e.origin.text, width - rowWidth(label)))];
}

function drawPicture(seen: Seen, width: number, height: number, isBare = false): DrawingRow[] {
  const { virtualTime, timeRunning, clockTime, clock, queue, e } = seen;
  const ruler = new Ruler(seen.wakeup_kind, width);
  const [names = [], limits = []] = ruler.drawBands(seen.timeDiff);
  const isUniversal = seen.unit === "minutes" && hasOffset(seen);
  const suffix = isUniversal && width >= ROOM_FOR_UNITS ? " UTC" : "";
  const pointer = (name: string, minutes: time_min, isKey: boolean): DrawingRow => {
    const label = `${name} ${clock.formatMinute(minutes)}${suffix}`;
    return ruler.drawPointer(minutes - zeroOf(seen), label, isKey ? "strong" : "plain");
  };
  const zone = hasOffset(seen) ? [{ rank: 3, row: drawZone(seen, width) }] : [];
  const otherClocks = [
    { rank: 7, row: pointer("clockTime", clockTime, false) },
    { rank: 6, row: pointer("the clock", presentMinute(seen), false) },
  ];
  const rows: RankedRow[] = [
    { rank: 1, row: names },
    { rank: 1, row: limits },
    { rank: 1, row: pointer(isBare ? "last done" : "virtualTime", virtualTime, true) },
    { rank: 1, row: pointer(isBare ? "woke at" : "timeRunning", timeRunning, true) },
    ...(isBare ? [] : otherClocks),
    { rank: 2, row: drawSubtraction(seen, isBare ? "jump in minutes" : "timeDiff", width) },
    ...zone,
  ];
  if (!isBare) rows.push({ rank: 4, row: drawQueue(queue, width) });
  if (e || !isBare) rows.push({ rank: 5, row: drawKind(e, width) });
  return bestRows(rows, height);
}

function drawSummary(seen: Seen, width: number, height: number): DrawingRow[] {
  const { virtualTime, clockTime, unit, clock, queue } = seen;
  const hasLongNames = width >= "virtualTime 01:55".length;
  const face = (minutes: time_min): string => clock.formatMinute(wallMinute(minutes, unit, clock));
  const virtual = labelled(hasLongNames ? "virtualTime" : "virtual", face(virtualTime), "strong");
  // One minute behind is no lag: that is where the daemon stands whenever it wakes.
  const distance = virtualTime - presentMinute(seen);
  const lead = distance === -1 ? 0 : distance;
  const rows: RankedRow[] = [
    { rank: 1, row: virtual },
    { rank: 3, row: labelled(hasLongNames ? "clockTime  " : "clock  ", face(clockTime)) },
    { rank: lead === 0 ? 5 : 2, row: [leadCell(lead)] },
    { rank: 4, row: drawQueue(queue, width) },
  ];
  if (unit === "wall") {
    rows.push({ rank: 6, row: labelled("zone", formatOffset(seen.added, clock)) });
  }
  return bestRows(rows, height);
}

function captionsOf({ timeDiff, wakeup_kind }: Seen): readonly string[] {
  if (timeDiff !== undefined) return CONSEQUENCES[bandName(timeDiff, wakeup_kind)];
  return [
    "On waking, the minutes from virtualTime to the clock choose what is done.",
    "The gap chooses what is done.",
  ];
}

/** `added` is the seconds that the daemon adds to universal time to get its minutes. */
export function drawClocks(stack: CallStack, unit: ClockUnit, added = 0): CopiedState | undefined {
  const cron = clocksOf(stack);
  if (!cron || cron.virtualTime === 0) return undefined;
  const { virtualTime, timeRunning, clockTime, wakeup_kind } = cron;
  // While a jump is handled, virtualTime moves, but the distance that was measured still counts.
  const distance = timeRunning === virtualTime ? undefined : timeRunning - virtualTime;
  const { timeDiff = distance } = jumpFile.variables(stack, "time_jump");
  const entry = stack.innermost((value) => asEntry(value) ?? asJob(value)?.e);
  const copy = {
    virtualTime,
    timeRunning,
    clockTime,
    wakeup_kind,
    timeDiff,
    unit,
    added,
    // An entry has no command until it is fully parsed, and its flags may change until then.
    e: entry?.cmd ? entry : undefined,
    queue: copyQueue(stack),
  };
  return (clock) => {
    const seen: Seen = { ...copy, clock };
    return {
      title: "the clocks",
      captions: () => captionsOf(seen),
      picture: (width, height, isBare) => drawPicture(seen, width, height, isBare),
      summary: (width, height) => drawSummary(seen, width, height),
    };
  };
}
