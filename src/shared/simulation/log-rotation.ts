/** Keeps logs and mailboxes small, as logrotate would, so that a long run cannot fill the disk. */
import type { FileSystem } from "../kernel/filesystem.ts";
import type { Inode } from "../kernel/inode.ts";
import { LIMITS, megabytes } from "../limits.ts";
import type { Reporter } from "./reporter.ts";

/** A path below adm, log or mail in /var or /usr, or one that ends in `/log` or `.log`. */
export const LOG_OR_MAILBOX = /^\/(var|usr)\/(adm|log|mail)\/|[./]log$/;

/** Copies and truncates, so that a daemon which holds its log open need not be told. */
export function rotateIfLarge(disk: FileSystem, inode: Inode, reporter: Reporter): void {
  const { path, stat, links } = inode;
  if (stat.size <= LIMITS.logBytes || links === 0 || !LOG_OR_MAILBOX.test(path)) return;
  disk.put(`${path}.0`, disk.read(inode), stat);
  disk.replace(inode, "");
  const size = megabytes(LIMITS.logBytes);
  reporter.notice("rotated", `${path} is moved to ${path}.0 each time that it passes ${size}`);
}
