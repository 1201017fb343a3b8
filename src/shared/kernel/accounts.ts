/**
 * The users. The rest of the kernel knows them only by number: their names and homes are in
 * /etc/passwd, which is an ordinary file that root may edit.
 */
import type { FileSystem } from "./filesystem.ts";
import type { Passwd, Stat } from "./syscalls.ts";

export const PASSWD_FILE = "/etc/passwd";

/** `name:password:uid:gid:comment:home`, at the start of a line. The shell after it is ignored. */
const PASSWD_LINE = /^([^:\n]+):[^:\n]*:(\d+):(\d+):[^:\n]*:([^:\n]*)/gm;

export function formatPasswd(accounts: readonly Passwd[]): string {
  return accounts
    .map((pw) => `${pw.pw_name}:x:${pw.pw_uid}:${pw.pw_gid}::${pw.pw_dir}:/bin/sh\n`)
    .join("");
}

function parsePasswd(text: string): Passwd[] {
  return Array.from(text.matchAll(PASSWD_LINE), ([, name = "", uid, gid, home = ""]) => ({
    pw_name: name,
    pw_uid: Number(uid),
    pw_gid: Number(gid),
    pw_dir: home,
  }));
}

/** /etc/passwd, parsed again whenever it has changed. */
export class Accounts {
  /** The file's `stat` when it was last parsed. */
  private parsed: Stat | undefined = undefined;
  private list: readonly Passwd[] = [];
  private names = new Map<string, Passwd>();
  private uids = new Map<number, Passwd>();

  constructor(private readonly disk: FileSystem) {}

  all(): readonly Passwd[] {
    this.refresh();
    return this.list;
  }

  byName(name: string): Passwd | undefined {
    this.refresh();
    return this.names.get(name);
  }

  byUid(uid: number): Passwd | undefined {
    this.refresh();
    return this.uids.get(uid);
  }

  private refresh(): void {
    const file = this.disk.find(PASSWD_FILE);
    if (file?.stat === this.parsed) return;
    this.parsed = file?.stat;
    this.list = file ? parsePasswd(this.disk.read(file)) : [];
    // If two lines have the same name or uid, the first one counts.
    const lastFirst = this.list.toReversed();
    this.names = new Map(lastFirst.map((pw) => [pw.pw_name, pw]));
    this.uids = new Map(lastFirst.map((pw) => [pw.pw_uid, pw]));
  }
}
