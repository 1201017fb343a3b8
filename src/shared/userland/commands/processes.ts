/** Commands about processes, and those that run another command. */
import {
  LOCK_EX,
  LOCK_NB,
  LOCK_SH,
  LOCK_UN,
  O_CREAT,
  O_RDONLY,
  type Os,
  type ProcessInfo,
  type Program,
  SIG_IGN,
  SIGHUP,
  SIGNALS,
  strerror,
  type Task,
  X_OK,
} from "../../unix.ts";
import { execvp, spawn } from "../execvp.ts";
import { command, complain, lines, print, unsimulated, userName } from "../tools.ts";

const STATES: Readonly<Record<ProcessInfo["state"], string>> = {
  running: "R",
  spinning: "R",
  sleeping: "S",
  zombie: "Z",
};

/** Every process, whatever the options. */
export const ps: Program = (os) => {
  const row = (...[user, pid, ppid, session, state, text]: (string | number)[]): string =>
    `${String(user).padEnd(8)} ${[pid, ppid, session].map((id) => String(id).padStart(5)).join(" ")} ${state} ${text}`;
  const rows = os
    .processes()
    .map(({ uid, pid, ppid, session, state, command }) =>
      row(
        userName(os, uid),
        pid,
        ppid,
        session,
        STATES[state],
        command.trimEnd() + (state === "zombie" ? " <defunct>" : ""),
      ),
    );
  os.tick(rows.length);
  return print(os, lines([row("USER", "PID", "PPID", "SID", "S", "COMMAND"), ...rows]));
};

/** A signal's number, from its name in any case, with or without SIG, or from the number itself. */
export function signalNumber(name: string): number | undefined {
  const key = name.toUpperCase().replace(/^SIG/, "");
  if (key === "0") return 0;
  return Object.entries(SIGNALS).find(
    ([known, number]) => known === key || String(number) === key,
  )?.[1];
}

export const kill: Program = (os, [, ...words]) => {
  const name =
    words[0] === "-s"
      ? words.splice(0, 2)[1]
      : words[0]?.startsWith("-")
        ? words.shift()?.slice(1)
        : "TERM";
  const signal = signalNumber(name ?? "");
  if (signal === undefined) return unsimulated(os, `kill -${name}`);
  if (words.length === 0) return complain(os, "kill: usage: kill [-s signal | -signal] pid ...", 2);
  const send = (word: string): number => {
    if (!/^-?\d+$/.test(word)) return complain(os, `kill: Illegal number: ${word}`, 2);
    return os.kill(Number(word), signal) ? 0 : complain(os, `kill: ${strerror(os)}`);
  };
  return Math.max(0, ...words.filter((word) => word !== "--").map(send));
};

export const id: Program = command("u g n", (os, { options, operands: [name] }) => {
  const pw = name === undefined ? undefined : os.getpwnam(name);
  if (name !== undefined && !pw) return complain(os, `id: '${name}': no such user`);
  const [uid, gid] = [pw?.pw_uid ?? os.geteuid(), pw?.pw_gid ?? os.getgid()];
  const one = options.has("g") ? gid : uid;
  if (options.size > 0) return print(os, `${options.has("n") ? userName(os, one) : one}\n`);
  return print(os, `uid=${uid}(${userName(os, uid)}) gid=${gid}(${userName(os, gid)})\n`);
});

export const env: Program = command("i", (os, { options, operands }) => {
  const words = [...operands];
  let environment = options.has("i") || (words[0] === "-" && words.shift()) ? {} : os.environ;
  while (words[0]?.includes("=")) {
    const [name = "", ...value] = (words.shift() as string).split("=");
    environment = { ...environment, [name]: value.join("=") };
  }
  if (words.length > 0) return execvp(os, "env", words, environment);
  return print(os, lines(Object.entries(environment).map(([name, value]) => `${name}=${value}`)));
});

/** There are no priorities, so it only runs the command. */
export const nice: Program = command("n:", (os, { operands }) =>
  operands.length > 0 ? execvp(os, "nice", operands, os.environ) : 0,
);

export const nohup: Program = (os, [, ...words]) => {
  os.signal(SIGHUP, SIG_IGN);
  return execvp(os, "nohup", words, os.environ);
};

function* lockWithin(os: Os, fd: number, operation: number, seconds: number): Task<boolean> {
  if (seconds === Infinity) return yield* os.flock(fd, operation);
  for (let left = seconds; !(yield* os.flock(fd, operation | LOCK_NB)); left--) {
    if (!(left > 0)) return false;
    yield* os.sleep(1);
  }
  return true;
}

export const flock: Program = command(
  "n nonblock nb s shared x e exclusive u unlock w: timeout: wait: E:",
  function* (os, { options, operands }) {
    const has = (...names: string[]): boolean => names.some((name) => options.has(name));
    const [target = "", ...words] = operands;
    const open = (): number => os.open(target, O_RDONLY | O_CREAT);
    let fd = words.length === 0 ? Number(target) : open();
    const reason = strerror(os);
    if (fd < 0 && os.assume(target, "file")) fd = open();
    if (!(fd >= 0)) return complain(os, `flock: cannot open lock file ${target}: ${reason}`, 66);

    const patience = has("n", "nonblock", "nb")
      ? 0
      : Number(options.get("w") ?? options.get("timeout") ?? options.get("wait") ?? Infinity);
    const operation = has("u", "unlock") ? LOCK_UN : has("s", "shared") ? LOCK_SH : LOCK_EX;
    if (!(yield* lockWithin(os, fd, operation, patience))) return Number(options.get("E") ?? 1);
    if (words.length === 0) return 0;
    return yield* spawn(
      os,
      "flock",
      words[0] === "-c" || words[0] === "--command" ? ["/bin/sh", "-c", words[1] ?? ""] : words,
    );
  },
);

/** Debian's rule: a name with a dot in it, such as `backup.sh`, is passed over in silence. */
export function isPartName(name: string): boolean {
  return /^[\w-]+$/.test(name);
}

export const runParts: Program = command(
  "test list report v verbose",
  function* (os, { options, operands: [directory = ""] }) {
    os.assume(directory, "directory");
    const names = os.readdir(directory);
    if (!names)
      return complain(os, `run-parts: failed to open directory ${directory}: ${strerror(os)}`);
    const files = names
      .filter(isPartName)
      .map((name) => `${directory}/${name}`)
      .filter((path) => os.stat(path)?.kind === "file");
    const parts = files.filter((path) => os.access(path, X_OK));
    if (options.has("test") || options.has("list"))
      return yield* print(os, lines(options.has("list") ? files : parts));
    let failed = 0;
    for (const path of parts) {
      if (options.has("v") || options.has("verbose")) complain(os, `run-parts: executing ${path}`);
      const status = yield* spawn(os, "run-parts", [path]);
      if (status !== 0)
        failed = complain(os, `run-parts: ${path} exited with return code ${status}`);
    }
    return failed;
  },
);

export const logger: Program = command("t: p: i s", function* (os, { options, operands }) {
  const tag = options.get("t") ?? userName(os, os.getuid());
  if (operands.length > 0) return os.syslog(tag, operands.join(" "));
  for (let line = yield* os.read(0, true); line; line = yield* os.read(0, true)) {
    os.tick(1);
    os.syslog(tag, line.replace(/\n$/, ""));
  }
});
