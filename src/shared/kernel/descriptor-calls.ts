import { posix } from "node:path";
import { FILE } from "../libc/stdio.ts";
import { BYTES_PER_STEP, LIMITS, LimitReached } from "../limits.ts";
import { OpenFile, Pipe } from "./descriptors.ts";
import { FileCalls } from "./file-calls.ts";
import { Inode } from "./inode.ts";
import { ENDED } from "./scheduler.ts";
import {
  LOCK_EX,
  LOCK_NB,
  LOCK_UN,
  O_CLOEXEC,
  O_CREAT,
  O_EXCL,
  O_RDONLY,
  O_RDWR,
  O_TRUNC,
  O_WRONLY,
  R_OK,
  SIGPIPE,
  STDERR,
  type Stat,
  type Task,
  W_OK,
} from "./syscalls.ts";

const OWN_DESCRIPTORS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** The system calls that make or take a descriptor. syscalls.ts says what each one does. */
export class DescriptorCalls extends FileCalls {
  open(path: string, flags: number, mode = 0o644): number {
    if (OWN_DESCRIPTORS.includes(path)) return this.dup(OWN_DESCRIPTORS.indexOf(path));
    this.charge();
    const wanted = flags & O_RDWR ? R_OK | W_OK : flags & O_WRONLY ? W_OK : R_OK;
    let inode = flags & O_EXCL ? this.fail("ENOENT", undefined) : this.lookUp(path, wanted);
    if (!inode && flags & O_CREAT && this.errno === "ENOENT") inode = this.make(path, "file", mode);
    if (!inode) return -1;
    if (inode.kind === "directory" && wanted & W_OK) return this.fail("EISDIR", -1);
    if (flags & O_TRUNC) this.machine.disk.replace(inode, "");
    return this.install(new OpenFile(flags, inode, undefined), 0);
  }

  tmpfile(): number {
    this.charge();
    const inode = new Inode(
      "(unnamed)",
      undefined,
      "file",
      0o600,
      this.euid,
      this.gid,
      this.machine.clock,
    );
    inode.removed = true;
    inode.cached = "";
    return this.install(new OpenFile(O_RDWR, inode, undefined), 0);
  }

  pipe(): [number, number] {
    this.charge();
    const pipe = new Pipe();
    const reading = this.install(new OpenFile(O_RDONLY, undefined, pipe), 0);
    return [reading, this.install(new OpenFile(O_WRONLY, undefined, pipe), reading)];
  }

  inotify(paths: readonly string[]): number {
    this.charge();
    const { disk } = this.machine;
    const pipe = new Pipe();
    const watched = new Set(paths);
    const watcher = (path: string): void => {
      if (watched.has(path) || watched.has(posix.dirname(path))) pipe.put(`${path}\n`);
    };
    const file = new OpenFile(O_RDONLY | O_CLOEXEC, undefined, pipe);
    disk.watchers.push(watcher);
    file.onClose = (): void => void disk.watchers.splice(disk.watchers.indexOf(watcher), 1);
    return this.install(file, 0);
  }

  close(fd: number): void {
    const file = this.file(fd);
    if (!file) return;
    this.files[fd] = undefined;
    file.release();
  }

  dup(fd: number, lowest = 0): number {
    const file = this.file(fd);
    if (!file) return -1;
    file.references++;
    return this.install(file, lowest);
  }

  dup2(fd: number, target: number): number {
    const file = this.file(fd);
    if (!file || target < 0 || target >= LIMITS.descriptors) return this.fail("EBADF", -1);
    file.references++;
    this.files[target]?.release();
    this.files[target] = file;
    return target;
  }

  fstat(fd: number): Stat | undefined {
    return this.file(fd)?.inode?.stat;
  }

  select(fd: number): boolean {
    const file = this.file(fd);
    return file !== undefined && !file.pipe?.dry;
  }

  *read(fd: number, line = false): Task<string | undefined> {
    const file = this.file(fd);
    if (!file?.readable) return this.fail("EBADF", undefined);
    if (file.inode?.kind === "directory") return this.fail("EISDIR", undefined);
    while (file.pipe?.dry) {
      file.pipe.await(this);
      yield this.block("read");
    }
    const text = file.read(this.machine, line);
    if (text.length >= BYTES_PER_STEP) this.tick(text.length / BYTES_PER_STEP);
    return text;
  }

  fdopen(fd: number): FILE {
    const file = this.file(fd);
    return new FILE(file?.inode?.path ?? "-", file?.read(this.machine, false) ?? "");
  }

  write(fd: number, text: string): boolean {
    const file = this.file(fd);
    if (text.length >= BYTES_PER_STEP) this.tick(text.length / BYTES_PER_STEP);
    if (fd === STDERR && this.job) this.job.complaint ??= text.slice(0, 200);
    const error = file ? file.write(this.machine, text) : "EBADF";
    if (error === "EPIPE") {
      this.machine.processes.send(this, SIGPIPE);
      this.takeSignals();
    }
    return error ? this.fail(error, false) : true;
  }

  *drain(fd: number): Task {
    const pipe = this.files[fd]?.pipe;
    while (pipe?.full) {
      pipe.await(this);
      yield this.block("write");
    }
  }

  ftruncate(fd: number): void {
    const file = this.file(fd);
    if (!file?.inode) return;
    this.machine.disk.replace(file.inode, "");
    file.position = 0;
  }

  rewind(fd: number): void {
    const file = this.file(fd);
    if (file) file.position = 0;
  }

  *flock(fd: number, operation: number): Task<boolean> {
    const file = this.file(fd);
    if (!file) return false;
    if (operation & LOCK_UN) file.unlock();
    while (!(operation & LOCK_UN) && !file.lock((operation & LOCK_EX) !== 0)) {
      if (operation & LOCK_NB) return this.fail("EAGAIN", false);
      file.inode?.awaitingLock.push(this);
      yield this.block("flock");
    }
    return true;
  }

  /** To be yielded: the process then sleeps until something wakes it. */
  protected block(call: string): void {
    this.state = "sleeping";
    this.call = call;
  }

  /** At the end of a call in which others ran: unwinds if one of them killed us, and runs our handlers if not. */
  protected takeSignals(): void {
    if (!this.alive) throw ENDED;
    if (this.pending !== 0) this.machine.scheduler.deliver(this);
  }

  private file(fd: number): OpenFile | undefined {
    this.charge();
    return this.files[fd] ?? this.fail("EBADF", undefined);
  }

  private install(file: OpenFile, lowest: number): number {
    let fd = lowest;
    while (fd < this.files.length && this.files[fd]) fd++;
    this.files[fd] = file;
    if (fd >= LIMITS.descriptors)
      throw new LimitReached(`opened more than ${LIMITS.descriptors} descriptors`);
    return fd;
  }
}
