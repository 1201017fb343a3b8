// Which files under src/ are a daemon's source, and so get probes.
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const SOURCE = fileURLToPath(new URL("../src/", import.meta.url));

export const ENGINE_FOLDERS = ["v7", "sysv", "vixie", "openbsd"];

const IN_AN_ENGINE = new RegExp(`^(${ENGINE_FOLDERS.join("|")})/.*\\.ts$`);
/** An engine's index.ts and explain/ describe the daemon, and are not part of it. */
const DESCRIPTION = /\/index\.ts$|\/explain\//;

/** The file's path under src/, or undefined if it is not a daemon's source. */
export function daemonFile(path) {
  const file = relative(SOURCE, path).replaceAll(sep, "/");
  return IN_AN_ENGINE.test(file) && !DESCRIPTION.test(file) ? file : undefined;
}
