/**
 * The disk. It takes absolute paths and checks no permission: the system calls do that.
 *
 * As in Unix, a name leads to an inode number, and the number leads to all the rest:
 *
 *     "/etc/passwd" --memfs--> 17 --`inodes`--> owner, mode, mtime
 *                                               handle --memfs--> the text
 *
 * memfs, a file system in memory, stores the names and the bytes. But it stamps files with the
 * host's clock and knows only the host's user, so owners, modes and times are in our own inodes.
 */

import { posix } from "node:path";
import { Volume } from "memfs";
import { LIMITS, LimitReached, megabytes } from "../limits.ts";
import type { time_t } from "../time/calendar.ts";
import { FileContents } from "./file-contents.ts";
import { type Inode, newInode } from "./inode.ts";
import { NameCache } from "./name-cache.ts";

export interface Ownership {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

const SYSTEM_OWNED: Ownership = { mode: 0o755, uid: 0, gid: 0 };

/** How much of a file is read at a time, in the search for the end of a line. */
const LINE_CHUNK = 256;

/** An absolute path without `.`, `..` or doubled slashes. `cwd` must be absolute. */
export function absolute(cwd: string, path: string): string {
  return posix.resolve(cwd, path);
}

/**
 * The path under which memfs keeps a file. On Windows it takes a backslash for a slash, whatever
 * `process` it is given, so that character is escaped as in a URL. `list` undoes this.
 */
function stored(path: string): string {
  return path.replace(/[%\\]/g, encodeURIComponent);
}

function newVolume(): Volume {
  // memfs is given this in place of the host's process.
  const process = { cwd: () => "/", platform: "linux", emitWarning: () => {}, env: {} };
  const volume = Volume.fromJSON({}, "/", { process });
  // Every file holds one of memfs's descriptors, and memfs has no option for how many it allows.
  volume._core.maxFiles = Infinity;
  return volume;
}

export class FileSystem {
  /** Each is told the path of every file that changes. */
  readonly watchers: ((path: string) => void)[] = [];
  private readonly volume = newVolume();
  private readonly contents = new FileContents(this.volume);
  private readonly names = new NameCache();
  /** The files that have a name, in the order in which they got it. */
  private readonly named = new Set<Inode>();
  /** Those that memfs knows of, by its inode number. */
  private readonly inodes = new Map<number, Inode>();
  /**
   * The others, by path. memfs is slow to make a file, and many stay empty. So it is told of a new
   * one only when that is written or moved, or its directory is listed.
   */
  private readonly unstored = new Map<string, Inode>();
  /** The sum of the sizes of the files that have a name. */
  private used = 0;
  private symlinkCount = 0;

  constructor(public now: () => time_t) {
    this.enter(this.addInode("/", "directory", SYSTEM_OWNED), this.numberOf("/"));
  }

  // Finding files

  get hasSymlinks(): boolean {
    return this.symlinkCount > 0;
  }

  /** The file at a path that is in the form which `absolute` gives. It follows no symbolic link. */
  find(path: string): Inode | undefined {
    const cached = this.names.get(path);
    if (cached !== undefined) return cached ?? undefined;
    const exists = this.volume.existsSync(stored(path));
    const inode = exists ? this.inodes.get(this.numberOf(path)) : this.unstored.get(path);
    this.names.remember(path, inode);
    return inode;
  }

  /** The file at a path as a program wrote it. */
  resolve(cwd: string, path: string): Inode | undefined {
    if (path === "") return undefined;
    // A path that is in the cache is in the right form already.
    const cached = this.names.get(path);
    if (cached !== undefined) return cached ?? undefined;
    // The cache is best keyed by the program's own string, which it can match without reading it.
    const full = absolute(cwd, path);
    return this.find(full === path ? path : full);
  }

  /** The names in a directory, in order. */
  list(directory: Inode): string[] {
    this.storeNames(directory);
    const names = this.volume.readdirSync(stored(directory.path));
    return names.map((name) => decodeURIComponent(String(name))).sort();
  }

  /** Every file that has a name, in the order in which they got their names. */
  all(): Iterable<Inode> {
    return this.named;
  }

  // Making, moving and removing names. Each of these moves the mtime of the directory.

