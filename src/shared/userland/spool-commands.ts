/** What crontab(1) and at(1) share, as set-uid programs that write a daemon's spool. */
import { type AccessRules, type Os, readFile, type Task } from "../unix.ts";
import { inform } from "./output.ts";

/** Reads a file with the caller's rights. As root, the command could read anyone's secrets. */
export function* readAsCaller(os: Os, path: string): Task<string | undefined> {
  os.seteuid(os.getuid());
  const text = yield* readFile(os, path);
  os.seteuid(0);
  return text;
}

/** Asks the engine's rules, giving them the allow and deny files. */
export function* isAllowed(
  os: Os,
  rules: AccessRules,
  user: string,
  caller: string,
): Task<boolean> {
  const allow = yield* readFile(os, rules.allow);
  const deny = yield* readFile(os, rules.deny);
  return rules.allowed({ user, caller, allow: allow?.split("\n"), deny: deny?.split("\n") });
}

/** Says that no daemon heard of a change. That is no failure: a daemon reads the spool at start. */
export function warnOfNoDaemon(os: Os, commandName: string): void {
  inform(os, `${commandName}: warning: cron may not be running`);
}
