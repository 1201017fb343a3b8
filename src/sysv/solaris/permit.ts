/** Who may use crontab(1) and at(1). Each command has its own pair of files. */
import type { AccessRules } from "../../shared/unix.ts";

/** The allow file decides if there is one, and else the deny file. With neither, only root may. */
export const allowed: AccessRules["allowed"] = ({ user, caller, allow, deny }) => {
  if (allow) return allow.includes(user);
  if (deny) return !deny.includes(user);
  return caller === "root";
};