  /** Makes a file of any kind, and any missing directories above it. */
  create(path: string, kind: Inode["kind"], ownership: Ownership): Inode {
    if (this.named.size >= LIMITS.files) {
      throw new LimitReached(`made more than ${LIMITS.files} files`);
    }
    const above = posix.dirname(path);
    const parent = this.find(above) ?? this.create(above, "directory", SYSTEM_OWNED);

    const inode = this.addInode(path, kind, ownership);
    inode.parent = parent;
    if (kind === "directory") {
      this.volume.mkdirSync(stored(path));
      this.enter(inode, this.numberOf(path));
    } else {
      this.unstored.set(path, inode);
    }
    this.names.remember(path, inode);
    this.nameChanged(inode);
    return inode;
  }

  createSymlink(path: string, target: string, ownership: Ownership): void {
    const inode = this.create(path, "symlink", ownership);
    inode.target = target;
    this.symlinkCount++;
    this.reserve(inode, target.length);
    this.touch(inode, target.length);
  }

  createUnnamed({ mode, uid, gid }: Ownership): Inode {
    return newInode("(unnamed)", { kind: "file", mode, uid, gid, size: 0, mtime: this.now() });
  }

  /** Removes a file, or a directory with all that is in it. */
  remove(inode: Inode): void {
    const { path } = inode;
    for (const name of this.namesIn(inode)) this.remove(this.existing(`${path}/${name}`));

    this.named.delete(inode);
    this.inodes.delete(inode.number);
    if (inode.kind === "directory") this.volume.rmdirSync(stored(path));
    else if (this.unstored.has(path)) this.unstored.delete(path);
    else this.volume.unlinkSync(stored(path));
    this.names.remember(path, undefined);

    if (inode.kind === "symlink") this.symlinkCount--;
    inode.links--;
    this.used -= inode.stat.size;
    this.freeIfUnused(inode);
    this.nameChanged(inode);
  }

  /** Moves a file or a directory to a path at which there is nothing. */
  rename(inode: Inode, path: string): void {
    const oldDirectory = inode.parent;
    this.storeNames(inode);
    this.volume.renameSync(stored(inode.path), stored(path));
    if (inode.kind === "directory") this.names.clear();
    this.names.forget(inode.path);
    this.names.forget(path);

    inode.parent = this.find(posix.dirname(path));
    this.recordMove(inode, path);
    if (oldDirectory) this.touch(oldDirectory);
    this.nameChanged(inode);
  }

  // Keeping a file while it is open

  retain(inode: Inode): void {
    inode.opens++;
  }

  release(inode: Inode): void {
    inode.opens--;
    this.freeIfUnused(inode);
  }

  // Reading and writing. A directory, a device, a link or a FIFO is always empty.

  /** The text from a position to the end of the file, or the first `most` characters of that. */
  read(inode: Inode, position = 0, most = Infinity): string {
    const length = Math.min(inode.stat.size - position, most);
    if (length <= 0 || inode.handle === undefined) return "";
    return this.contents.read(inode.handle, position, length);
  }

  /** The text from a position to the end of its line, with the newline. */
  readLine(inode: Inode, position: number): string {
    let line = "";
    for (;;) {
      const chunk = this.read(inode, position + line.length, LINE_CHUNK);
      const newline = chunk.indexOf("\n");
      if (newline >= 0) return line + chunk.slice(0, newline + 1);
      if (chunk === "") return line;
      line += chunk;
    }
  }

  /** Writes at a position. If that is beyond the end of the file, the gap is filled with NULs. */
  write(inode: Inode, position: number, text: string): void {
    if (inode.kind !== "file") return;
    const size = Math.max(inode.stat.size, position + text.length);
    this.reserve(inode, size);
    const gap = Math.max(0, position - inode.stat.size);
    this.store(inode, position - gap, "\0".repeat(gap) + text, size);
  }

  /** Replaces all that is in a file. If it was an executable, it no longer is. */
  replace(inode: Inode, text: string): void {
    if (inode.kind !== "file") return;
    this.reserve(inode, text.length);
    if (inode.handle !== undefined) this.contents.truncate(inode.handle);
    inode.program = undefined;
    this.store(inode, 0, text, text.length);
  }

