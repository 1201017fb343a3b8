import type { ParsedLine } from "../engine/engine.ts";
import type { Origin } from "../libc/stdio.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { isSystemTable, type ParsedTable, readTable } from "../simulation/tables.ts";
import type { TableLine } from "./due-minute.ts";

export interface Version extends ParsedTable {
  readonly text: string;
  /** The elapsed second from which it was on the disk. */
  readonly since: number;
}

/** A line that is on the disk now. */
export interface Candidate {
  readonly line: TableLine;
  readonly reading: ParsedLine;
}

export type Catalogue = (table: string, origin: Origin) => TableLine;

const VERSIONS_KEPT = 200;

/** Follows one machine's tables: what is on the disk, how its engine reads that, and what its daemon has loaded. */
export class TableTracker {
  /** For each minute of the hour, the lines whose minute field allows it. */
  byMinute: Candidate[][] = [];
  /** The lines that are read in a zone of their own. */
  zoned: Candidate[] = [];
  /** For each table, the version that the daemon parsed last, and when. */
  readonly loaded = new Map<string, { readonly version: Version; readonly elapsed: number }>();
  private readonly versions = new Map<string, Version[]>();
  private readonly candidates = new Map<string, Candidate[]>();
  private names = new Map<string, string>();
  private readonly dirty = new Set<string>();
  private indexed = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly catalogue: Catalogue,
  ) {
    this.findTables();
    simulation.machine.disk.watchers.push((path) => {
      if (path === "/etc/passwd") this.findTables();
      else if (this.names.has(path) || (path.startsWith("/etc/") && this.nameOf(path)))
        this.dirty.add(this.nameOf(path) as string);
    });
  }

  /** The name of the table in a file. */
  nameOf(path: string): string | undefined {
    return this.names.get(path) ?? (isSystemTable(path) ? path : undefined);
  }

  noteLoad(path: string): void {
    const name = this.nameOf(path);
    if (name)
      this.loaded.set(name, {
        version: this.latest(name),
        elapsed: this.simulation.machine.elapsed,
      });
  }

  /** The version that was on the disk at that time. */
  at(name: string, elapsed: number): Version {
    const latest = this.latest(name);
    const all = this.versions.get(name) ?? [];
    return all.findLast(({ since }) => since <= elapsed) ?? all[0] ?? latest;
  }

  /** The first version after that time that lacks the line. */
  removal({ table, key }: TableLine, elapsed: number): Version | undefined {
    return this.versions
      .get(table)
      ?.find(({ since, lines }) => since >= elapsed && !lines.has(key));
  }

  /** Brings the index of lines up to date with the disk. */
  refresh(): void {
    if (this.dirty.size > 0) for (const name of this.dirty) this.latest(name);
    if (this.indexed) return;
    this.indexed = true;
    const all = [...this.candidates.values()].flat();
    this.zoned = all.filter(({ reading }) => reading.zone);
    this.byMinute = Array.from({ length: 60 }, (_, minute) =>
      all.filter(({ reading }) => !reading.zone && reading.accepts("minute", minute)),
    );
  }

  private latest(name: string): Version {
    const all = this.versions.get(name) ?? [];
    if (this.dirty.delete(name) || all.length === 0) {
      const version = {
        ...readTable(this.simulation, name),
        since: this.simulation.machine.elapsed,
      };
      this.versions.set(name, [...all.slice(-VERSIONS_KEPT), version]);
      const timed = [...version.lines.values()].filter((reading) => !reading.reboot);
      this.candidates.set(
        name,
        timed.map((reading) => ({ reading, line: this.catalogue(name, reading.origin) })),
      );
      this.indexed = false;
    }
    return this.versions.get(name)?.at(-1) as Version;
  }

  private findTables(): void {
    const { accounts, disk } = this.simulation.machine;
    const users = accounts
      .all()
      .map((pw): [string, string] => [
        this.simulation.engine.layout.userTable(pw) ?? "",
        pw.pw_name,
      ]);
    this.names = new Map(users.filter(([path]) => path !== ""));
    for (const { path, kind } of disk.all()) {
      const name = kind === "file" ? this.nameOf(path) : undefined;
      if (name) this.dirty.add(name);
    }
  }
}
