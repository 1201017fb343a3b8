import { LIMITS } from "../limits.ts";
import type { Inode } from "./inode.ts";

/**
 * Remembers what memfs said is at each path, even if that was nothing. A daemon asks about the same
 * few paths every minute, and memfs is slow to answer. docs/performance.md has the figures.
 *
 * Forgetting is always safe. Whoever makes, removes or moves a name must tell the cache.
 */
export class NameCache {
  private readonly answers = new Map<string, Inode | null>();

  /** The inode at the path, null if there is known to be none, or undefined if memfs must say. */
  get(path: string): Inode | null | undefined {
    return this.answers.get(path);
  }

  remember(path: string, inode: Inode | undefined): void {
    if (this.answers.size >= LIMITS.files) this.clear();
    this.answers.set(path, inode ?? null);
  }

  forget(path: string): void {
    this.answers.delete(path);
  }

  clear(): void {
    this.answers.clear();
  }
}
