/** chmod(1), with an octal mode or with clauses such as `u+x,go-w`. */
import type { Os } from "../../unix.ts";
import { forEachPath } from "../operands.ts";
import { unsimulated } from "../unsimulated.ts";

/**
 * A clause that names nobody, such as `+w`, is for everyone, but leaves out the bits of `umask`.
 */
type ModeChange = (mode: number, umask: number) => number;
type BitsByLetter = Readonly<Record<string, number>>;

const OCTAL_MODE = /^[0-7]{1,4}$/;
/** Whose permissions, an operator, and which permissions: `go-w`. */
const CLAUSE = /^([ugoa]*)([-+=])([rwx]*)$/;

const WHO_BITS: BitsByLetter = { u: 0o700, g: 0o070, o: 0o007, a: 0o777 };
const PERMISSION_BITS: BitsByLetter = { r: 0o444, w: 0o222, x: 0o111 };

function bitsOf(letters: string, table: BitsByLetter): number {
  let bits = 0;
  for (const letter of letters) bits |= table[letter] ?? 0;
  return bits;
}

function parseClause(clause: string): ModeChange | undefined {
  const [, who, operator, permissions = ""] = CLAUSE.exec(clause) ?? [];
  if (who === undefined) return undefined;
  const affected = bitsOf(who || "a", WHO_BITS);
  const named = affected & bitsOf(permissions, PERMISSION_BITS);
  return (mode, umask) => {
    const bits = who === "" ? named & ~umask : named;
    if (operator === "+") return mode | bits;
    if (operator === "-") return mode & ~bits;
    return (mode & ~affected) | bits;
  };
}

export function parseModeChange(text: string): ModeChange | undefined {
  if (OCTAL_MODE.test(text)) return () => Number.parseInt(text, 8);
  const changes = text.split(",").map(parseClause);
  if (!changes.every((change) => change !== undefined)) return undefined;
  return (oldMode, umask) => changes.reduce((mode, change) => change(mode, umask), oldMode);
}

/** The only way to read the umask is to set it, and then to put it back. */
export function readUmask(os: Os): number {
  const umask = os.umask(0);
  os.umask(umask);
  return umask;
}

export function chmod(os: Os, [, modeText = "", ...paths]: readonly string[]): number {
  const change = parseModeChange(modeText);
  if (!change) return unsimulated(os, `chmod ${modeText}`);
  const option = paths.find((path) => path.startsWith("-"));
  if (option) return unsimulated(os, `chmod ${option}`);
  return forEachPath(os, "chmod", paths, (path) => {
    const madeUp = os.assume(path, "file");
    if (madeUp) return true;
    const oldMode = os.stat(path)?.mode ?? 0;
    return os.chmod(path, change(oldMode, readUmask(os)));
  });
}
