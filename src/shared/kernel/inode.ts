/** An inode: what the kernel knows about a file, apart from its bytes. */
import type { Fifo } from "./fifo.ts";
import type { OpenFile } from "./open-file.ts";
import type { Executable } from "./process.ts";
import type { WaitQueue } from "./sleep.ts";
import type { Stat } from "./syscalls.ts";

/** The nine bits of permission, with set-uid, set-gid and sticky above them. */
export const MODE_BITS = 0o7777;
/** The bit of a mode that makes a program run as its file's owner. */
export const SET_UID = 0o4000;
/** The bit of a directory's mode that lets users remove only their own files from it. */
export const STICKY = 0o1000;

export interface FileLock {
  readonly holders: OpenFile[];
  exclusive: boolean;
  readonly waiting: WaitQueue;
}

export interface Inode {
  readonly kind: Stat["kind"];
  /** Its owner, mode, size and mtime. A change makes a new object, so a program may keep one. */
  stat: Stat;
  /**
   * Where it is, or was last: its path, and the directory that it is in. These lead from a file
   * back up the tree. Only memfs leads from a name down to a file.
   */
  path: string;
  parent: Inode | undefined;
  /** How many names it has, and how many open files lead to it. With neither, it is freed. */
  links: number;
  opens: number;
  /** memfs's number for it, or 0 if memfs has no name for it. */
  number: number;
  /** memfs's descriptor for its bytes. A file may have none until it is first written. */
  handle: number | undefined;
  /** The machine code of an executable. */
  program: Executable | undefined;
  /** The path that a symbolic link holds. */
  target: string | undefined;
  /** The pipe behind a FIFO, while anybody has it open. */
  fifo: Fifo | undefined;
  readonly lock: FileLock;
}

/** The inode of a file that has no name yet. */
export function newInode(path: string, stat: Stat): Inode {
  return {
    kind: stat.kind,
    stat,
    path,
    parent: undefined,
    links: 0,
    opens: 0,
    number: 0,
    handle: undefined,
    program: undefined,
    target: undefined,
    fifo: undefined,
    lock: { holders: [], exclusive: false, waiting: [] },
  };
}
