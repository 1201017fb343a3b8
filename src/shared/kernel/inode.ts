import type { Program } from "../libc/os.ts";
import type { time_t } from "./calendar.ts";
import type { OpenFile } from "./descriptors.ts";
import type { Process } from "./process.ts";
import type { Stat } from "./syscalls.ts";

export const SET_UID = 0o4000;
export const STICKY = 0o1000;

/** A file's owner, mode and time. Its bytes and its place in the tree are memfs's. */
export class Inode {
  size = 0;
  /** Appended, and not yet handed to memfs. */
  unwritten = "";
  /** The contents, once somebody has read them, and all that remains of a file removed while open. */
  cached: string | undefined = undefined;
  removed = false;
  /** The machine code of an executable. */
  program: Program | undefined = undefined;
  /** The open files that hold a lock on it. */
  holders: OpenFile[] = [];
  exclusive = false;
  awaitingLock: Process[] = [];
  private shown: Stat | undefined = undefined;

  constructor(
    public path: string,
    public parent: Inode | undefined,
    readonly kind: Stat["kind"],
    public mode: number,
    public uid: number,
    public gid: number,
    public mtime: time_t,
  ) {}

  /** What `stat` reports. It is a new object after each change, so a program may keep one. */
  get stat(): Stat {
    this.shown ??= {
      kind: this.kind,
      mode: this.mode,
      uid: this.uid,
      gid: this.gid,
      size: this.size,
      mtime: this.mtime,
    };
    return this.shown;
  }

  changed(): void {
    this.shown = undefined;
  }

  /** Whether these ids may read (4), write (2) or execute (1) it. */
  allows(uid: number, gid: number, wanted: number): boolean {
    if (uid === 0)
      return (wanted & 1) === 0 || this.kind === "directory" || (this.mode & 0o111) !== 0;
    const bits = uid === this.uid ? this.mode >> 6 : gid === this.gid ? this.mode >> 3 : this.mode;
    return (bits & wanted) === wanted;
  }

  /** Whether these ids may search every directory above it. */
  reachable(uid: number, gid: number): boolean {
    if (uid === 0) return true;
    for (let above = this.parent; above; above = above.parent)
      if (!above.allows(uid, gid, 1)) return false;
    return true;
  }
}
