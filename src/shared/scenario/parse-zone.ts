/** Time zones and offsets from Greenwich, as people type them. */
import { InputError, nearest } from "../errors.ts";
import { HOUR, MINUTE } from "../kernel/calendar.ts";
import { findZone, UTC, type Zone } from "../kernel/zone.ts";

const UTC_NAME = /^(utc|z)$/i;
/** The shape of an IANA name, such as `Europe/Berlin` or `Etc/GMT+1`. */
const ZONE_NAME = /^[a-z][\w/+-]*$/i;
/** A fixed offset that serves as a zone, such as `+05:30` or `-0800`. */
const OFFSET_ZONE = /^[+-]\d\d:?\d\d$/;
/** A sign and hours, then perhaps minutes and seconds: `+01`, `-0530` or `+00:19:32`. */
const OFFSET = /^([+-])([01]\d|2[0-3])(?::?([0-5]\d))?(?::([0-5]\d))?$/;

/** `Berlin`, from `Europe/Berlin`. */
function cityOf(zoneName: string): string {
  return zoneName.slice(zoneName.lastIndexOf("/") + 1);
}

function findByName(name: string): Zone | undefined {
  if (UTC_NAME.test(name)) return UTC;
  if (ZONE_NAME.test(name) || OFFSET_ZONE.test(name)) return findZone(name);
  return undefined;
}

/** The zone that is named after a city, if there is exactly one. */
function findByCity(city: string): Zone | undefined {
  const [first, second] = Intl.supportedValuesOf("timeZone").filter(
    (name) => cityOf(name).toLowerCase() === city.toLowerCase(),
  );
  return first !== undefined && second === undefined ? findZone(first) : undefined;
}

/** The zone whose whole name, or else whose city, is close to a misspelt name. */
function nearestZoneName(misspelt: string): string | undefined {
  const names = Intl.supportedValuesOf("timeZone");
  const wholeName = nearest(misspelt, names);
  if (wholeName) return wholeName;
  const city = nearest(cityOf(misspelt), names.map(cityOf));
  return names.find((name) => cityOf(name) === city);
}

/** An IANA zone, by its name or its city alone. Case is ignored, and a space may stand for `_`. */
export function parseZone(text: string): Zone {
  const name = text.trim().replaceAll(" ", "_");
  const zone = findByName(name) ?? findByCity(name);
  if (zone) return zone;
  const meant = nearestZoneName(name);
  const advice = meant
    ? `did you mean ${meant}?`
    : "give an IANA name, such as Europe/Berlin or UTC";
  throw new InputError(`unknown zone "${text}": ${advice}`);
}

/** Seconds east of Greenwich, from `+01:00`, `-0530` or `Z`. */
export function parseOffset(text: string): number {
  if (UTC_NAME.test(text)) return 0;
  const match = OFFSET.exec(text);
  if (!match) throw new InputError(`"${text}" is not an offset: write one like +01:00`);
  const [, sign, hours, minutes = "0", seconds = "0"] = match;
  const size = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds);
  return sign === "-" ? -size : size;
}
