import type { Inode } from "../kernel/inode.ts";
import type { Machine } from "../kernel/machine.ts";
import type { Event } from "../simulation/events.ts";
import { printedIn } from "../simulation/events.ts";
import { LOG_OR_MAILBOX } from "../simulation/log-rotation.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { FileView } from "./recorded-second.ts";

const FILES_SHOWN = 2000;
const EVENTS_KEPT = 100;
const LOG_TAIL = 4000;

export function userName({ accounts }: Machine, uid: number): string {
  return accounts.byUid(uid)?.pw_name ?? String(uid);
}

function isListed({ kind, program, path }: Inode, directories: readonly string[]): boolean {
  if (kind === "file") return !program;
  return kind === "fifo" || directories.includes(path);
}

/** Copies of a machine's files and latest events. One copy serves until it changes. */
export class MachineViews {
  private views: readonly FileView[] | undefined = undefined;
  private readonly byInode = new WeakMap<Inode, FileView>();
  private events: readonly Event[] = [];

  private printed = "";
  private readonly machine: Machine;

  constructor(private readonly simulation: Simulation) {
    this.machine = simulation.machine;
    this.machine.disk.watchers.push(() => {
      this.views = undefined;
    });
  }

  /** The text files, the FIFOs, and the directories that cron watches by their mtimes. */
  files(directories: readonly string[]): readonly FileView[] {
    this.views ??= [...this.machine.disk.all()]
      .filter((inode) => isListed(inode, directories))
      .slice(-FILES_SHOWN)
      .map((inode) => this.view(inode));
    return this.views;
  }

  recent(): readonly Event[] {
    this.takeEvents();
    return this.events;
  }

  console(): string {
    this.takeEvents();
    return this.printed;
  }

  private takeEvents(): void {
    if (!this.simulation.hasEvents) return;
    const all = this.simulation.takeEvents();
    const others = all.filter(({ type }) => type !== "console");
    if (others.length > 0) this.events = [...this.events, ...others].slice(-EVENTS_KEPT);
    this.printed = (this.printed + printedIn(all)).slice(-LOG_TAIL);
  }

  private view(inode: Inode): FileView {
    const { path, stat, kind } = inode;
    const known = this.byInode.get(inode);
    if (known?.stat === stat) return known;
    const from = LOG_OR_MAILBOX.test(path) ? Math.max(0, stat.size - LOG_TAIL) : 0;
    const text = kind === "file" ? this.machine.disk.read(inode, from) : "";
    const view = { path, stat, owner: userName(this.machine, stat.uid), text };
    this.byInode.set(inode, view);
    return view;
  }
}
