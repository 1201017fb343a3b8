/** A scenario with every name, time and limit checked, ready for any engine. */
import { SYSTEM_TABLE } from "../engine/engine.ts";
import { InputError, unknown, within } from "../errors.ts";
import { DAY, type time_t } from "../kernel/calendar.ts";
import { absolute, type Ownership } from "../kernel/filesystem.ts";
import { type Passwd, SIGNALS } from "../kernel/syscalls.ts";
import { definedZone, UTC, type Zone } from "../kernel/zone.ts";
import { LIMITS } from "../limits.ts";
import { signalNumber } from "../userland/commands/processes.ts";
import { ACTION_NAMES, checkShape } from "./schema.ts";
import { parseDuration, parseInstant, parseOffset, parseZone } from "./time.ts";
import type { Scenario, ScenarioEvent, ZoneSpec } from "./types.ts";

export type Action =
  | {
      readonly kind: "clock" | "stall" | "reboot" | "restart" | "suspend" | "nofork";
      readonly seconds: number;
    }
  | { readonly kind: "zone"; readonly zone: Zone }
  | { readonly kind: "signal"; readonly signal: number }
  | { readonly kind: "install" | "edit"; readonly pw: Passwd; readonly text: string | null }
  | { readonly kind: "write"; readonly path: string; readonly text: string | null }
  | { readonly kind: "run"; readonly pw: Passwd; readonly command: string; readonly stdin: string };

export type PlannedEvent = Action & { readonly after: number };

export interface PlannedFile extends Ownership {
  readonly path: string;
  readonly text: string;
}

export interface Plan {
  readonly scenario: Scenario;
  readonly zone: Zone;
  readonly start: time_t;
  readonly duration: number;
  readonly accounts: readonly Passwd[];
  readonly crontabs: readonly { readonly pw: Passwd; readonly text: string }[];
  readonly files: readonly PlannedFile[];
  /** In time order, and in the scenario's order within a second. */
  readonly events: readonly PlannedEvent[];
}

export const USER_NAME = /^[a-zA-Z_][\w.-]{0,31}$/;
export const STOCK_PERIODS = ["hourly", "daily", "weekly", "monthly"] as const;

const STOCK_TIMES = ["17 * * * *", "25 6 * * *", "47 6 * * 0", "52 6 1 * *"];
const STOCK_TABLE = STOCK_PERIODS.map(
  (period, index) => `${STOCK_TIMES[index]} root cd / && run-parts /etc/cron.${period}\n`,
).join("");

export function planZone(spec: ZoneSpec | undefined): Zone {
  if (typeof spec !== "object") return spec === undefined ? UTC : parseZone(spec);
  const first = within(["offset"], () => parseOffset(spec.offset));
  let offset = first;
  let previous = -Infinity;
  const changes = (spec.changes ?? []).map((change, index) =>
    within(["changes", index], () => {
      const at = within(["at"], () => parseInstant(change.at, definedZone("", offset, [])));
      if (at <= previous) throw new InputError("changes must be in time order", ["at"]);
      [previous, offset] = [at, within(["offset"], () => parseOffset(change.offset))];
      return { at, offset, dst: change.dst ?? false };
    }),
  );
  return definedZone("a zone of its own", first, changes);
}

export function planLength(text: string, most: number = LIMITS.years * 366 * DAY): number {
  const seconds = parseDuration(text);
  if (seconds < 0) throw new InputError(`"${text}" is negative: only a clock step may be`);
  return bounded(text, seconds, most);
}

function bounded(text: string, seconds: number, most: number): number {
  const limit = most === LIMITS.clockStep ? "366 days" : `${LIMITS.years} years`;
  if (Math.abs(seconds) > most) throw new InputError(`"${text}" is past the limit of ${limit}`);
  return seconds;
}

function planAccounts({ users = [], crontabs = {} }: Scenario): Map<string, Passwd> {
  const accounts = new Map<string, Passwd>([
    ["root", { pw_name: "root", pw_uid: 0, pw_gid: 0, pw_dir: "/root" }],
    ["daemon", { pw_name: "daemon", pw_uid: 1, pw_gid: 1, pw_dir: "/" }],
  ]);
  for (const name of ["alice", "bob", ...users, ...Object.keys(crontabs)]) {
    if (!USER_NAME.test(name)) {
      const path = users.includes(name) ? ["users", users.indexOf(name)] : ["crontabs", name];
      throw new InputError(`"${name}" is not a user name: use letters, digits, _ . and -`, path);
    }
    const id = 998 + accounts.size;
    if (!accounts.has(name))
      accounts.set(name, { pw_name: name, pw_uid: id, pw_gid: id, pw_dir: `/home/${name}` });
    if (accounts.size > LIMITS.users + 4)
      throw new InputError(`the scenario is past the limit of ${LIMITS.users} users`);
  }
  return accounts;
}

function account(accounts: Map<string, Passwd>, name: string): Passwd {
  const pw = accounts.get(name);
  if (!pw) throw new InputError(`there is no user "${name}": add the name to users`);
  return pw;
}

function planPath(path: string): string {
  if (!path.startsWith("/")) throw new InputError(`"${path}" is not a full path: begin it with /`);
  if (path.length > 1024 || path.includes("\0"))
    throw new InputError("a path is limited to 1024 characters, none of them a zero byte");
  return absolute("/", path);
}

