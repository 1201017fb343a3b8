/** nohup(1). It works because a signal that is ignored stays ignored after `exec`. */
import { type Os, SIG_IGN, SIGHUP, type Task } from "../../unix.ts";
import { execvp } from "../execvp.ts";

export function nohup(os: Os, [, ...command]: readonly string[]): Task<number> {
  os.signal(SIGHUP, SIG_IGN);
  return execvp(os, "nohup", command, os.environ);
}
