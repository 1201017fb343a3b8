import { describe, expect, test } from "vitest";
import { simulate } from "../../../src/index.ts";
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { recordedRuns } from "../read.js";
import { callTree } from "./calls.js";

/** What a daemon says whenever it starts. Only the cases named start-up-* keep it. */
const BANNER = /STARTUP|INFO \((pidfile fd|Running @reboot|RANDOM_DELAY will|running with inotify)/;
/** A line of syslog. It captures the tag and the message, and not the time, host or pid. */
const SYSLOG_LINE = /^\w{3} [ \d]\d [\d:]{8} \S+ ([^\s[:]+)(?:\[\d+\])?: (.*)$/s;
/** The start of a message in a mailbox. It captures the header lines. */
const MESSAGE_HEAD = /^From .*\n((?:.+\n)*)/gm;
const PRINT_MAILBOXES = 'cd /var/mail; for f in *; do echo "@@ $f"; cat $f; done';

/** A log event as it is recorded, without the numbers that differ from run to run. */
function logLine({ elapsed, text }) {
  const [, tag, message] = SYSLOG_LINE.exec(text) ?? [];
  if (!tag) return text.replace(/(:\d\d)-\d+\)/, "$1-PID)");
  return [elapsed, `${tag}: ${message.trimEnd().replace(/(factor |pidfile fd = )\d+/, "$1N")}`];
}

/** Each message's mailbox and header lines, from what PRINT_MAILBOXES printed. */
function headersIn(printed) {
  return printed.split(/^@@ /m).flatMap((box) => {
    const [mailbox] = box.split("\n");
    const heads = Array.from(box.matchAll(MESSAGE_HEAD), ([, head]) => head.slice(0, -1));
    return heads.map((head) => [mailbox, head.split("\n")]);
  });
}

/** Every part that a case can have. The mailboxes are printed in the scenario's last second. */
function observe(name, title, scenario) {
  const lastSecond = `${planScenario(scenario).duration - 1}s`;
  const printing = { after: lastSecond, run: { command: PRINT_MAILBOXES } };
  const played = { ...scenario, events: [...(scenario.events ?? []), printing] };
  const events = [...simulate(played, name)];
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const isKept = ({ text }) => title.startsWith("start-up") || !BANNER.test(text);
  return {
    jobs: ofType("job").map(({ elapsed, user, command }) => [elapsed, user, command]),
    sleeps: [...new Map(ofType("sleep").map(({ elapsed, seconds }) => [elapsed, seconds]))],
    log: ofType("log").filter(isKept).map(logLine),
    mail: ofType("mail").map(({ elapsed, to, subject, body }) => [elapsed, to, subject, body]),
    headers: headersIn(ofType("output").at(-1)?.stdout ?? ""),
  };
}

describe.each(["mail", "refused", "long"])("%s", (set) => {
  test.each(recordedRuns(`unix/${set}`))("%s: %j", (name, title, scenario, wanted) => {
    const seen = observe(name, title, scenario);
    const parts = Object.keys(wanted).map((part) => [part, seen[part]]);
    expect(Object.fromEntries(parts)).toEqual(wanted);
  });
});

describe("calls", () => {
  test.each(recordedRuns("unix/calls"))("%s: %j", (name, _title, scenario, wanted) => {
    expect(callTree(scenario, name)).toEqual(wanted.calls);
  });
});
