/** Checks a text in-process, as the command would. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { engines } from "../../../src/index.ts";
import { CHECK_HANDLING, planInput } from "../../../src/shared/input/input.ts";
import { check } from "../../../src/shared/lint/check.ts";
import { finish } from "../../../src/shared/progress.ts";
import { engine } from "../../helpers.js";

export const CASES = fileURLToPath(new URL("../../cases", import.meta.url));
export const caseText = (name) => readFileSync(`${CASES}/${name}`, "utf8");

/** `path`, `mode` and `uid` describe the real file. On its computer, alice is user 1234. */
export function read(text, { path, mode = 0o644, uid = 0, handling = {}, ...options } = {}) {
  const notices = [];
  const uidOf = (user) => (user === "alice" ? 1234 : undefined);
  const file = path && { path, stat: { mode, uid }, uidOf };
  const input = planInput(
    { name: "t", text, isCrontab: true, file },
    { zone: "UTC", start: "2025-06-02", ...options },
    handling,
    { engines, own: [], programs: [], now: () => 0, notify: (notice) => notices.push(notice) },
  );
  return { ...input, notices };
}

/** `under` are the engines that the user names. With null, none is named. */
export function findingsOf(text, { under = [engine("debian")], ...rest } = {}) {
  const { plan } = read(text, { handling: CHECK_HANDLING, ...rest });
  const chosen = under ?? engines.filter(({ current }) => current);
  return finish(check(plan, chosen, { named: under !== null })).findings;
}

export const found = (text, options) =>
  findingsOf(text, options).map(({ line, rule, severity }) => `${line} ${rule} ${severity}`);
