/**
 * Small scenarios from a seed. A seed must give the same one in every release, so nothing here may change its draws,
 * and daylight saving uses a zone of the scenario's own. A test pins the first two hundred.
 */
import { hashText, seededRandom } from "../libc/random.ts";
import { two } from "../libc/strftime.ts";
import type { Scenario } from "../scenario/types.ts";

export const TOPICS = [
  "forward",
  "back",
  "stall",
  "reboot",
  "reload",
  "days",
  "syntax",
  "dst",
] as const;
export type Topic = (typeof TOPICS)[number];

const NAMES = ["backup", "report", "rotate", "sync", "purge", "index"];

interface Dice {
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** What a topic adds to a run that starts at half a minute past `hour`, on a day in January 2001. */
type Recipe = (
  dice: Dice,
  hour: number,
  day: number,
) => Partial<Scenario> & { readonly times: readonly string[] };

const RECIPES: Readonly<Record<Topic, Recipe>> = {
  forward({ between, pick }, hour) {
    const [at, by] = [between(2, 6), pick([4, 9, 25, 40])];
    return {
      duration: "20m",
      events: [{ after: `${at}m`, clock: `+${by}m` }],
      times: [
        `${at + between(2, by)} ${hour} * * *`,
        `${pick(["0,10,20,30,40,50", "0,15,30,45"])} * * * *`,
      ],
    };
  },
  back({ between, pick }, hour) {
    const [at, by] = [between(26, 32), pick([8, 15, 20])];
    return {
      duration: `${at + by + 5}m`,
      events: [{ after: `${at}m`, clock: `-${by}m` }],
      times: [`${at - between(1, by - 2)} ${hour} * * *`, "0,15,25,45 * * * *"],
    };
  },
  stall({ between, pick }, hour) {
    const [at, length] = [between(2, 4), pick([4, 5, 9, 14])];
    return {
      duration: "25m",
      events: [{ after: `${at}m`, stall: `${length}m` }],
      times: [`${at + 1},${at + 3} ${pick(["*", String(hour)])} * * *`, `${at + 2} ${hour} * * *`],
    };
  },
  reboot({ between }, hour) {
    const at = between(3, 9);
    return {
      duration: "15m",
      events: [{ after: `${at * 60 - between(15, 25)}s`, reboot: `${between(5, 20)}s` }],
      times: [`${at} ${hour} * * *`, `${at + 1} * * * *`],
    };
  },
  reload({ between, pick }, hour) {
    const at = between(3, 20);
    const change = {
      user: "root",
      text: `${at + pick([1, 2, 5])},${between(33, 38)} ${hour} * * * fresh\n`,
    };
    return {
      duration: "40m",
      events: [{ after: `${at}m`, ...pick([{ install: change }, { edit: change }]) }],
      times: [`${at + between(1, 6)} ${hour} * * *`],
    };
  },
  days({ between, pick }, hour, day) {
    return {
      duration: "3d",
      times: [
        `30 ${hour} ${day + between(0, 2)} * ${(day + between(0, 2)) % 7}`,
        `45 ${hour} ${pick(["*/2", "1-31", "*"])} * ${(day + 1) % 7}`,
      ],
    };
  },
  syntax({ pick }, hour) {
    return {
      duration: "1h",
      times: [
        `${pick(["*/25", "10/20", "58-2", "5,20-22"])} ${hour} * * *`,
        pick(["@hourly", `30 ${hour} * jan *`, `40 ${hour} * * 1-7`]),
      ],
    };
  },
  dst({ between, pick }, hour, day) {
    const [offset, summer] = pick([
      ["+01:00", "+02:00"],
      ["+02:00", "+01:00"],
    ] as const);
    const forward = summer > offset;
    const at = `2001-01-${two(day)}T${two(hour + 1)}:00:00${offset}`;
    const zone = { offset, changes: [{ at, offset: summer, dst: forward }] };
    const start = `2001-01-${two(day)}T${two(hour)}:00:30${offset}`;
    return {
      zone,
      start,
      duration: "2h",
      times: [`${between(5, 55)} ${forward ? hour + 1 : hour} * * *`, `${between(5, 55)} * * * *`],
    };
  },
};

/** The problem for a seed. Without a topic, the seed chooses one. */
export function makeProblem(
  seed: string,
  topic?: Topic,
): { readonly topic: Topic; readonly scenario: Scenario } {
  const random = seededRandom(hashText(seed));
  const between = (low: number, high: number): number =>
    low + Math.floor(random() * (high - low + 1));
  const pick = <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)] as Item;
  const drawn = pick(TOPICS);
  const [hour, day, first] = [between(1, 20), between(8, 25), between(0, NAMES.length - 1)];
  const { times, ...rest } = RECIPES[topic ?? drawn]({ between, pick }, hour, day);
  const root = times
    .map((time, index) => `${time} ${NAMES[(first + index) % NAMES.length]}\n`)
    .join("");
  return {
    topic: topic ?? drawn,
    scenario: {
      start: `2001-01-${two(day)}T${two(hour)}:00:30`,
      duration: "1h",
      crontabs: { root },
      ...rest,
    },
  };
}
