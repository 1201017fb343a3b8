/** Who may use crontab(1) and at(1). Each command has its own pair of files. */
import type { AccessRules } from "../../shared/unix.ts";

type AccessRequest = Parameters<AccessRules["allowed"]>[0];

/** The allow file decides if there is one, and else the deny file. With neither, only root may. */
export function allowed({ user, caller, allow, deny }: AccessRequest): boolean {
  if (allow) return allow.includes(user);
  if (deny) return !deny.includes(user);
  return caller === "root";
}
