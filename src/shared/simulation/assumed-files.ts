import { posix } from "node:path";
import { PATH_MAX } from "../kernel/directories.ts";
import type { Process } from "../kernel/process.ts";
import { followLinks } from "../kernel/symlinks.ts";

/**
 * The files that have been made up. A bare crontab comes without the files that its commands name,
 * so each is made, empty and open to all, when a command first asks for it.
 */
export class AssumedFiles {
  private readonly paths = new Set<string>();

  /** `onUse` is told each time that a process relies on a made-up file. */
  constructor(private readonly onUse: (process: Process, path: string) => void) {}

  /** Makes the file up if it is missing. Returns whether it is made up, now or from before. */
  assume(process: Process, name: string, kind: "file" | "directory"): boolean {
    const { disk } = process.machine;
    const path = followLinks(disk, process.cwd, name, "follow")?.path;
    if (path === undefined) return false;
    if (name === "" || path.length > PATH_MAX || path.includes("\0")) return false;

    if (disk.find(path)) {
      if (!this.paths.has(path)) return false;
    } else {
      // A file that yesterday's job moved away is made again, as it would be on the user's machine.
      const above = posix.dirname(path);
      this.assume(process, above, "directory");
      if (disk.find(above)?.kind !== "directory") return false;
      disk.create(path, kind, { mode: 0o777, uid: process.euid, gid: process.gid });
      this.paths.add(path);
    }
    this.onUse(process, path);
    return true;
  }
}
