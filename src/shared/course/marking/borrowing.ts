/**
 * A submission may borrow a built-in engine's parser, and not its daemon. It is given a library
 * with no daemon in it. In case it finds one some other way, the daemons are watched as well.
 */
import { ArmedStatements, probe } from "../../debugger/probe.ts";
import { modulesOf } from "../../debugger/source.ts";
import type { Engine } from "../../engine/engine.ts";
import { Borrowed } from "../mark.ts";

/** The library's functions that run a built-in daemon, and so could give away the answers. */
const RUN_A_DAEMON = ["simulate", "compare", "check", "why"];

export class BorrowingGuard {
  /** It stays set, so a submission gains nothing by catching the error. */
  private hasBorrowed = false;
  /** Every daemon has to block, and a parser never does. */
  private readonly blockingStatements: ArmedStatements;

  constructor(private readonly engines: readonly Engine[]) {
    const modules = [...new Set(engines.flatMap(modulesOf))];
    this.blockingStatements = new ArmedStatements(modules, ({ blocks }) => blocks);
  }

  /** The library as a submission gets it. */
  restrict(library: object): object {
    const refusals = Object.fromEntries(RUN_A_DAEMON.map((name) => [name, this.refuse]));
    const engines = this.engines.map((engine) => this.withoutDaemon(engine));
    return { ...library, ...refusals, engines };
  }

  /** Runs a submission's code, and throws `Borrowed` if it has ever reached for a daemon. */
  watch<Result>(work: () => Result): Result {
    try {
      const result = probe.during({ hit: this.refuse }, this.blockingStatements, work);
      if (!this.hasBorrowed) return result;
    } catch (error) {
      if (!this.hasBorrowed) throw error;
    }
    throw new Borrowed();
  }

  private readonly refuse = (): never => {
    this.hasBorrowed = true;
    throw new Borrowed();
  };

  private withoutDaemon({ parent, variants: _, ...rest }: Engine): Engine {
    const engine = { ...rest, daemon: this.refuse };
    return parent ? { ...engine, parent: this.withoutDaemon(parent) } : engine;
  }
}
