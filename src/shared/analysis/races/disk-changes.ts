/** What has been done to a disk since its machine booted. A search runs many times on one disk. */
import type { FileSystem } from "../../kernel/filesystem.ts";
import type { Inode } from "../../kernel/inode.ts";
import type { Stat } from "../../kernel/syscalls.ts";

export class DiskChanges {
  private readonly originals = new Map<string, { inode: Inode; stat: Stat }>();
  private readonly changed = new Set<string>();

  constructor(readonly disk: FileSystem) {
    for (const inode of disk.all()) this.originals.set(inode.path, { inode, stat: inode.stat });
    disk.watchers.push((path) => this.changed.add(path));
  }

  /** Each path that has changed, with all that a program could find out about it. */
  describe(): unknown[] {
    return [...this.changed].sort().map((path) => {
      const inode = this.disk.find(path);
      return [path, inode?.stat, inode?.target, inode && this.disk.read(inode)];
    });
  }

  /** Removes the new files. Returns false if an old file has changed, which cannot be undone. */
  undo(): boolean {
    const { disk, originals, changed } = this;
    for (const path of changed) {
      const inode = disk.find(path);
      const original = originals.get(path)?.inode;
      if (original && (inode !== original || original.kind !== "directory")) return false;
      if (inode && !original) disk.remove(inode);
    }
    for (const path of changed) {
      const original = originals.get(path);
      if (original) original.inode.stat = original.stat;
    }
    changed.clear();
    return true;
  }
}
