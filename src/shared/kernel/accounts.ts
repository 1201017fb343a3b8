import type { FileSystem } from "./filesystem.ts";
import type { Passwd, Stat } from "./syscalls.ts";

export function formatPasswd(accounts: readonly Passwd[]): string {
  return accounts
    .map((pw) => `${pw.pw_name}:x:${pw.pw_uid}:${pw.pw_gid}::${pw.pw_dir}:/bin/sh\n`)
    .join("");
}

function parsePasswd(text: string): Passwd[] {
  return [...text.matchAll(/^([^:\n]+):[^:\n]*:(\d+):(\d+):[^:\n]*:([^:\n]*)/gm)].map(
    ([, name, uid, gid, dir]) => ({
      pw_name: name ?? "",
      pw_uid: Number(uid),
      pw_gid: Number(gid),
      pw_dir: dir ?? "",
    }),
  );
}

/** `/etc/passwd`, parsed again whenever it changes. */
export class Accounts {
  private parsed: Stat | undefined = undefined;
  private list: readonly Passwd[] = [];
  private names = new Map<string, Passwd>();
  private uids = new Map<number, Passwd>();

  constructor(private readonly disk: FileSystem) {}

  all(): readonly Passwd[] {
    const file = this.disk.find("/etc/passwd");
    if (file?.stat !== this.parsed) {
      this.parsed = file?.stat;
      this.list = file?.kind === "file" ? parsePasswd(this.disk.read(file)) : [];
      this.names = new Map(this.list.toReversed().map((pw) => [pw.pw_name, pw]));
      this.uids = new Map(this.list.toReversed().map((pw) => [pw.pw_uid, pw]));
    }
    return this.list;
  }

  byName(name: string): Passwd | undefined {
    this.all();
    return this.names.get(name);
  }

  byUid(uid: number): Passwd | undefined {
    this.all();
    return this.uids.get(uid);
  }
}
