/** A submission's own process: it loads the submission, and runs the cases that it is sent. */
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { Borrowed } from "../../course/mark.ts";
import { BorrowingGuard } from "../../course/marking/borrowing.ts";
import { findFaults } from "../../course/marking/faults.ts";
import { observe } from "../../course/marking/observe.ts";
import type { Engine } from "../../engine/engine.ts";
import { completeEngine, type OwnEngine } from "../../engine/own-engine.ts";
import { InputError } from "../../errors.ts";
import { blame } from "../own-engine/blame.ts";
import type { CompiledEngine } from "../own-engine/compiled.ts";
import { evaluateOwnEngine } from "../own-engine/evaluate.ts";
import { REPLY_FD, type Reply, type Request } from "./messages.ts";

const LONGEST_REASON = 300;

/** What a submission has tried to do, by the name of the permission that Node refused. */
const FORBIDDEN: Readonly<Record<string, string>> = {
  FileSystemWrite: "write a file on the marker's computer",
  FileSystemRead: "read a file on the marker's computer",
  ChildProcess: "start a program on the marker's computer",
};

/** The same error. If Node's permission model threw it, it now says what was refused. */
function inPlainWords(error: unknown): unknown {
  const isRefusal = error instanceof Error && "code" in error && error.code === "ERR_ACCESS_DENIED";
  if (!isRefusal) return error;
  const attempt = "permission" in error ? FORBIDDEN[String(error.permission)] : undefined;
  error.message = `a submission may not ${attempt ?? "use this part of Node"}`;
  return error;
}

class Runner {
  private readonly guard: BorrowingGuard;
  private compiled: CompiledEngine | undefined = undefined;
  private engine: Engine | undefined = undefined;

  constructor(private readonly library: { readonly engines: readonly Engine[] }) {
    this.guard = new BorrowingGuard(library.engines);
  }

  async reply(request: Request): Promise<Reply> {
    try {
      if ("load" in request) return await this.load(request.load);
      const engine = this.engine as Engine;
      if ("findFaults" in request) {
        const withPlace = (error: Error) => blame(error, [this.compiled as CompiledEngine]);
        return { kind: "faults", faults: findFaults(request.findFaults, engine, withPlace) };
      }
      return { kind: "answers", answers: this.guard.watch(() => observe(request.run, engine)) };
    } catch (error) {
      return this.failure(error);
    }
  }

  failure(error: unknown): Reply {
    if (error instanceof Borrowed) return { kind: "borrowed" };
    const isPlaced = error instanceof InputError;
    const loaded = this.compiled ? [this.compiled] : [];
    const reason = isPlaced ? error.message : blame(inPlainWords(error), loaded);
    return { kind: "failed", reason: (reason ?? String(error)).slice(0, LONGEST_REASON) };
  }

  private async load(compiled: CompiledEngine): Promise<Reply> {
    this.compiled = compiled;
    const given = await evaluateOwnEngine(compiled, this.guard.restrict(this.library));
    try {
      this.engine = completeEngine(this.library.engines, given as OwnEngine);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${compiled.entry}: its default export is wrong: ${error.problem}`);
    }
    return { kind: "loaded", name: this.engine.name };
  }
}

function send(reply: Reply): void {
  writeSync(REPLY_FD, `${JSON.stringify(reply)}\n`);
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  if (stream.writableLength === 0) return Promise.resolve();
  return new Promise((resolve) => stream.write("", resolve));
}

/** Replies to each line of standard input, until that ends. */
export async function serve(library: { readonly engines: readonly Engine[] }): Promise<void> {
  const runner = new Runner(library);

  // A submission's promise or timer may fail outside any request.
  process.on("uncaughtException", (error) => send(runner.failure(error)));
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = await runner.reply(JSON.parse(line));
    // What the submission has printed goes first, so that a flood is blamed on the right case.
    await Promise.all([flush(process.stdout), flush(process.stderr)]);
    send(reply);
  }
  process.exit();
}
