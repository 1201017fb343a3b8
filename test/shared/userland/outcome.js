import { simulate } from "../../../src/index.ts";

/** What a line does in /bin/sh or /bin/bash, and whether any of it is reported as not simulated. */
export function outcomeIn(shell, line, scenario = {}) {
  const quoted = `'${line.replaceAll("'", "'\\''")}'`;
  const command = shell === "/bin/sh" ? line : `${shell} -c ${quoted}`;
  const typing = { after: "0s", run: { command } };
  const whole = { start: "2025-01-31", duration: "1m", events: [typing], ...scenario };
  const events = [...simulate(whole, "debian")];
  const { stdout, stderr, status } = events.find(({ type }) => type === "output");
  const isReported = events.some(({ kind }) => kind === "unsimulated");
  return { stdout, complains: stderr !== "", status, isReported };
}
