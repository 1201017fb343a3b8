/** chown(1), with `user`, `user:group`, `user:` or `:group`. */
import type { Os, Program } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";
import { complain } from "../output.ts";
import { unsimulated } from "../unsimulated.ts";

const NUMERIC_ID = /^\d{1,9}$/;

/** Each user has a group of the same name and number, so this serves for both. */
function idOf(os: Os, name: string): number | undefined {
  return NUMERIC_ID.test(name) ? Number(name) : os.getpwnam(name)?.pw_uid;
}

/** An id that is undefined stays as it is. */
function changeOwner(os: Os, path: string, uid?: number, gid?: number): boolean {
  const madeUp = os.assume(path, "file");
  if (madeUp) return true;
  const stat = os.stat(path);
  if (!stat) return false;
  const newUid = uid ?? stat.uid;
  const newGid = gid ?? stat.gid;
  const isOwnAlready = stat.uid === os.geteuid() && newUid === stat.uid && newGid === stat.gid;
  return isOwnAlready || os.chown(path, newUid, newGid);
}

export const chown: Program = withOptions("", (os, { operands: [owner = "", ...paths] }) => {
  if (paths.length === 0) return complain(os, "chown: missing operand");
  const [user = "", group] = owner.split(":");
  const uid = idOf(os, user);
  if (user !== "" && uid === undefined) {
    // `user.group` is the old spelling.
    if (user.includes(".")) return unsimulated(os, `chown ${owner}`);
    // Files that the machine makes up may as well belong to a user that it does not have.
    const allMadeUp = paths.every((path) => os.assume(path, "file"));
    return allMadeUp ? 0 : complain(os, `chown: invalid user: '${owner}'`);
  }
  const gid = group === undefined ? undefined : idOf(os, group || user);
  // A real machine has other groups, such as adm.
  if (group && gid === undefined) unsimulated(os, `chown :${group}`);
  return forEachPath(os, "chown", paths, (path) => changeOwner(os, path, uid, gid));
});
