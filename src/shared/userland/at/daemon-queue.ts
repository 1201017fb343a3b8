/**
 * at(1) for a daemon that runs one-off jobs itself. An engine's `AtRules` supply the details.
 *
 * The command leaves a script in the daemon's spool and tells the daemon, so the job starts on the
 * second. Users cannot write to that spool, so the command is set-uid root. It must therefore check
 * for itself what the kernel would otherwise check: whose file is read, and whose job is removed.
 */
import {
  type AtJob,
  type AtRules,
  type Os,
  type Program,
  strerror,
  strftime,
  type Task,
  writeFile,
} from "../../unix.ts";
import { type ParsedArguments, withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { complain, inform, printLines } from "../output.ts";
import { isAllowed, readAsCaller, warnOfNoDaemon } from "../spool-commands.ts";
import { readRequest } from "./request.ts";

interface WaitingJob extends AtJob {
  readonly name: string;
  readonly owner: string;
}

function pathOf(rules: AtRules, name: string): string {
  return `${rules.spool}/${name}`;
}

function dateOf(os: Os, job: AtJob): string {
  return strftime("%c", os.localtime(job.time));
}

/** The caller's jobs, earliest first. For root, these are everybody's. */
function jobsOfCaller(os: Os, rules: AtRules): WaitingJob[] {
  const caller = os.getuid();
  const jobs: WaitingJob[] = [];
  for (const name of os.readdir(rules.spool) ?? []) {
    const job = rules.jobNamed(name);
    const script = os.stat(pathOf(rules, name));
    if (!job || !script) continue;
    const maySee = caller === 0 || caller === script.uid;
    if (maySee) jobs.push({ ...job, name, owner: userName(os, script.uid) });
  }
  return jobs.sort((a, b) => a.time - b.time);
}

/** `at -l`, perhaps for one queue or for some names only. */
function listJobs(os: Os, rules: AtRules, { options, operands }: ParsedArguments): Task<number> {
  const wantedQueue = options.get("q");
  const rows = jobsOfCaller(os, rules)
    .filter(({ queue }) => wantedQueue === undefined || queue === wantedQueue)
    .filter(({ name }) => operands.length === 0 || operands.includes(name))
    .map((job) => `${job.name}\t${dateOf(os, job)}\t${job.owner}`);
  return printLines(os, rows);
}

/** `at -r`. Each name is looked for among the caller's jobs, and never used as a path. */
function removeJobs(os: Os, rules: AtRules, names: readonly string[]): number {
  if (names.length === 0) return complain(os, "at: missing operand");
  const jobs = jobsOfCaller(os, rules);
  let status = 0;
  for (const name of names) {
    const job = jobs.find((each) => each.name === name);
    const removed = job && os.unlink(pathOf(rules, job.name));
    if (!removed) {
      status = complain(os, `at: ${name}: you have no such job`);
      continue;
    }
    const wasHeard = rules.announce(os, job.owner, name, "removed");
    if (!wasHeard) warnOfNoDaemon(os, "at");
  }
  return status;
}

/** A script is named for its second. If that name is taken, the job gets the next free second. */
function withFreeName(os: Os, rules: AtRules, wanted: AtJob): AtJob {
  let job = wanted;
  while (os.lstat(pathOf(rules, rules.nameOf(job)))) {
    os.tick(1);
    job = { ...job, time: job.time + 1 };
  }
  return job;
}

function* addJob(os: Os, rules: AtRules, args: ParsedArguments, caller: string): Task<number> {
  const request = yield* readRequest(os, args, readAsCaller);
  if ("problem" in request) return complain(os, `at: ${request.problem}`);
  const queue = args.options.get("q") ?? rules.defaultQueue;
  const job = withFreeName(os, rules, { time: request.time, queue });
  const objection = rules.objection(job);
  if (objection) return complain(os, `at: ${objection}`);

  const name = rules.nameOf(job);
  const path = pathOf(rules, name);
  const written = writeFile(os, path, request.script, 0o600);
  if (!written) return complain(os, `at: ${strerror(os)}`);
  // The daemon runs a script as whoever owns it.
  os.chown(path, os.getuid(), os.getgid());
  inform(os, `job ${name} at ${dateOf(os, job)}`);
  const wasHeard = rules.announce(os, caller, name, "added");
  if (!wasHeard) warnOfNoDaemon(os, "at");
  return 0;
}

export function atCommandFor(rules: AtRules): Program {
  return withOptions("l r f: q: t:", function* (os, args): Task<number> {
    const caller = userName(os, os.getuid());
    const allowed = yield* isAllowed(os, rules, caller, caller);
    if (!allowed) return complain(os, `at: you (${caller}) are not allowed to use this program`);
    if (args.options.has("r")) return removeJobs(os, rules, args.operands);
    if (args.options.has("l")) return yield* listJobs(os, rules, args);
    return yield* addJob(os, rules, args, caller);
  });
}
