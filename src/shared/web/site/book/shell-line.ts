/** Reads the shell's part in an example, as in `echo '0 * * * * a' | cronology run - | tail`. */
import type { Engine } from "../../../engine/engine.ts";
import type { PackedProgram } from "../../../programs/packed-program.ts";
import { planScenario } from "../../../scenario/plan.ts";
import { Simulation, together } from "../../../simulation/simulation.ts";
import { type CommandNode, parseAll, type SimpleCommandNode } from "../../../userland/sh/syntax.ts";
import type { LinkTarget } from "../../link/target.ts";

/** A call of cronology. */
export interface ExampleCall {
  /** The words after the program's name. */
  readonly words: readonly string[];
  /** The page's files so far, by name. What is piped into the call is the file `-`. */
  readonly files: ReadonlyMap<string, string>;
}

/** What the stepper shows for a call, and the program that it needs for that, if any. */
export interface ExampleRun {
  readonly target: LinkTarget;
  readonly program?: PackedProgram<string>;
}

/** One side of a diff: the lines that do not open with the other side's sign. */
function sideOf(diff: string, otherSign: string): string {
  const lines = diff.trimEnd().split("\n");
  const kept = lines.filter((line) => !line.startsWith(otherSign));
  return kept.map((line) => `${line.slice(1)}\n`).join("");
}

function simpleCommandsOf(node: CommandNode): SimpleCommandNode[] {
  if (node.type === "Pipeline") return node.commands.flatMap(simpleCommandsOf);
  return node.type === "Command" ? [node] : [];
}

/** Follows one page's examples in order, and keeps the files that they make. */
export class ExampleShell {
  private readonly files = new Map<string, string>();

  /** Commands such as echo are run on a simulated machine with this engine, never on the host. */
  constructor(private readonly engine: Engine) {}

  save(name: string, text: string): void {
    this.files.set(name, text);
  }

  /** Applies a diff that has no line numbers, if the page has made that file. */
  edit(name: string, diff: string): void {
    const text = this.files.get(name);
    if (text === undefined) return;
    // With a newline in front, only whole lines can match.
    const pieces = `\n${text}`.split(`\n${sideOf(diff, "+")}`);
    this.save(name, pieces.join(`\n${sideOf(diff, "-")}`).slice(1));
  }

  /** Takes a line that the page types, and gives its call of cronology if it has one. */
  type(line: string): ExampleCall | undefined {
    const node = parseAll(line).commands[0]?.command;
    if (node === undefined || node.type === "AndOr") return undefined;
    const pipeline = simpleCommandsOf(node);
    const index = pipeline.findIndex(({ name }) => name?.value === "cronology");
    const call = pipeline[index];
    if (!call) {
      if (node.type === "Command") this.saveRedirected(line, node);
      return undefined;
    }

    const files = new Map(this.files);
    const feeder = pipeline[index - 1];
    if (feeder) files.set("-", this.outputOf(line.slice(0, feeder.end)));
    const words = call.args.map((word) => (word.type === "Word" ? word.value : word.text));
    return { words, files };
  }

  private saveRedirected(line: string, { redirects }: SimpleCommandNode): void {
    const [redirect] = redirects;
    if (redirect?.type !== "Redirect" || !redirect.target) return;
    if (redirect.operator !== ">" && redirect.operator !== ">>") return;
    const name = redirect.target.value;
    const kept = redirect.operator === ">>" ? (this.files.get(name) ?? "") : "";
    this.save(name, kept + this.outputOf(line.slice(0, redirect.pos)));
  }

  private outputOf(command: string): string {
    const events = [{ after: "0s", run: { command } }];
    const plan = planScenario({ start: "2001-01-20", duration: "1m", events });
    const simulation = new Simulation(plan, this.engine, { events: ["output"] });
    const happened = [...together([simulation])].flatMap((each) => each.takeEvents());
    return happened.map((event) => (event.type === "output" ? event.stdout : "")).join("");
  }
}
