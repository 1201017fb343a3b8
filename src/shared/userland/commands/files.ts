/** Commands about files. */
import { posix } from "node:path";
import type { Os, Program, Stat } from "../../unix.ts";
import { readFile, strerror, strftime, writeFile } from "../../unix.ts";
import { command, complain, forEach, lines, print, unsimulated, userName } from "../tools.ts";

/** `-rwxr-xr-x`. */
export function formatMode({ kind, mode }: Stat): string {
  const letters = [..."rwxrwxrwx"].map((letter, index) => (mode & (0o400 >> index) ? letter : "-"));
  if (mode & 0o4000) letters[2] = "s";
  if (mode & 0o1000) letters[8] = "t";
  return { file: "-", directory: "d", device: "c" }[kind] + letters.join("");
}

function longLine(os: Os, name: string, stat: Stat): string {
  const owners = [stat.uid, stat.gid].map((id) => userName(os, id).padEnd(6)).join(" ");
  return `${formatMode(stat)} 1 ${owners} ${String(stat.size).padStart(6)} ${strftime("%b %e %H:%M", os.localtime(stat.mtime))} ${name}`;
}

export const ls: Program = command("l a A d 1", function* (os, { options, operands }) {
  let status = 0;
  for (const path of operands.length > 0 ? operands : ["."]) {
    const stat = os.stat(path);
    const listed = stat?.kind === "directory" && !options.has("d");
    const names = listed ? os.readdir(path) : stat && [path];
    if (!names) status = complain(os, `ls: cannot access '${path}': ${strerror(os)}`, 2);
    const all = listed && options.has("a") ? [".", "..", ...(names ?? [])] : (names ?? []);
    const shown = all.filter(
      (name) => !listed || options.has("a") || options.has("A") || !name.startsWith("."),
    );
    const describe = (name: string): string => {
      const entry = options.has("l") ? os.stat(listed ? posix.join(path, name) : path) : undefined;
      return entry ? longLine(os, name, entry) : name;
    };
    yield* print(
      os,
      lines([...(listed && operands.length > 1 ? [`${path}:`] : []), ...shown.map(describe)]),
    );
  }
  return status;
});

export const touch: Program = command("", (os, { operands }) =>
  forEach(os, "touch", operands, (path) =>
    os.stat(path) ? os.utime(path) : writeFile(os, path, "") || os.assume(path, "file"),
  ),
);

export const rm: Program = command("f r R v", (os, { options, operands }) => {
  const recursive = options.has("r") || options.has("R");
  function remove(path: string): boolean {
    os.tick(1);
    const names = recursive ? (os.readdir(path) ?? []) : [];
    return names.every((name) => remove(`${path}/${name}`)) && os.unlink(path);
  }
  const present = operands.filter(
    (path) => os.stat(path) || !(options.has("f") || os.assume(path, "file")),
  );
  const refused = present.find((path) => !recursive && os.stat(path)?.kind === "directory");
  if (refused) return complain(os, `rm: ${refused}: Is a directory`);
  return present.length === 0 && (options.has("f") || operands.length > 0)
    ? 0
    : forEach(os, "rm", present, remove);
});

export const rmdir: Program = command("", (os, { operands }) =>
  forEach(os, "rmdir", operands, (path) => os.readdir(path) !== undefined && os.unlink(path)),
);

export const mkdir: Program = command("p", (os, { options, operands }) => {
  const make = (path: string): boolean =>
    os.mkdir(path, 0o755) || (os.errno !== "EEXIST" && os.assume(path, "directory"));
  const makeAll = (path: string): boolean =>
    os.stat(path)?.kind === "directory" ||
    (posix.dirname(path) !== path && makeAll(posix.dirname(path)) && make(path));
  return forEach(os, "mkdir", operands, options.has("p") ? makeAll : make);
});

/** Where `mv` or `cp` is to put a file. */
function destination(os: Os, source: string, target: string): string {
  os.assume(source, "file");
  os.assume(target.endsWith("/") ? target : posix.dirname(target), "directory");
  return os.stat(target)?.kind === "directory"
    ? posix.join(target, posix.basename(source))
    : target;
}

export const mv: Program = command("f", (os, { operands }) =>
  forEach(os, "mv", operands.slice(0, -1), (path) =>
    os.rename(path, destination(os, path, operands.at(-1) ?? "")),
  ),
);

export const cp: Program = command("f", function* (os, { operands }) {
  let status = operands.length < 2 ? complain(os, "cp: missing operand") : 0;
  for (const path of operands.slice(0, -1)) {
    const target = destination(os, path, operands.at(-1) ?? "");
    const text = yield* readFile(os, path);
    const copied =
      text !== undefined && writeFile(os, target, text, (os.stat(path)?.mode ?? 0) & 0o755);
    if (!copied)
      status = complain(os, `cp: ${text === undefined ? path : target}: ${strerror(os)}`);
  }
  return status;
});

/** An octal mode, or clauses such as `u+x,go-w`, applied to the mode that a file has. */
function changeMode(spec: string, mode: number): number | undefined {
  if (/^[0-7]{1,4}$/.test(spec)) return Number.parseInt(spec, 8);
  let result = mode;
  for (const clause of spec.split(",")) {
    const [, who, operator, letters = ""] = /^([ugoa]*)([-+=])([rwx]*)$/.exec(clause) ?? [];
    if (who === undefined) return undefined;
    const bitsOf = (text: string, table: Record<string, number>): number =>
      [...text].reduce((bits, ch) => bits | (table[ch] ?? 0), 0);
    const mask = who ? bitsOf(who, { u: 0o700, g: 0o070, o: 0o007, a: 0o777 }) : 0o755;
    const bits = mask & bitsOf(letters, { r: 0o444, w: 0o222, x: 0o111 });
    result =
      operator === "-"
        ? result & ~bits
        : (operator === "=" ? result & ~(who ? mask : 0o777) : result) | bits;
  }
  return result;
}

export const chmod: Program = (os, [, spec = "", ...paths]) => {
  if (changeMode(spec, 0) === undefined) return unsimulated(os, `chmod ${spec}`);
  return forEach(
    os,
    "chmod",
    paths,
    (path) =>
      os.assume(path, "file") || os.chmod(path, changeMode(spec, os.stat(path)?.mode ?? 0) ?? 0),
  );
};

export const chown: Program = command("", (os, { operands: [owner = "", ...paths] }) => {
  const pw = os.getpwnam(owner.replace(/:.*/, ""));
  if (!pw)
    return paths.every((path) => os.assume(path, "file"))
      ? 0
      : complain(os, `chown: invalid user: '${owner}'`);
  return forEach(
    os,
    "chown",
    paths,
    (path) => os.assume(path, "file") || os.chown(path, pw.pw_uid, pw.pw_gid),
  );
});
