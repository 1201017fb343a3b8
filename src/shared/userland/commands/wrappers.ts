/** env(1), nohup(1) and setsid(1). Each changes its own process, and then executes a command. */
import { type Environment, type Os, type Program, SIG_IGN, SIGHUP, type Task } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { optionValues, withLeadingOptions } from "../getopt.ts";
import { complain, printLines } from "../output.ts";

/** Changes the environment, and then runs a command in it or prints it. */
export const env: Program = withLeadingOptions("i|ignore-environment u|unset:", (os, args) => {
  const words = [...args.operands];
  const unset = optionValues(args, "u");
  const kept = Object.entries(os.environ).filter(([name]) => !unset.includes(name));
  let environment: Environment = Object.fromEntries(kept);
  if (args.options.has("i")) {
    environment = {};
  } else if (words[0] === "-") {
    // A lone dash is the old spelling of -i.
    environment = {};
    words.shift();
  }
  while (words[0]?.includes("=")) {
    const [name = "", ...valueParts] = words[0].split("=");
    environment = { ...environment, [name]: valueParts.join("=") };
    words.shift();
  }
  if (words.length > 0) return execvp(os, "env", words, environment);
  const lines = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  return printLines(os, lines);
});

/** This works because a signal that is ignored stays ignored after `exec`. */
export const nohup: Program = withLeadingOptions("", (os, { operands }) => {
  if (operands.length === 0) return complain(os, "nohup: missing operand", 125);
  os.signal(SIGHUP, SIG_IGN);
  return execvp(os, "nohup", operands);
});

function runInNewSession(os: Os, command: readonly string[]): Task<number> {
  os.setsid();
  return execvp(os, "setsid", command);
}

/** Runs a command in a session of its own, as util-linux's does. */
export const setsid: Program = withLeadingOptions(
  "f|fork w|wait",
  function* (os, { options, operands }): Task<number> {
    if (operands.length === 0) return complain(os, "setsid: no command specified");
    // Unix refuses a new session to the leader of a process group, which must leave it to a child.
    const mustFork = options.has("f") || os.getpgid() === os.getpid();
    if (!mustFork) return yield* runInNewSession(os, operands);

    const pid = os.fork((child) => runInNewSession(child, operands));
    if (pid < 0) return complain(os, "setsid: cannot fork");
    if (!options.has("w")) return 0;
    const ended = yield* os.wait(pid);
    return ended?.status ?? 1;
  },
);
