/** The users that a scenario's machine has. */
import { InputError, type Path } from "../errors.ts";
import type { Passwd } from "../kernel/syscalls.ts";
import { LIMITS } from "../limits.ts";
import type { Scenario } from "./types.ts";

export type AccountsByName = ReadonlyMap<string, Passwd>;

/** A letter or `_`, and then up to 31 letters, digits, `_`, `.` or `-`. */
const USER_NAME = /^[a-zA-Z_][\w.-]{0,31}$/;

const SYSTEM_ACCOUNTS: readonly Passwd[] = [
  { pw_name: "root", pw_uid: 0, pw_gid: 0, pw_dir: "/root" },
  { pw_name: "daemon", pw_uid: 1, pw_gid: 1, pw_dir: "/" },
];
/** The ordinary users that every machine has. */
const DEFAULT_USERS = ["alice", "bob"];
const FIRST_ORDINARY_ID = 1000;

export function isUserName(word: string): boolean {
  return USER_NAME.test(word);
}

/** Whether it is one of the system's own accounts, root and daemon. */
export function isSystemAccount({ pw_uid }: Passwd): boolean {
  return pw_uid < FIRST_ORDINARY_ID;
}

/** The accounts of every machine, and one for each name under `users` or `crontabs`. */
export function planAccounts({ users = [], crontabs = {} }: Scenario): AccountsByName {
  const accounts = new Map(SYSTEM_ACCOUNTS.map((pw) => [pw.pw_name, pw]));
  let ordinaryUsers = 0;

  function addUser(name: string, path: Path): void {
    if (!isUserName(name)) {
      throw new InputError(`"${name}" is not a user name: use letters, digits, _ . and -`, path);
    }
    if (accounts.has(name)) return;
    const id = FIRST_ORDINARY_ID + ordinaryUsers;
    accounts.set(name, { pw_name: name, pw_uid: id, pw_gid: id, pw_dir: `/home/${name}` });
    ordinaryUsers++;
    if (ordinaryUsers > DEFAULT_USERS.length + LIMITS.users) {
      throw new InputError(`the scenario is past the limit of ${LIMITS.users} users`);
    }
  }

  for (const name of DEFAULT_USERS) addUser(name, []);
  for (const [index, name] of users.entries()) addUser(name, ["users", index]);
  for (const name of Object.keys(crontabs)) addUser(name, ["crontabs", name]);
  return accounts;
}

export function requireAccount(accounts: AccountsByName, name: string): Passwd {
  const pw = accounts.get(name);
  if (!pw) throw new InputError(`there is no user "${name}": add the name to users`);
  return pw;
}
