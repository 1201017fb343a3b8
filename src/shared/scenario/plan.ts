/** Turns a scenario, as it was written, into a plan that any engine can be put through. */
import { InputError, within } from "../errors.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import type { time_t } from "../time/calendar.ts";
import type { Zone } from "../time/zone.ts";
import { checkInputSize } from "./input-size.ts";
import { parseInstant } from "./parse-date.ts";
import { planAccounts, requireAccount } from "./plan-accounts.ts";
import { planLength } from "./plan-durations.ts";
import { type PlannedEvent, planEvent } from "./plan-events.ts";
import { type PlannedFile, planFiles } from "./plan-files.ts";
import { planZone } from "./plan-zone.ts";
import { checkShape } from "./schema.ts";
import type { Scenario } from "./types.ts";

/** A scenario with every name looked up, every time in seconds, and every limit checked. */
export interface Plan {
  /** The scenario as it was written. */
  readonly scenario: Scenario;
  readonly zone: Zone;
  readonly start: time_t;
  readonly duration: number;
  readonly accounts: readonly Passwd[];
  readonly crontabs: readonly { readonly pw: Passwd; readonly text: string }[];
  readonly files: readonly PlannedFile[];
  /** In time order, and in the scenario's order within a second. */
  readonly events: readonly PlannedEvent[];
  /** The seconds by which jobs may set the clock, or tables delay runs, once a run has shown it. */
  readonly movedByTables?: number;
  /** For a crontab that was read for a question: the local minute that is asked about. */
  readonly askedMinute?: number;
}

/** Throws an InputError, with a path into the scenario, for the first thing that is wrong. */
export function planScenario(input: unknown): Plan {
  const scenario = checkShape(input);
  const zone = within(["zone"], () => planZone(scenario.zone));
  const start = within(["start"], () => parseInstant(scenario.start, zone));
  const duration = within(["duration"], () => planLength(scenario.duration));
  if (duration === 0) throw new InputError("a run must last at least a second", ["duration"]);

  const accounts = planAccounts(scenario);
  const crontabs = Object.entries(scenario.crontabs ?? {}).map(([name, text]) => ({
    pw: requireAccount(accounts, name),
    text,
  }));
  const files = planFiles(scenario, accounts);
  const events = (scenario.events ?? []).map((event, index) =>
    within(["events", index], () => planEvent(event, accounts)),
  );

  const eventsWithText = events.filter((event) => "text" in event);
  const texts = [...crontabs, ...files, ...eventsWithText].map(({ text }) => text ?? "");
  checkInputSize(texts, "the scenario's text");

  return {
    scenario,
    zone,
    start,
    duration,
    accounts: [...accounts.values()],
    crontabs,
    files,
    events: events.toSorted((a, b) => a.after - b.after),
  };
}

/** The same plan, with a program's processes taking their turns in this order from the start. */
export function withSchedule(plan: Plan, schedule: string | undefined): Plan {
  if (schedule === undefined) return plan;
  const events = [...(plan.scenario.events ?? []), { after: "0s", schedule }];
  return planScenario({ ...plan.scenario, events });
}
