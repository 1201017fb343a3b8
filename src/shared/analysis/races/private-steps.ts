/**
 * Which steps need no choice before them.
 *
 * If no other process can tell when a step was taken, every order gives the same outcomes. So the
 * search takes such a private step at once. What can be told depends on the program: an `exit` is
 * private only until somebody asks which child ended first. The search begins by assuming the best.
 * When a run shows that an assumption was wrong, it drops that one, and begins again.
 */
import type { Process } from "../../kernel/process.ts";
import { BEGIN, GO_ON } from "../../programs/turn-taking.ts";

/** What a program may turn out to depend on. */
export type Dependence = "when others end" | "the numbers of pids" | "everything";

/** These touch only the process itself. */
const OWN_STEPS: ReadonlySet<string> = new Set([
  BEGIN,
  GO_ON,
  ..."getpid gettid getuid geteuid getgid time sleep umask dup pipe".split(" "),
]);

/** These let go of something, for which others can at most be waiting. A pipe is another matter. */
const RELEASES: ReadonlySet<string> = new Set(["_exit", "close", "dup2"]);

/** The calls that show what the private steps of other processes have done. */
const SHOWN_BY: Readonly<Record<string, Dependence>> = {
  reap: "when others end",
  getppid: "when others end",
  flock: "when others end",
  signal: "when others end",
  sigprocmask: "when others end",
  kill: "everything",
  processes: "everything",
  getpgid: "everything",
  getsid: "everything",
  setpgid: "everything",
  settime: "everything",
};

export function dependenceShownBy(step: string): Dependence | undefined {
  return SHOWN_BY[step];
}

export function isPrivate(process: Process, step: string, known: ReadonlySet<Dependence>): boolean {
  // A signal can come before any step at all.
  if (known.has("everything")) return false;
  if (OWN_STEPS.has(step)) return true;
  if (step === "fork") return !known.has("the numbers of pids");
  if (known.has("when others end")) return false;
  return step === "wait" || (RELEASES.has(step) && !process.files.some((file) => file?.pipe));
}
