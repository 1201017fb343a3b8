/** A scenario's events: what is done to the machine, and when. */

import { InputError, unknown, within } from "../errors.ts";
import { type Passwd, SIGNALS } from "../kernel/syscalls.ts";
import { parseSchedule, type Turns } from "../programs/schedule.ts";
import type { Zone } from "../time/zone.ts";
import { signalNumber } from "../userland/commands/kill.ts";
import { type AccountsByName, requireAccount } from "./plan-accounts.ts";
import { EVENT_LIMIT, planClockStep, planLength } from "./plan-durations.ts";
import { planPath } from "./plan-files.ts";
import { planZone } from "./plan-zone.ts";
import { EVENT_KINDS } from "./schema.ts";
import type { ScenarioEvent } from "./types.ts";

/** One thing that a scenario does to the machine. A `text` of null removes the table or file. */
export type PlannedIntervention =
  | {
      readonly kind: "clock" | "stall" | "reboot" | "restart" | "suspend" | "nofork";
      readonly seconds: number;
    }
  | { readonly kind: "zone"; readonly zone: Zone }
  | { readonly kind: "schedule"; readonly turns: readonly Turns[] }
  | { readonly kind: "signal"; readonly signal: number }
  | { readonly kind: "install" | "edit"; readonly pw: Passwd; readonly text: string | null }
  | { readonly kind: "write"; readonly path: string; readonly text: string | null }
  | {
      readonly kind: "run";
      readonly pw: Passwd;
      readonly command: string;
      readonly stdin: string;
      readonly afterCalls: ReadonlyMap<string, number>;
    };

/** An intervention, and the elapsed second at which it is made. */
export type PlannedEvent = PlannedIntervention & { readonly after: number };

function planSignal(name: string): number {
  const signal = signalNumber(name);
  if (!signal) throw new InputError(unknown("signal", name, Object.keys(SIGNALS)));
  return signal;
}

function planUser(accounts: AccountsByName, name = "root"): Passwd {
  return within(["user"], () => requireAccount(accounts, name));
}

function planIntervention(
  event: ScenarioEvent,
  kind: PlannedIntervention["kind"],
  accounts: AccountsByName,
): PlannedIntervention {
  switch (kind) {
    case "clock":
      return { kind, seconds: planClockStep(event.clock ?? "") };
    case "stall":
    case "reboot":
    case "restart":
    case "suspend":
    case "nofork":
      return { kind, seconds: planLength(event[kind] ?? "", EVENT_LIMIT) };
    case "zone":
      return { kind, zone: planZone(event.zone) };
    case "signal":
      return { kind, signal: planSignal(event.signal ?? "") };
    case "schedule":
      return { kind, turns: parseSchedule(event.schedule ?? "") };
    case "install":
    case "edit": {
      const { user, text = null } = event[kind] ?? {};
      return { kind, pw: planUser(accounts, user), text };
    }
    case "write": {
      const { path = "", text = null } = event.write ?? {};
      return { kind, path: within(["path"], () => planPath(path)), text };
    }
    case "run": {
      const { user, command = "", stdin = "", afterCalls = {} } = event.run ?? {};
      return {
        kind,
        pw: planUser(accounts, user),
        command,
        stdin,
        afterCalls: new Map(Object.entries(afterCalls)),
      };
    }
  }
}

export function planEvent(event: ScenarioEvent, accounts: AccountsByName): PlannedEvent {
  const [kind, extraKind] = EVENT_KINDS.filter((key) => event[key] !== undefined);
  if (!kind) throw new InputError(`an event needs one of ${EVENT_KINDS.join(", ")}`);
  if (extraKind) {
    const problem = `an event does one thing: give ${kind} and ${extraKind} an event each`;
    throw new InputError(problem, [extraKind]);
  }
  const after = within(["after"], () => planLength(event.after));
  const intervention = within([kind], () => planIntervention(event, kind, accounts));
  return { after, ...intervention };
}
