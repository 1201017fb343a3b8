/**
 * The commands in /bin and /usr/bin. Each export is installed under its name, so to add a command,
 * write its file and give it a line here.
 */
export { at } from "../at/at.ts";
export { mail } from "../mail/mail.ts";
export { sh, sh as bash } from "../sh/index.ts";
export { basenameCommand as basename, dirname } from "./basename.ts";
export { cat } from "./cat.ts";
export { chmod } from "./chmod.ts";
export { chown } from "./chown.ts";
export { cp, mv } from "./cp-mv.ts";
export { date } from "./date.ts";
export { echo } from "./echo.ts";
export { env } from "./env.ts";
export { expr } from "./expr.ts";
export { flock } from "./flock.ts";
export { grep } from "./grep.ts";
export { head, tail } from "./head-tail.ts";
export { hostname } from "./hostname.ts";
export { id, whoami } from "./id.ts";
export { kill } from "./kill.ts";
export { ln, readlink } from "./ln.ts";
export { logger } from "./logger.ts";
export { ls } from "./ls.ts";
export { mkdir } from "./mkdir.ts";
export { mkfifo } from "./mkfifo.ts";
export { ionice, nice } from "./nice.ts";
export { nohup } from "./nohup.ts";
export { pgrep, pidof } from "./pgrep.ts";
export { printf } from "./printf.ts";
export { ps } from "./ps.ts";
export { pwd } from "./pwd.ts";
export { rm, rmdir } from "./rm.ts";
export { runParts as "run-parts" } from "./run-parts.ts";
export { seq } from "./seq.ts";
export { setsid } from "./setsid.ts";
export { sleep } from "./sleep.ts";
export { tee } from "./tee.ts";
export { test, test as "[" } from "./test.ts";
export { timeout } from "./timeout.ts";
export { touch } from "./touch.ts";
export { falseCommand as false, trueCommand as true } from "./true-false.ts";
export { wc } from "./wc.ts";