function planFiles(
  { files = {}, programs = {}, stock }: Scenario,
  accounts: Map<string, Passwd>,
): PlannedFile[] {
  if (stock && SYSTEM_TABLE in files)
    throw new InputError(`stock provides ${SYSTEM_TABLE}: put your own lines in /etc/cron.d`, [
      "stock",
    ]);
  const plain = Object.entries({ ...(stock && { [SYSTEM_TABLE]: STOCK_TABLE }), ...files }).map(
    ([path, file]) =>
      within(["files", path], () => {
        const {
          text,
          mode = "644",
          owner = "root",
        } = typeof file === "string" ? { text: file } : file;
        if (!/^[0-7]{3,4}$/.test(mode))
          throw new InputError(`"${mode}" is not a mode: write one like "0644", in quotes`, [
            "mode",
          ]);
        const { pw_uid: uid, pw_gid: gid } = within(["owner"], () => account(accounts, owner));
        return { path: planPath(path), text, mode: Number.parseInt(mode, 8), uid, gid };
      }),
  );
  const scripts = Object.entries(programs).map(([name, script]) => {
    const path = within(["programs", name], () =>
      planPath(name.includes("/") ? name : `/usr/bin/${name}`),
    );
    return {
      path,
      text: script.startsWith("#!") ? script : `#!/bin/sh\n${script}`,
      mode: 0o755,
      uid: 0,
      gid: 0,
    };
  });
  return [...plain, ...scripts];
}

function planAction(
  event: ScenarioEvent,
  kind: Action["kind"],
  accounts: Map<string, Passwd>,
): Action {
  const user = (name = "root"): Passwd => within(["user"], () => account(accounts, name));
  const { clock = "", zone, signal = "", write, run } = event;
  switch (kind) {
    case "clock":
      if (!/^\s*[+\u2212-]/.test(clock))
        throw new InputError(`"${clock}" needs a sign: +1h steps the clock forward, and -1h back`);
      return { kind, seconds: bounded(clock, parseDuration(clock), LIMITS.clockStep) };
    case "zone":
      return { kind, zone: planZone(zone) };
    case "signal":
      if (!signalNumber(signal))
        throw new InputError(unknown("signal", signal, Object.keys(SIGNALS)));
      return { kind, signal: signalNumber(signal) as number };
    case "install":
    case "edit":
      return { kind, pw: user(event[kind]?.user), text: event[kind]?.text ?? null };
    case "write":
      return {
        kind,
        path: within(["path"], () => planPath(write?.path ?? "")),
        text: write?.text ?? null,
      };
    case "run":
      return { kind, pw: user(run?.user), command: run?.command ?? "", stdin: run?.stdin ?? "" };
    default:
      return { kind, seconds: planLength(event[kind] ?? "", LIMITS.clockStep) };
  }
}

function planEvent(event: ScenarioEvent, accounts: Map<string, Passwd>): PlannedEvent {
  const [kind, second] = ACTION_NAMES.filter((name) => event[name] !== undefined);
  if (!kind) throw new InputError(`an event needs one of ${ACTION_NAMES.join(", ")}`);
  if (second)
    throw new InputError(`an event does one thing: give ${kind} and ${second} an event each`, [
      second,
    ]);
  return {
    after: within(["after"], () => planLength(event.after)),
    ...within([kind], () => planAction(event, kind, accounts)),
  };
}

/** Refuses text that is past the limits on input. */
export function checkInputSize(texts: readonly string[], what: string): void {
  let [bytes, lines] = [0, 0];
  for (const text of texts) {
    bytes += Buffer.byteLength(text);
    if (bytes > LIMITS.inputBytes)
      throw new InputError(`${what} is past the limit of ${LIMITS.inputBytes / 2 ** 20} MB`);
    lines += text.split("\n").length - 1;
    if (lines > LIMITS.inputLines)
      throw new InputError(`${what} is past the limit of ${LIMITS.inputLines} lines`);
  }
}

export function planScenario(input: unknown): Plan {
  const scenario = checkShape(input);
  const zone = within(["zone"], () => planZone(scenario.zone));
  const start = within(["start"], () => parseInstant(scenario.start, zone));
  const duration = within(["duration"], () => planLength(scenario.duration));
  if (duration === 0) throw new InputError("a run must last at least a second", ["duration"]);
  const accounts = planAccounts(scenario);
  const crontabs = Object.entries(scenario.crontabs ?? {}).map(([name, text]) => ({
    pw: account(accounts, name),
    text,
  }));
  const files = planFiles(scenario, accounts);
  const events = (scenario.events ?? []).map((event, index) =>
    within(["events", index], () => planEvent(event, accounts)),
  );
  checkInputSize(
    [...crontabs, ...files, ...events].map((item) => ("text" in item ? (item.text ?? "") : "")),
    "the scenario's text",
  );
  events.sort((a, b) => a.after - b.after);
  return {
    scenario,
    zone,
    start,
    duration,
    accounts: [...accounts.values()],
    crontabs,
    files,
    events,
  };
}

/** The zone in force at each elapsed second. */
export function zoneAt(plan: Plan): (elapsed: number) => Zone {
  const changes = plan.events.filter((event) => event.kind === "zone");
  return changes.length === 0
    ? () => plan.zone
    : (elapsed) => changes.findLast(({ after }) => after <= elapsed)?.zone ?? plan.zone;
}
