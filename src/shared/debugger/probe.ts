/**
 * The run-time half of the probes. The build (.build/probes.mjs) puts one before every statement of an engine:
 *
 *     if (probe.on && module.armed[7]) probe.hit(module, 7, { TargetTime, db });
 *
 * With `on` false that is one branch, so the stepper and a ten-year run execute the same code.
 */

export type Variables = Readonly<Record<string, unknown>>;

/** One statement, as the build found it. */
export interface Statement {
  readonly module: ProbedModule;
  readonly index: number;
  readonly function: string;
  readonly line: number;
  readonly lastLine: number;
  /** Its first line, without indentation. */
  readonly code: string;
  /** Whether a process can be suspended in it. */
  readonly blocks: boolean;
  /** The comment above it, or above the nearest statement around it that has one. */
  readonly annotation: string;
}

/** A top-level declaration. */
export interface Definition {
  readonly name: string;
  readonly isFunction: boolean;
  /** Where its comment starts, where its code does, and where it ends. */
  readonly commentLine: number;
  readonly line: number;
  readonly lastLine: number;
  readonly comment: string;
}

export interface Comment {
  readonly line: number;
  readonly lastLine: number;
  readonly text: string;
}

export interface Listing {
  readonly lines: readonly string[];
  readonly sites: readonly Statement[];
  readonly definitions: readonly Definition[];
  readonly comments: readonly Comment[];
}

/** A listing as the build embeds it. Many statements share an annotation, so each is there once. */
interface Packed extends Omit<Listing, "sites"> {
  readonly sites: readonly (Omit<Statement, "module" | "index" | "annotation"> & {
    readonly annotation: number;
  })[];
  readonly annotations: readonly string[];
}

/** One source file of an engine. */
export class ProbedModule {
  readonly armed: Uint8Array;
  private parsed: Listing | undefined = undefined;

  constructor(
    /** Its path under src/. */
    readonly file: string,
    size: number,
    private readonly json: string,
  ) {
    this.armed = new Uint8Array(size);
  }

  get listing(): Listing {
    if (!this.parsed) {
      const { sites, annotations, ...rest } = JSON.parse(this.json) as Packed;
      this.parsed = {
        ...rest,
        sites: sites.map((site, index) => ({
          ...site,
          annotation: annotations[site.annotation] ?? "",
          index,
          module: this,
        })),
      };
    }
    return this.parsed;
  }
}

/** One call of an engine's function. */
export interface Frame {
  site: Statement | undefined;
  variables: Variables;
  /** The stack that it is on. */
  readonly stack: Frame[];
}

/** Whoever is watching the machine that is running now. */
export interface Debugger {
  /** A function is entered. Whatever frame this returns is popped when it is left. */
  enter(): Frame | undefined;
  hit(site: Statement, variables: Variables): void;
}

/** A choice of statements at which to be told. It holds for the files given, and leaves the others as they are. */
export class Arming {
  private readonly masks: Uint8Array[];

  constructor(
    private readonly modules: readonly ProbedModule[],
    chosen: (site: Statement) => boolean,
  ) {
    this.masks = modules.map((module) =>
      Uint8Array.from(module.listing.sites, (site) => Number(chosen(site))),
    );
  }

  apply(): void {
    if (probe.arming === this) return;
    probe.arming = this;
    for (const [index, mask] of this.masks.entries()) this.modules[index]?.armed.set(mask);
  }
}

class Probe {
  on = false;
  /** Whether functions that cannot block get frames too. */
  deep = false;
  arming: Arming | undefined = undefined;
  readonly modules: ProbedModule[] = [];
  private watcher: Debugger | undefined = undefined;

  register(file: string, size: number, json: string): ProbedModule {
    const module = new ProbedModule(file, size, json);
    this.modules.push(module);
    return module;
  }

  /** Does some work with a debugger attached. */
  during<Result>(watcher: Debugger, arming: Arming, work: () => Result, deep = false): Result {
    arming.apply();
    this.deep = deep;
    this.watcher = watcher;
    this.on = true;
    try {
      return work();
    } finally {
      this.on = false;
    }
  }

  /** Does some work unwatched, in the middle of work that is watched. */
  aside<Result>(work: () => Result): Result {
    const { on } = this;
    this.on = false;
    try {
      return work();
    } finally {
      this.on = on;
    }
  }

  enter(): Frame | undefined {
    return this.watcher?.enter();
  }

  hit(module: ProbedModule, index: number, variables: Variables): void {
    this.on = false;
    this.watcher?.hit(module.listing.sites[index] as Statement, variables);
    this.on = true;
  }
}

export const probe: Probe = new Probe();
