import type { Variables } from "../debugger/probe.ts";
import type { Tm } from "../kernel/calendar.ts";
import { FILE } from "../libc/stdio.ts";
import { clockFace, plural } from "../words.ts";
import type { Values } from "./recorded-second.ts";

const ITEMS_SHOWN = 5;

/** A value in a few words. It is known by its shape, since the lab knows no engine's types. */
export function summarizeValue(value: unknown, nested = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof FILE) return `${value.name}, byte ${value.ftell()}`;
  if (value instanceof Map) return plural(value.size, "item");
  if (value instanceof Uint8Array) return plural(value.length, "byte");
  if (Array.isArray(value))
    return nested || value.length > ITEMS_SHOWN
      ? plural(value.length, "item")
      : `[${value.map((item) => summarizeValue(item, true)).join(", ")}]`;
  const members = value as Readonly<Record<string, unknown>>;
  if ("tm_minutes" in members) return clockFace((value as Tm).tm_minutes);
  if ("users" in members) return plural((members.users as unknown[]).length, "table");
  if ("copy" in members) return `line ${members.line}: ${members.text}`;
  const name = members.pw_name ?? members.tabname ?? members.name;
  if (typeof name === "string") return name;
  const inner = members.origin ?? members.e ?? members.entry;
  if (inner) return summarizeValue(inner, true);
  return nested
    ? "{…}"
    : `{${Object.keys(members)
        .slice(0, ITEMS_SHOWN)
        .map((key) => `${key}: ${summarizeValue(members[key], true)}`)
        .join(", ")}}`;
}

/** A frame's variables as they are now. `cron` is left out: its members that matter are watched. */
export function capture(variables: Variables): Values {
  const values: Record<string, number | string> = {};
  for (const name in variables) {
    const value = variables[name];
    if (name !== "cron" && typeof value !== "function")
      values[name] = typeof value === "number" ? value : summarizeValue(value);
  }
  return values;
}
