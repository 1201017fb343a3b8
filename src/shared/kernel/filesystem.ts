import { posix } from "node:path";
import { memfs } from "memfs";
import { LIMITS, LimitReached } from "../limits.ts";
import type { time_t } from "./calendar.ts";
import { Inode } from "./inode.ts";
import type { Stat } from "./syscalls.ts";

export const LOG_OR_MAILBOX = /^\/(var|usr)\/(adm|log|mail)\/|[./]log$/;
const WRITE_BEHIND = 16_384;
/** What memfs is told in place of the host's process. */
const NO_HOST = { cwd: (): string => "/", platform: "linux", emitWarning: (): void => {}, env: {} };

/** An absolute path without `.`, `..` or doubled slashes. `cwd` is absolute, so the host's is never consulted. */
export function absolute(cwd: string, path: string): string {
  return posix.resolve(cwd, path);
}

export interface Ownership {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

/**
 * The disk. It takes absolute paths and checks no permission: the system calls do that.
 *
 * memfs holds the tree and the bytes. It would stamp files with the host's clock, and knows only one user, so owners,
 * modes and times live in inodes of our own, and their table doubles as the name cache.
 */
export class FileSystem {
  private readonly volume = memfs({}, { process: NO_HOST }).vol;
  private readonly inodes = new Map<string, Inode>();
  /** Paths known to need no tidying. A daemon asks for the same missing file every minute. */
  private readonly tidy = new Set<string>();
  private used = 0;
  /** Each is told the path of every file that changes. */
  watchers: ((path: string) => void)[] = [];

  constructor(
    private readonly now: () => time_t,
    private readonly onRotate: (path: string) => void,
  ) {
    this.inodes.set("/", new Inode("/", undefined, "directory", 0o755, 0, 0, now()));
  }

  find(path: string): Inode | undefined {
    return this.inodes.get(path);
  }

  /** Finds a path as a program wrote it. */
  resolve(cwd: string, path: string): Inode | undefined {
    const exact = this.inodes.get(path);
    if (exact || this.tidy.has(path)) return exact;
    const full = absolute(cwd, path);
    if (full === path && this.tidy.size < LIMITS.files) this.tidy.add(path);
    return path === "" ? undefined : this.inodes.get(full);
  }

  all(): Iterable<Inode> {
    return this.inodes.values();
  }

  list(directory: Inode): string[] {
    return directory.removed ? [] : (this.volume.readdirSync(directory.path) as string[]).sort();
  }

  /** Makes a file or directory, and any missing directories above it. */
  create(path: string, kind: Stat["kind"], { mode, uid, gid }: Ownership): Inode {
    if (this.inodes.size >= LIMITS.files)
      throw new LimitReached(`made more than ${LIMITS.files} files`);
    const above = posix.dirname(path);
    const parent =
      this.find(above) ?? this.create(above, "directory", { mode: 0o755, uid: 0, gid: 0 });
    if (kind === "directory") this.volume.mkdirSync(path);
    else this.volume.writeFileSync(path, "");
    const inode = new Inode(path, parent, kind, mode, uid, gid, this.now());
    this.inodes.set(path, inode);
    this.entryChanged(inode);
    return inode;
  }

  /** Overwrites a file in place, or creates it. */
  put(path: string, text: string, ownership: Ownership): Inode {
    const inode = this.find(path) ?? this.create(path, "file", ownership);
    this.replace(inode, text);
    return inode;
  }

  read(inode: Inode): string {
    if (inode.cached === undefined) {
      this.flush(inode);
      inode.cached = this.volume.readFileSync(inode.path, "utf8") as string;
    }
    return inode.cached;
  }

  replace(inode: Inode, text: string): void {
    if (inode.kind !== "file") return;
    this.resize(inode, text.length);
    if (!inode.removed) this.volume.writeFileSync(inode.path, text);
    inode.unwritten = "";
    inode.cached = text;
    inode.program = undefined;
    this.touch(inode);
  }

  append(inode: Inode, text: string, rotate: boolean): void {
    if (inode.kind !== "file") return;
    if (rotate && inode.size > LIMITS.logBytes && LOG_OR_MAILBOX.test(inode.path))
      this.rotate(inode);
    this.resize(inode, inode.size + text.length);
    if (inode.removed) {
      inode.cached += text;
    } else {
      inode.unwritten += text;
      inode.cached = undefined;
      if (inode.unwritten.length > WRITE_BEHIND) this.flush(inode);
    }
    this.touch(inode);
  }

  touch(inode: Inode): void {
    inode.mtime = this.now();
    this.announce(inode);
  }

  /** To be called after any change to an inode. */
  announce(inode: Inode): void {
    inode.changed();
    for (const watcher of this.watchers) watcher(inode.path);
  }

  /** Removes a file, or a directory with all that is in it. */
  remove(inode: Inode): void {
    if (inode.kind === "directory") {
      for (const child of this.children(inode)) this.remove(child);
      this.volume.rmdirSync(inode.path);
    } else {
      this.read(inode);
      this.volume.unlinkSync(inode.path);
    }
    inode.removed = true;
    this.used -= inode.size;
    this.inodes.delete(inode.path);
    this.entryChanged(inode);
  }

  rename(inode: Inode, path: string): void {
    const replaced = this.find(path);
    if (replaced === inode) return;
    if (replaced) this.remove(replaced);
    this.volume.renameSync(inode.path, path);
    const directory = inode.parent;
    inode.parent = this.find(posix.dirname(path));
    this.move(inode, path);
    if (directory) this.touch(directory);
    this.entryChanged(inode);
  }

  private move(inode: Inode, path: string): void {
    const from = inode.path;
    this.inodes.delete(from);
    this.inodes.set(path, inode);
    inode.path = path;
    for (const name of inode.kind === "directory" ? this.list(inode) : []) {
      this.move(this.find(`${from}/${name}`) as Inode, `${path}/${name}`);
    }
    for (const watcher of this.watchers) watcher(from);
    this.announce(inode);
  }

  private children(directory: Inode): Inode[] {
    return this.list(directory).map((name) => this.find(posix.join(directory.path, name)) as Inode);
  }

  /** Making, renaming or removing a file moves its directory's mtime. */
  private entryChanged(inode: Inode): void {
    this.announce(inode);
    if (inode.parent) this.touch(inode.parent);
  }

  private flush(inode: Inode): void {
    if (inode.unwritten) this.volume.appendFileSync(inode.path, inode.unwritten);
    inode.unwritten = "";
  }

  private resize(inode: Inode, size: number): void {
    const growth = inode.removed ? 0 : size - inode.size;
    if (size > LIMITS.textBytes)
      throw new LimitReached(`wrote more than ${LIMITS.textBytes / 2 ** 20} MB to a file`);
    if (growth > 0 && this.used + growth > LIMITS.diskBytes) {
      throw new LimitReached(`filled the disk of ${LIMITS.diskBytes / 2 ** 20} MB`);
    }
    this.used += growth;
    inode.size = size;
  }

  /** Copies and truncates, so that a daemon which holds its log open need not be told. */
  private rotate(inode: Inode): void {
    if (inode.removed) return;
    this.put(`${inode.path}.0`, this.read(inode), inode);
    this.replace(inode, "");
    this.onRotate(inode.path);
  }
}
