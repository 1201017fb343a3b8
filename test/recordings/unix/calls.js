/** Brings what `trace` shows into the form of calls.jsonl, which ../README.md describes. */
import { planScenario } from "../../../src/shared/scenario/plan.ts";
import { Simulation } from "../../../src/shared/simulation/simulation.ts";
import { Strace } from "../../../src/shared/simulation/strace.ts";
import { engine } from "../../helpers.js";

/** A call's name and arguments, and its result unless it is unfinished. */
const CALL = /^(\w+)\((.*?)(?: ?<unfinished \.\.\.>|\) = (.*))$/;
const RESUMED = /^<\.\.\. (\w+) resumed>\) = (.*)$/;
const SIGNAL_ACTIONS = { SIG_IGN: "ignore", SIG_DFL: "default" };

/** Runs the scenario, and returns its accounts and each pid's calls in the order they began. */
function trace(scenario, name) {
  const plan = planScenario(scenario);
  const callsByPid = new Map();
  const strace = new Strace(({ process, text }) => {
    const calls = callsByPid.get(process.pid) ?? [];
    callsByPid.set(process.pid, calls);
    const resumed = RESUMED.exec(text);
    const begun = CALL.exec(text);
    if (resumed) {
      calls.findLast(({ call, result }) => call === resumed[1] && !result).result = resumed[2];
    } else if (begun) {
      const args = begun[2].replaceAll('"', "").split(", ");
      calls.push({ call: begun[1], args, result: begun[3] });
    }
  });

  const simulation = new Simulation(plan, engine(name), { events: [], traceable: true });
  simulation.trace(strace);
  while (simulation.next < plan.duration) {
    simulation.step();
    strace.flush();
  }
  return { callsByPid, accounts: plan.accounts };
}

/** The calls of each process, by its place in the tree of processes. */
export function callTree(scenario, name) {
  const { callsByPid, accounts } = trace(scenario, name);
  const nameOf = (field, id) => accounts.find((pw) => pw[field] === Number(id))?.pw_name;
  const tree = {};

  /** `ends` holds the names of the pipes' ends, by descriptor. */
  function visit(place, calls, ends, inheritedPipes) {
    const words = [];
    tree[place] = words;
    let pipes = inheritedPipes;
    let children = 0;
    for (const { call, args, result } of calls) {
      const [first, second] = args;
      if (call === "fork") {
        words.push("fork");
        children++;
        visit(`${place}.${children}`, callsByPid.get(Number(result)), new Map(ends), pipes);
      } else if (call === "pipe") {
        const [reading, writing] = result.match(/\d+/g);
        pipes++;
        ends.set(reading, `r${pipes}`).set(writing, `w${pipes}`);
        words.push("pipe");
      } else if (call === "close" && ends.has(first)) {
        words.push(`close ${ends.get(first)}`);
        ends.delete(first);
      } else if (call === "dup2") {
        const otherwise = Number(first) < 3 ? first : "file";
        words.push(`dup2 ${ends.get(first) ?? otherwise} ${second}`);
      } else if (call === "wait" || call === "waitpid") {
        const word = args.join().includes("WNOHANG") ? "reap" : "wait";
        if (words.at(-1) !== word) words.push(word);
      } else if (call === "execve" && result === "0") {
        words.push(`execve ${first}`);
        return;
      } else {
        words.push(...plainCall(call, first, second));
      }
    }
    if (words.at(-1)?.startsWith("close")) words.pop();
  }

  /** The calls that need no memory of earlier ones. Those that were not recorded give nothing. */
  function plainCall(call, first, second) {
    if (call === "setuid") return [`setuid ${nameOf("pw_uid", first)}`];
    if (call === "setgid") return [`setgid ${nameOf("pw_gid", first)}`];
    if (call === "chdir") return [`chdir ${first}`];
    if (call === "signal") return [`signal ${first} ${SIGNAL_ACTIONS[second] ?? "catch"}`];
    return call === "setsid" || call === "flock" ? [call] : [];
  }

  // The first process is init's child, and the daemon only from its execve onwards.
  const [launched] = callsByPid.values();
  const start = launched.findIndex(({ call }) => call === "execve") + 1;
  visit("1", launched.slice(start), new Map(), 0);
  return tree;
}
