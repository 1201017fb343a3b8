import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSER_NAMES = ["chromium", "chromium-browser"];

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser that CHROMIUM names, or else the one on PATH. */
export function findChromium({ CHROMIUM, PATH = "" } = process.env) {
  if (CHROMIUM) {
    if (isExecutable(CHROMIUM)) return CHROMIUM;
    throw new Error(`CHROMIUM is set to ${CHROMIUM}, which is not a program.`);
  }
  const folders = PATH.split(delimiter);
  const paths = folders.flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)));
  const found = paths.find(isExecutable);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium, and there is none on PATH. " +
      "Install it (apt-get install chromium), or set CHROMIUM to its full path.",
  );
}

/** For Playwright's `chromium.launch`. */
export function launchOptions() {
  return { executablePath: findChromium(), args: OFFLINE_FLAGS };
}

/** Vitest calls this before any test, so that a missing browser is reported once. */
export function setup() {
  findChromium();
}
