/** The names by which commands show files and users. */
import type { Os } from "../unix.ts";

/** What follows the last slash of a path. */
export function basename(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The name of the account with this uid, or the number if there is no such account. */
export function userName(os: Os, uid: number): string {
  return os.getpwuid(uid)?.pw_name ?? String(uid);
}
