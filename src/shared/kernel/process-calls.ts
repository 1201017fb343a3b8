import type { Body, Handler, Program } from "../libc/os.ts";
import { DescriptorCalls } from "./descriptor-calls.ts";
import { type Inode, SET_UID } from "./inode.ts";
import type { Process } from "./process.ts";
import { ENDED } from "./scheduler.ts";
import {
  type Ended,
  type Environment,
  type ProcessInfo,
  SIG_IGN,
  SIGKILL,
  type Task,
  X_OK,
} from "./syscalls.ts";

const INTERPRETER = /^#![ \t]*(\S+)[ \t]*([^\n]*)/;

/** The system calls about processes. syscalls.ts says what each one does. */
export class ProcessCalls extends DescriptorCalls {
  fork(body: Body): number {
    this.charge();
    if (!this.machine.mayFork()) return this.fail("EAGAIN", -1);
    const child = this.machine.processes.spawn(this, body);
    this.costs.forks++;
    this.machine.scheduler.runFirst(child);
    this.takeSignals();
    return child.pid;
  }

  *exec(path: string, argv: readonly string[], env: Environment = this.environ): Task {
    this.charge();
    this.tick(1);
    if (this.load(path, argv, env, true)) yield;
  }

  exit(status: number): never {
    this.machine.processes.end(this, status & 255);
    throw ENDED;
  }

  *wait(pid = -1): Task<Ended | undefined> {
    this.charge();
    for (;;) {
      const ended = this.collect(pid);
      if (ended) return ended;
      if (!this.children?.some((child) => pid < 0 || child.pid === pid))
        return this.fail("ECHILD", undefined);
      yield this.block("wait");
    }
  }

  reap(): Ended | undefined {
    this.charge();
    return this.collect(-1);
  }

  signal(signal: number, handler: Handler): void {
    this.charge();
    if (signal === SIGKILL) return;
    const bit = 1 << signal;
    this.ignored = handler === SIG_IGN ? this.ignored | bit : this.ignored & ~bit;
    this.caught &= ~bit;
    if (typeof handler !== "function") return;
    this.caught |= bit;
    this.handlers = Object.assign([...this.handlers], { [signal]: handler });
  }

  kill(pid: number, signal: number): boolean {
    this.charge();
    const { processes } = this.machine;
    const session = pid === 0 ? this.session : -pid;
    const targets = processes.init
      .family()
      .filter((other) => (pid > 0 ? other.pid === pid : other.session === session));
    const allowed = targets.filter((target) => this.euid === 0 || this.uid === target.uid);
    if (allowed.length === 0) return this.fail(targets.length === 0 ? "ESRCH" : "EPERM", false);
    if (signal !== 0) for (const target of allowed) processes.send(target, signal);
    this.takeSignals();
    return true;
  }

  thread(name: string, body: Body): number {
    this.charge();
    const thread = this.machine.processes.spawn(this, body);
    for (const file of thread.files) file?.release();
    thread.files = this.files;
    thread.leader = this;
    thread.daemon = this.cron;
    thread.title = `{${name}}`;
    this.machine.scheduler.runFirst(thread);
    return thread.pid;
  }

  unpark(id: number): void {
    this.charge();
    const leader = this.leader ?? this;
    const thread = leader.pid === id ? leader : leader.children?.find((child) => child.pid === id);
    if (!thread) return;
    thread.interrupted = true;
    this.machine.scheduler.wake(thread);
  }

  setsid(): void {
    this.charge();
    this.session = this.pid;
  }

  getpid(): number {
    this.charge();
    return this.pid;
  }

  getppid(): number {
    this.charge();
    return this.parent?.pid ?? 0;
  }

  getuid(): number {
    this.charge();
    return this.uid;
  }

  geteuid(): number {
    this.charge();
    return this.euid;
  }

  getgid(): number {
    this.charge();
    return this.gid;
  }

  setuid(uid: number): boolean {
    this.charge();
    if (this.euid !== 0 && uid !== this.uid) return this.fail("EPERM", false);
    this.uid = this.euid = this.savedUid = uid;
    return true;
  }

  seteuid(uid: number): boolean {
    this.charge();
    if (this.euid !== 0 && uid !== this.uid && uid !== this.savedUid)
      return this.fail("EPERM", false);
    this.euid = uid;
    return true;
  }

  setgid(gid: number): boolean {
    this.charge();
    if (this.euid !== 0 && gid !== this.gid) return this.fail("EPERM", false);
    this.gid = gid;
    return true;
  }

  setproctitle(title: string): void {
    this.title = title;
  }

  processes(): ProcessInfo[] {
    this.charge();
    return this.machine.processes.init.family().map((process) => process.info());
  }

  private collect(pid: number): Ended | undefined {
    if (this.zombies === 0) return undefined;
    const children = this.children as Process[];
    for (let index = children.length - 1; index >= 0; index--) {
      const child = children[index] as Process;
      if (child.alive || (pid >= 0 && child.pid !== pid)) continue;
      this.machine.processes.collect(child);
      return { pid: child.pid, status: child.status };
    }
    return undefined;
  }

  /** Finds the program in a file: its own, or else that of the interpreter which its `#!` line names. */
  private load(path: string, argv: readonly string[], env: Environment, script: boolean): boolean {
    const inode = this.lookUp(path, X_OK);
    if (!inode) {
      const standIn = this.errno === "ENOENT" ? this.machine.standIn(path) : undefined;
      return standIn !== undefined && this.become(standIn, undefined, argv, env);
    }
    if (inode.kind !== "file") return this.fail("EACCES", false);
    if (inode.program) return this.become(inode.program, inode, argv, env);
    const [, interpreter, option] =
      (script && INTERPRETER.exec(this.machine.disk.read(inode))) || [];
    if (!interpreter) return this.fail("ENOEXEC", false);
    return this.load(
      interpreter,
      [interpreter, ...(option ? [option] : []), path, ...argv.slice(1)],
      env,
      false,
    );
  }

  private become(
    program: Program,
    inode: Inode | undefined,
    argv: readonly string[],
    env: Environment,
  ): true {
    for (let fd = 0; fd < this.files.length; fd++) {
      const file = this.files[fd];
      if (!file?.closesOnExec) continue;
      this.files[fd] = undefined;
      file.release();
    }
    this.argv = argv;
    this.title = undefined;
    this.environ = env;
    this.caught = 0;
    if (inode && inode.mode & SET_UID) this.euid = inode.uid;
    this.savedUid = this.euid;
    this.entry = (os) => program(os, argv);
    this.machine.executed(this, program);
    return true;
  }
}
