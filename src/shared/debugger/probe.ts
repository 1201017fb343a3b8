/**
 * What the probes call. The build (compiler/instrument.ts) puts one before each statement of an
 * engine:
 *
 *     if (probe.on && module.armed[7]) probe.hit(module, 7, { now, table });
 *
 * With `on` false that is one branch, so the stepper and a ten-year run execute the same code.
 */

import type { Variables } from "../engine/guide.ts";
import type { Process } from "../kernel/process.ts";
import type { Listing, StatementInfo } from "./listing.ts";

/** One statement of an engine. There is one such object for each, so they can be compared. */
export interface Statement extends StatementInfo {
  readonly module: ProbedModule;
}

/** One source file of an engine. */
export class ProbedModule {
  /** For each statement, 1 if the debugger wants to be told of it. */
  readonly armed: Uint8Array;
  private parsed: Listing<Statement> | undefined = undefined;

  constructor(
    /** Its path under src/, or the path of a user's file. */
    readonly file: string,
    statementCount: number,
    readonly json: string,
  ) {
    this.armed = new Uint8Array(statementCount);
  }

  get listing(): Listing<Statement> {
    if (!this.parsed) {
      const listing: Listing = JSON.parse(this.json);
      const statements = listing.statements.map((info) => ({ ...info, module: this }));
      this.parsed = { ...listing, statements };
    }
    return this.parsed;
  }
}

/** One call of an engine's function. */
export interface Frame {
  /** The statement that the call has reached, and the variables in scope there. */
  statement: Statement | undefined;
  variables: Variables;
  /** The stack that it is on. The probes pop it from there when the call ends. */
  readonly stack: Frame[];
}

/** Whoever is watching the machine that is running now. */
export interface Debugger {
  /** A function is entered. A debugger that keeps a call stack pushes a frame, and returns it. */
  enter?(): Frame | undefined;
  /**
   * The running process is to have a copy of this process's frames, or with undefined, none. So a
   * program that is thrown away, or has yet to be replayed, keeps its place on the screen.
   */
  keepFrames?(of: Process | undefined): void;
  /** An armed statement is about to run. */
  hit(statement: Statement, variables: Variables): void;
}

/** The statements, in some files, of which a debugger wants to be told. */
export class ArmedStatements {
  private readonly masks: ReadonlyMap<ProbedModule, Uint8Array>;

  constructor(modules: readonly ProbedModule[], isWanted: (statement: Statement) => boolean) {
    const maskOf = ({ listing }: ProbedModule): Uint8Array =>
      Uint8Array.from(listing.statements, (statement) => Number(isWanted(statement)));
    this.masks = new Map(modules.map((module) => [module, maskOf(module)]));
  }

  apply(): void {
    for (const [module, mask] of this.masks) module.armed.set(mask);
  }

  /** A user's engine may call another's parser, and must not stop at what was armed there. */
  withdraw(): void {
    for (const module of this.masks.keys()) module.armed.fill(0);
  }
}

class Probe {
  on = false;
  /** Whether every function gets a frame. Otherwise only those do that can block. */
  deep = false;
  readonly modules: ProbedModule[] = [];
  private armed: ArmedStatements | undefined = undefined;
  private attached: Debugger | undefined = undefined;

  register(file: string, statementCount: number, json: string): ProbedModule {
    // Two engines of a user's may import the same file.
    const known = this.modules.find((each) => each.file === file && each.json === json);
    if (known) return known;
    const module = new ProbedModule(file, statementCount, json);
    this.modules.push(module);
    return module;
  }

  moduleOf(file: string): ProbedModule | undefined {
    return this.modules.find((module) => module.file === file);
  }

  /** Does some work with a debugger attached. */
  during<Result>(
    attached: Debugger,
    armed: ArmedStatements,
    work: () => Result,
    deep = false,
  ): Result {
    this.arm(armed, deep);
    this.attached = attached;
    this.on = true;
    try {
      return work();
    } finally {
      this.on = false;
    }
  }

  /** Changes what the attached debugger is told of. */
  arm(armed: ArmedStatements, deep = false): void {
    if (armed !== this.armed) {
      this.armed?.withdraw();
      armed.apply();
    }
    this.armed = armed;
    this.deep = deep;
  }

  /** Does some work unwatched, in the middle of work that is watched. */
  aside<Result>(work: () => Result): Result {
    const wasOn = this.on;
    this.on = false;
    try {
      return work();
    } finally {
      this.on = wasOn;
    }
  }

  enter(): Frame | undefined {
    return this.attached?.enter?.();
  }

  keepFrames(of: Process | undefined): void {
    if (this.on) this.attached?.keepFrames?.(of);
  }

  hit(module: ProbedModule, index: number, variables: Variables): void {
    const statement = module.listing.statements[index];
    // The debugger may call the engine's own functions, and must not be told of those calls.
    this.on = false;
    if (statement) this.attached?.hit(statement, variables);
    this.on = true;
  }
}

export const probe: Probe = new Probe();