  /** Overwrites a file in place, or creates it. A FIFO cannot hold text, and is replaced. */
  put(path: string, text: string, ownership: Ownership): void {
    const old = this.find(path);
    if (old?.kind === "fifo") this.remove(old);
    this.replace(this.find(path) ?? this.create(path, "file", ownership), text);
  }

  // Changing an inode

  setOwnership(inode: Inode, { mode, uid, gid }: Ownership): void {
    inode.stat = { ...inode.stat, mode, uid, gid };
    this.announce(inode.path);
  }

  /** Sets a file's mtime to now. */
  touch(inode: Inode, size = inode.stat.size): void {
    const { kind, mode, uid, gid } = inode.stat;
    inode.stat = { kind, mode, uid, gid, size, mtime: this.now() };
    this.announce(inode.path);
  }

  /** Tells memfs of a file, if it has a name that memfs does not know yet. */
  private storeName(inode: Inode): void {
    if (this.unstored.get(inode.path) !== inode) return;
    this.unstored.delete(inode.path);
    inode.handle = this.contents.create(stored(inode.path));
    this.enter(inode, this.volume.fstatSync(inode.handle).ino);
  }

  /** Tells memfs of a file, or of all that is below a directory. */
  private storeNames(inode: Inode): void {
    if (inode.kind !== "directory") return this.storeName(inode);
    for (const [path, file] of this.unstored) {
      if (path.startsWith(inode.path)) this.storeName(file);
    }
  }

  private enter(inode: Inode, number: number): void {
    inode.number = number;
    this.inodes.set(number, inode);
  }

  private numberOf(path: string): number {
    return this.volume.statSync(stored(path)).ino;
  }

  private existing(path: string): Inode {
    const inode = this.find(path);
    if (!inode) throw new Error(`memfs has ${path}, but there is no inode for it`);
    return inode;
  }

  private namesIn(inode: Inode): string[] {
    return inode.kind === "directory" ? this.list(inode) : [];
  }

  private addInode(path: string, kind: Inode["kind"], { mode, uid, gid }: Ownership): Inode {
    const inode = newInode(path, { kind, mode, uid, gid, size: 0, mtime: this.now() });
    inode.links = 1;
    this.named.add(inode);
    return inode;
  }

  private freeIfUnused(inode: Inode): void {
    if (inode.links > 0 || inode.opens > 0 || inode.handle === undefined) return;
    this.contents.close(inode.handle);
    inode.handle = undefined;
  }

  /** Brings the inode of a file that memfs has moved up to date, and those of all below it. */
  private recordMove(inode: Inode, path: string): void {
    const oldPath = inode.path;
    inode.path = path;
    // A new `stat` shows that the file has changed, and it goes to the end of `all`.
    inode.stat = { ...inode.stat };
    this.named.delete(inode);
    this.named.add(inode);

    for (const name of this.namesIn(inode)) {
      this.recordMove(this.existing(`${path}/${name}`), `${path}/${name}`);
    }
    this.announce(oldPath);
    this.announce(path);
  }

  /** Checks that the file may have this size, and counts it against the size of the disk. */
  private reserve(inode: Inode, size: number): void {
    if (size > LIMITS.textBytes) {
      throw new LimitReached(`wrote more than ${megabytes(LIMITS.textBytes)} to a file`);
    }
    if (inode.links === 0) return;
    const used = this.used - inode.stat.size + size;
    if (used > LIMITS.diskBytes) {
      throw new LimitReached(`filled the disk of ${megabytes(LIMITS.diskBytes)}`);
    }
    this.used = used;
  }

  private store(inode: Inode, position: number, text: string, size: number): void {
    if (text !== "") {
      if (inode.handle === undefined) this.storeName(inode);
      inode.handle ??= this.contents.createUnnamed();
      this.contents.write(inode.handle, position, text);
    }
    this.touch(inode, size);
  }

  private nameChanged(inode: Inode): void {
    this.announce(inode.path);
    if (inode.parent) this.touch(inode.parent);
  }

  private announce(path: string): void {
    for (const watcher of this.watchers) watcher(path);
  }
}
