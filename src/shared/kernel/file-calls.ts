import { posix } from "node:path";
import { LIMITS, LimitReached } from "../limits.ts";
import { absolute } from "./filesystem.ts";
import { type Inode, STICKY } from "./inode.ts";
import { Process } from "./process.ts";
import { type Errno, R_OK, type Stat, W_OK, X_OK } from "./syscalls.ts";

const PATH_MAX = 1024;

/** The system calls that take a path. syscalls.ts says what each one does. */
export class FileCalls extends Process {
  stat(path: string): Stat | undefined {
    this.charge();
    return this.lookUp(path, 0)?.stat;
  }

  access(path: string, wanted: number): boolean {
    this.charge();
    return this.lookUp(path, wanted) !== undefined;
  }

  readdir(path: string): string[] | undefined {
    this.charge();
    const inode = this.lookUpDirectory(path, R_OK);
    return inode && this.machine.disk.list(inode);
  }

  chdir(path: string): boolean {
    this.charge();
    const inode = this.lookUpDirectory(path, X_OK);
    if (inode) this.cwd = inode.path;
    return inode !== undefined;
  }

  getcwd(): string {
    return this.cwd;
  }

  mkdir(path: string, mode: number): boolean {
    this.charge();
    return this.make(path, "directory", mode) !== undefined;
  }

  unlink(path: string): boolean {
    this.charge();
    const inode = this.lookUp(path, 0);
    if (!inode || !this.mayRemove(inode) || !this.isEmpty(inode)) return false;
    this.machine.disk.remove(inode);
    return true;
  }

  rename(from: string, to: string): boolean {
    this.charge();
    const inode = this.lookUp(from, 0);
    const path = absolute(this.cwd, to);
    if (!inode || !this.mayRemove(inode) || !this.mayCreate(path)) return false;
    if (path.startsWith(`${inode.path}/`)) return this.fail("EINVAL", false);
    const replaced = this.machine.disk.find(path);
    if (replaced && replaced !== inode) {
      if (replaced.kind === "directory" && inode.kind !== "directory")
        return this.fail("EISDIR", false);
      if (replaced.kind !== "directory" && inode.kind === "directory")
        return this.fail("ENOTDIR", false);
      if (!this.mayRemove(replaced) || !this.isEmpty(replaced)) return false;
    }
    this.machine.disk.rename(inode, path);
    return true;
  }

  chmod(path: string, mode: number): boolean {
    this.charge();
    const inode = this.lookUp(path, 0);
    if (!inode) return false;
    if (this.euid !== 0 && this.euid !== inode.uid) return this.fail("EPERM", false);
    inode.mode = mode & 0o7777;
    this.machine.disk.announce(inode);
    return true;
  }

  chown(path: string, uid: number, gid: number): boolean {
    this.charge();
    const inode = this.lookUp(path, 0);
    if (!inode) return false;
    if (this.euid !== 0) return this.fail("EPERM", false);
    inode.uid = uid;
    inode.gid = gid;
    this.machine.disk.announce(inode);
    return true;
  }

  utime(path: string): boolean {
    this.charge();
    const inode = this.lookUp(path, 0);
    if (!inode) return false;
    if (inode.uid !== this.euid && !inode.allows(this.euid, this.gid, W_OK))
      return this.fail("EACCES", false);
    this.machine.disk.touch(inode);
    return true;
  }

  assume(name: string, kind: "file" | "directory"): boolean {
    const { disk, assumed } = this.machine;
    const path = absolute(this.cwd, name);
    if (!assumed || name === "" || path.length > PATH_MAX || path.includes("\0")) return false;
    if (!assumed.has(path) && !disk.find(path)) {
      this.assume(posix.dirname(path), "directory");
      if (disk.find(posix.dirname(path))?.kind !== "directory") return false;
      disk.create(path, kind, { mode: 0o777, uid: this.euid, gid: this.gid });
      assumed.add(path);
    }
    if (assumed.has(path)) this.machine.noted(this, "unsimulated", path);
    return assumed.has(path);
  }

  tick(steps: number): void {
    const { job, machine } = this;
    if (!job) return;
    job.steps = job.stepsAt === machine.elapsed ? job.steps + steps : steps;
    job.stepsAt = machine.elapsed;
    if (job.steps > LIMITS.stepsPerJob)
      throw new LimitReached(`took ${LIMITS.stepsPerJob} steps with no time passing`);
  }

  /** Counts one system call. */
  protected charge(): void {
    if (++this.costs.syscalls > this.machine.syscallLimit && this.cron) {
      throw new LimitReached(
        `passed ${LIMITS.jobsPerSecond} jobs or ${LIMITS.stepsPerDaemon} system calls without sleeping`,
      );
    }
  }

  protected fail<Result>(errno: Errno, result: Result): Result {
    this.errno = errno;
    return result;
  }

  protected lookUp(path: string, wanted: number): Inode | undefined {
    const inode = this.machine.disk.resolve(this.cwd, path);
    if (!inode) return this.fail("ENOENT", undefined);
    const allowed =
      inode.reachable(this.euid, this.gid) && inode.allows(this.euid, this.gid, wanted);
    return allowed ? inode : this.fail("EACCES", undefined);
  }

  protected make(name: string, kind: Stat["kind"], mode: number): Inode | undefined {
    const path = absolute(this.cwd, name);
    if (name === "") return this.fail("ENOENT", undefined);
    if (this.machine.disk.find(path)) return this.fail("EEXIST", undefined);
    if (!this.mayCreate(path)) return undefined;
    return this.machine.disk.create(path, kind, { mode, uid: this.euid, gid: this.gid });
  }

  private lookUpDirectory(path: string, wanted: number): Inode | undefined {
    const inode = this.lookUp(path, 0);
    if (!inode) return undefined;
    if (inode.kind !== "directory") return this.fail("ENOTDIR", undefined);
    return inode.allows(this.euid, this.gid, wanted) ? inode : this.fail("EACCES", undefined);
  }

  private mayCreate(path: string): boolean {
    if (path.length > PATH_MAX) return this.fail("ENAMETOOLONG", false);
    if (path.includes("\0")) return this.fail("EINVAL", false);
    return this.lookUpDirectory(posix.dirname(path), W_OK | X_OK) !== undefined;
  }

  /** Removing a name is a change to its directory. In a sticky one, such as /tmp, it must also be one's own. */
  private mayRemove({ parent, uid }: Inode): boolean {
    if (!parent?.allows(this.euid, this.gid, W_OK | X_OK)) return this.fail("EACCES", false);
    const protectedByOwner =
      (parent.mode & STICKY) !== 0 && ![0, uid, parent.uid].includes(this.euid);
    return protectedByOwner ? this.fail("EPERM", false) : true;
  }

  private isEmpty(inode: Inode): boolean {
    return (
      inode.kind !== "directory" ||
      this.machine.disk.list(inode).length === 0 ||
      this.fail("ENOTEMPTY", false)
    );
  }
}
