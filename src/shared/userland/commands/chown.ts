/** chown(1). The file always gets its new owner's group, whatever `user:group` says. */
import type { Program } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { forEachPath } from "../operands.ts";
import { complain } from "../output.ts";

const GROUP_PART = /:.*/;

export const chown: Program = withOptions("", (os, { operands: [owner = "", ...paths] }) => {
  const pw = os.getpwnam(owner.replace(GROUP_PART, ""));
  if (!pw) {
    // Files that the machine makes up may as well belong to a user that it does not have.
    const allMadeUp = paths.every((path) => os.assume(path, "file"));
    return allMadeUp ? 0 : complain(os, `chown: invalid user: '${owner}'`);
  }
  return forEachPath(os, "chown", paths, (path) => {
    const madeUp = os.assume(path, "file");
    return madeUp || os.chown(path, pw.pw_uid, pw.pw_gid);
  });
});
