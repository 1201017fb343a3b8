import type {
  Drawing,
  DrawingCell,
  Guide,
  Remark,
  SchedulingDecision,
  Scope,
  Tm,
  Unit,
} from "../../shared/unix.ts";
import type { Entry } from "../../vixie/entry.ts";
import { captureQueue } from "../../vixie/explain/drawing.ts";
import { remarks, guide as vixieGuide } from "../../vixie/explain/guide.ts";
import { is_chosen, type JobKinds, WILD } from "../entry.ts";
import type { WakeupKind } from "../time_jump.ts";

/** Turns one of the three clocks into a wall-clock minute. */
type Wall = (v: Scope, minutes: number) => number;

const MEANINGS: Readonly<Record<WakeupKind, string>> = {
  small: "a late wake-up, so every job runs for each minute missed",
  medium:
    "a medium jump, so fixed jobs run for each minute jumped over, and wildcard jobs only for now",
  negative: "a step back, so only wildcard jobs run until the clock is past virtualTime",
  large: "a large jump, so virtualTime jumps too, and the minutes between are forgotten",
};

const kindOf = (v: Scope, timeDiff: number): WakeupKind =>
  v.get<(timeDiff: number) => WakeupKind>("wakeup_kind")?.(timeDiff) ?? "small";

const isChosen = (v: Scope): boolean => is_chosen(v.get("e") as Entry, v.get("jobs") as JobKinds);

export const choosing: Omit<Remark, "at"> = {
  say(v) {
    if (isChosen(v)) return `line ${v.get<Entry>("e")?.origin.line} matches, and is queued`;
    return v.get("jobs") === WILD
      ? "the line is a fixed-time job, and is held back until the clock has passed virtualTime"
      : "the line is a wildcard job, and those are not made up after a jump of over five minutes";
  },
  turn(v) {
    // Going forward, fixed jobs are left out of the wildcard pass only because their own comes next.
    const isAhead = v.number("virtualTime") >= v.number("timeRunning");
    if (isChosen(v) || (v.get("jobs") === WILD && !isAhead)) return undefined;
    const minute = v.get<Tm>("tm")?.tm_minutes ?? 0;
    const cause = v.get("jobs") === WILD ? "held-back" : "skipped";
    return { cause, from: minute, to: minute, origin: v.get<Entry>("e")?.origin };
  },
};

function clockRemarks(wall: Wall): Remark[] {
  const clocks = (v: Scope): [number, number] => [
    wall(v, v.number("virtualTime")),
    wall(v, v.number("timeRunning")),
  ];
  const verdict = (v: Scope): string => {
    const timeDiff = v.number("timeDiff");
    return `timeDiff is ${timeDiff}: ${timeDiff === 1 ? "an ordinary minute" : MEANINGS[kindOf(v, timeDiff)]}`;
  };
  return [
    { at: ["daemon", "if (timeDiff === 1)"], say: verdict },
    { at: ["daemon", "yield* time_jump"], say: verdict },
    {
      at: ["time_jump", "switch"],
      say: verdict,
      turn(v): SchedulingDecision {
        const [virtual, running] = clocks(v);
        const kind = kindOf(v, v.number("timeDiff"));
        if (kind === "negative") return { cause: "repeated", from: running, to: running };
        if (kind !== "large") return { cause: "behind", from: virtual + 1, to: running };
        return {
          cause: "resynced",
          from: Math.min(virtual + 1, running),
          to: Math.max(virtual, running - 1),
        };
      },
    },
    { at: ["queue_matches", "if (is_chosen"], ...choosing },
  ];
}

const REGIONS: readonly {
  readonly kind: WakeupKind | "usual";
  readonly range: string;
  readonly from: number;
  readonly to: number;
}[] = [
  { kind: "large", range: "-180", from: -360, to: -180 },
  { kind: "negative", range: "0", from: -179, to: 0 },
  { kind: "usual", range: "1", from: 1, to: 1 },
  { kind: "small", range: "5", from: 2, to: 5 },
  { kind: "medium", range: "180", from: 6, to: 180 },
  { kind: "large", range: "", from: 181, to: 360 },
];

/** The three clocks on a line that is centred on virtualTime, and stretched so that every region shows. */
function drawClocks(wall: Wall): (scope: Scope) => Drawing {
  return (scope) => {
    const [virtual, running, clock] = ["virtualTime", "timeRunning", "clockTime"].map((name) =>
      scope.number(name),
    ) as [number, number, number];
    const queue = captureQueue(scope);
    const face = (minutes: number): string => scope.minute(wall(scope, minutes));
    return (width) => {
      if (!virtual) return [queue()];
      const size = Math.max(9, Math.min(14, Math.floor(width / REGIONS.length)));
      const column = (minutes: number): number => {
        const diff = Math.max(-360, Math.min(360, minutes - virtual));
        const index = REGIONS.findIndex(({ to }) => diff <= to);
        const { from, to } = REGIONS[index] ?? { from: 0, to: 0 };
        return (
          index * size +
          Math.round(from === to ? size / 2 - 1 : ((diff - from) / (to - from)) * (size - 2))
        );
      };
      const focus = column(running);
      const line = REGIONS.map(({ kind }, index): DrawingCell => {
        const here = Math.floor(focus / size) === index && running !== virtual;
        return {
          text: `${(here ? kind.toUpperCase() : kind).padEnd(size - 1, "─").slice(0, size - 1)}┤`,
          tone: here ? "marked" : "dim",
        };
      });
      const pointer = (
        name: string,
        minutes: number,
      ): { label: string; cells: DrawingCell[]; focus: number } => ({
        label: `${name} ${face(minutes)}`,
        cells: [
          {
            text: `${" ".repeat(column(minutes))}▲${minutes === virtual ? "" : ` ${minutes > virtual ? "+" : ""}${minutes - virtual}`}`,
            tone: "strong",
          },
        ],
        focus,
      });
      return [
        {
          label: "timeDiff",
          cells: REGIONS.map(({ range }) => ({ text: range.padStart(size), tone: "dim" })),
          focus,
        },
        { label: "", cells: line, focus },
        pointer("virtual", virtual),
        pointer("running", running),
        pointer("clock  ", clock),
        queue(),
      ];
    };
  };
}

/** The guide of a virtual-time engine whose clocks count in this unit. */
export function virtualGuide(unit: Extract<Unit, "minutes" | "wall">): Guide {
  const wall: Wall = (v, minutes) =>
    unit === "wall" ? minutes : v.localtime(minutes * 60).tm_minutes;
  const clocks = Object.fromEntries(
    ["virtualTime", "timeRunning", "clockTime", "vtime", "target"].map((name) => [name, unit]),
  );
  return {
    files: ["openbsd/cron.ts", "openbsd/time_jump.ts", "openbsd/entry.ts", "openbsd/link.ts"],
    drops: ["vixie/cron.ts"],
    watch: ["virtualTime", "timeRunning", "clockTime", "queue"],
    units: {
      ...vixieGuide.units,
      ...clocks,
      GMToff: "seconds",
      oldGMToff: "seconds",
      vGMToff: "seconds",
    },
    remarks: [...remarks, ...clockRemarks(wall)],
    places: vixieGuide.places,
    draw: drawClocks(wall),
  };
}

/** Where the guide of an engine that counts local minutes starts from. */
export const localGuide: Guide = {
  ...virtualGuide("wall"),
  drops: [],
  watch: ["virtualTime", "timeRunning", "GMToff", "queue"],
};

export const COMMON_FILES = "env words orphans reboot mail log"
  .split(" ")
  .map((name) => `openbsd/successors/${name}.ts`);
