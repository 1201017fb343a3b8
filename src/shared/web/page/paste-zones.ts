/** The time zones that the browser knows. */

/** Chromium lists these zones by their former names, where a server has the present ones. */
const PRESENT_NAMES: Readonly<Record<string, string>> = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
  "America/Catamarca": "America/Argentina/Catamarca",
  "America/Coral_Harbour": "America/Atikokan",
  "America/Cordoba": "America/Argentina/Cordoba",
  "America/Godthab": "America/Nuuk",
  "America/Indianapolis": "America/Indiana/Indianapolis",
  "America/Jujuy": "America/Argentina/Jujuy",
  "America/Louisville": "America/Kentucky/Louisville",
  "America/Mendoza": "America/Argentina/Mendoza",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Atlantic/Faeroe": "Atlantic/Faroe",
  "Europe/Kiev": "Europe/Kyiv",
  "Pacific/Enderbury": "Pacific/Kanton",
  "Pacific/Ponape": "Pacific/Pohnpei",
  "Pacific/Truk": "Pacific/Chuuk",
};

export function ownZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return PRESENT_NAMES[timeZone] ?? timeZone;
}

/** The reader's own zone comes first. */
export function zoneNames(): string[] {
  const names = Intl.supportedValuesOf("timeZone").map((name) => PRESENT_NAMES[name] ?? name);
  return [...new Set([ownZone(), "UTC", ...names.sort()])];
}

export function doesOwnClockChange(): boolean {
  const year = new Date().getFullYear();
  return new Date(year, 0).getTimezoneOffset() !== new Date(year, 6).getTimezoneOffset();
}
