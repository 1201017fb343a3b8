/** What a descriptor can lead to. `fork` and `dup` share these objects, and count them in `references`. */

import { LIMITS, LimitReached } from "../limits.ts";
import type { Inode } from "./inode.ts";
import type { Machine } from "./machine.ts";
import type { Process } from "./process.ts";
import { type Errno, O_APPEND, O_CLOEXEC, O_RDONLY, O_RDWR, O_WRONLY } from "./syscalls.ts";

const PIPE_CAPACITY = 65_536;

function firstLine(text: string, from: number): string {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.slice(from) : text.slice(from, end + 1);
}

/** Text on its way from writers to readers. */
export class Pipe {
  buffer = "";
  readers = 1;
  writers = 1;
  private waiting: Process[] | undefined = undefined;

  get full(): boolean {
    return this.buffer.length > PIPE_CAPACITY && this.readers > 0;
  }

  /** Whether a reader would have to wait. */
  get dry(): boolean {
    return this.buffer === "" && this.writers > 0;
  }

  await(process: Process): void {
    if (this.waiting) this.waiting.push(process);
    else this.waiting = [process];
  }

  wake(): void {
    if (!this.waiting) return;
    for (const process of this.waiting) process.machine.scheduler.wake(process);
    this.waiting = undefined;
  }

  put(text: string): void {
    if (this.buffer.length + text.length > LIMITS.textBytes) {
      throw new LimitReached(`wrote more than ${LIMITS.textBytes / 2 ** 20} MB that nobody read`);
    }
    this.buffer += text;
    this.wake();
  }

  take(line: boolean): string {
    const text = line ? firstLine(this.buffer, 0) : this.buffer;
    this.buffer = this.buffer.slice(text.length);
    this.wake();
    return text;
  }
}

/** A file on the disk, or one end of a pipe. */
export class OpenFile {
  references = 1;
  position = 0;
  onClose: (() => void) | undefined = undefined;

  constructor(
    readonly flags: number,
    readonly inode: Inode | undefined,
    readonly pipe: Pipe | undefined,
  ) {}

  get readable(): boolean {
    return (this.flags & O_WRONLY) === 0;
  }

  get closesOnExec(): boolean {
    return (this.flags & O_CLOEXEC) !== 0;
  }

  read(machine: Machine, line: boolean): string {
    if (!this.inode) return this.pipe?.take(line) ?? "";
    const contents = this.inode.kind === "file" ? machine.disk.read(this.inode) : "";
    const text = line ? firstLine(contents, this.position) : contents.slice(this.position);
    this.position += text.length;
    return text;
  }

  write(machine: Machine, text: string): Errno | undefined {
    const { inode, pipe } = this;
    if ((this.flags & (O_WRONLY | O_RDWR)) === O_RDONLY) return "EBADF";
    if (pipe?.readers === 0) return "EPIPE";
    if (!inode) return void pipe?.put(text);
    const appending = (this.flags & O_APPEND) !== 0;
    if (appending || this.position >= inode.size) {
      machine.disk.append(inode, text, appending);
      this.position = inode.size;
    } else {
      const old = machine.disk.read(inode);
      machine.disk.replace(
        inode,
        old.slice(0, this.position) + text + old.slice(this.position + text.length),
      );
      this.position += text.length;
    }
    return undefined;
  }

  /** Takes the file's lock if it is free. */
  lock(exclusive: boolean): boolean {
    if (!this.inode) return true;
    const others = this.inode.holders.filter((holder) => holder !== this);
    if (others.length > 0 && (exclusive || this.inode.exclusive)) return false;
    this.inode.holders = [...others, this];
    this.inode.exclusive = exclusive;
    return true;
  }

  unlock(): void {
    if (!this.inode?.holders.includes(this)) return;
    this.inode.holders = this.inode.holders.filter((holder) => holder !== this);
    for (const process of this.inode.awaitingLock.splice(0))
      process.machine.scheduler.wake(process);
  }

  release(): void {
    if (--this.references > 0) return;
    if (this.pipe) {
      if (this.readable) this.pipe.readers--;
      else this.pipe.writers--;
      this.pipe.wake();
    } else {
      this.unlock();
    }
    this.onClose?.();
  }
}
