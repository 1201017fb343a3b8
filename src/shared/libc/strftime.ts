import { DAY, DAY_NAMES, gmtime, MONTH_NAMES, type Tm, timegm } from "../kernel/calendar.ts";

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const PAIRS = Array.from({ length: 100 }, (_, value) => String(value).padStart(2, "0"));

/** A number below 100 as two digits. */
export function two(value: number): string {
  return PAIRS[value] ?? String(value);
}

/** An offset as ISO 8601 writes it: `+01:00`. */
export function formatOffset(offset: number): string {
  const size = Math.abs(offset);
  const seconds = size % 60 === 0 ? "" : `:${two(size % 60)}`;
  return `${offset < 0 ? "-" : "+"}${two(Math.floor(size / 3600))}:${two(Math.floor(size / 60) % 60)}${seconds}`;
}

const CLOCK_FACES: string[] = [];
const lastDay = { day: Number.NaN, text: "" };

/** A wall-clock minute (`tm_minutes`) as `2001-01-20T02:30`. Every job needs one, so both halves are remembered. */
export function formatMinute(minutes: number): string {
  const day = Math.floor(minutes / 1440);
  if (day !== lastDay.day) {
    lastDay.day = day;
    lastDay.text = strftime("%FT", gmtime(day * DAY));
  }
  const minute = minutes - day * 1440;
  CLOCK_FACES[minute] ??= `${two(Math.floor(minute / 60))}:${two(minute % 60)}`;
  return lastDay.text + CLOCK_FACES[minute];
}

function dayOfYear(tm: Tm): number {
  return Math.floor(tm.tm_minutes / 1440) - timegm(tm.tm_year + 1900, 0, 1) / DAY + 1;
}

const CONVERSIONS: Readonly<Record<string, string | ((tm: Tm) => string)>> = {
  a: (tm) => DAY_NAMES[tm.tm_wday] ?? "",
  A: (tm) => DAYS[tm.tm_wday] ?? "",
  b: (tm) => MONTH_NAMES[tm.tm_mon] ?? "",
  B: (tm) => MONTHS[tm.tm_mon] ?? "",
  c: "%a %b %e %T %Y",
  C: (tm) => two(Math.floor(tm.tm_year / 100) + 19),
  d: (tm) => two(tm.tm_mday),
  D: "%m/%d/%y",
  e: (tm) => String(tm.tm_mday).padStart(2),
  F: "%Y-%m-%d",
  h: "%b",
  H: (tm) => two(tm.tm_hour),
  I: (tm) => two(tm.tm_hour % 12 || 12),
  j: (tm) => String(dayOfYear(tm)).padStart(3, "0"),
  k: (tm) => String(tm.tm_hour).padStart(2),
  m: (tm) => two(tm.tm_mon + 1),
  M: (tm) => two(tm.tm_min),
  n: "\n",
  p: (tm) => (tm.tm_hour < 12 ? "AM" : "PM"),
  r: "%I:%M:%S %p",
  R: "%H:%M",
  s: (tm) => String(tm.tm_minutes * 60 + tm.tm_sec - tm.tm_gmtoff),
  S: (tm) => two(tm.tm_sec),
  t: "\t",
  T: "%H:%M:%S",
  u: (tm) => String(tm.tm_wday || 7),
  U: (tm) => two(Math.floor((dayOfYear(tm) + 6 - tm.tm_wday) / 7)),
  V: (tm) =>
    two(Math.ceil(dayOfYear(gmtime(tm.tm_minutes * 60 + (4 - (tm.tm_wday || 7)) * DAY)) / 7)),
  w: (tm) => String(tm.tm_wday),
  W: (tm) => two(Math.floor((dayOfYear(tm) + 7 - (tm.tm_wday || 7)) / 7)),
  x: "%D",
  X: "%T",
  y: (tm) => two(tm.tm_year % 100),
  Y: (tm) => String(tm.tm_year + 1900),
  z: (tm) => formatOffset(tm.tm_gmtoff).replaceAll(":", ""),
  Z: (tm) => (tm.tm_gmtoff === 0 ? "UTC" : formatOffset(tm.tm_gmtoff).replace(/:00$|:/, "")),
  "%": () => "%",
};

type Piece = string | ((tm: Tm) => string);

function compile(format: string): Piece[] {
  return format.split(/(%-?.)/).flatMap((piece, index): Piece | Piece[] => {
    const conversion = index % 2 === 1 ? CONVERSIONS[piece.slice(-1)] : undefined;
    if (conversion === undefined) return piece || [];
    if (typeof conversion === "string") return compile(conversion);
    return piece.length > 2 ? (tm) => conversion(tm).replace(/^[0 ]+(?=.)/, "") : conversion;
  });
}

const compiled = new Map<string, Piece[]>();

/** POSIX's conversions in the C locale, and GNU's `%-d`. `%Z` gives the offset: zones carry no abbreviations here. */
export function strftime(format: string, tm: Tm): string {
  let pieces = compiled.get(format);
  if (!pieces) {
    pieces = compile(format);
    if (compiled.size < 100) compiled.set(format, pieces);
  }
  let text = "";
  for (const piece of pieces) text += typeof piece === "string" ? piece : piece(tm);
  return text;
}
