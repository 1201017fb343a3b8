import { type Os, type Program, R_OK, W_OK, X_OK } from "../../unix.ts";
import { complain } from "../tools.ts";

class BadExpression extends Error {}

function integer(word: string): bigint {
  if (!/^\s*[+-]?\d{1,19}\s*$/.test(word)) throw new BadExpression(`Illegal number: ${word}`);
  return BigInt(word);
}

const UNARY = new Map<string, (os: Os, word: string) => boolean>([
  ["-n", (_, word) => word !== ""],
  ["-z", (_, word) => word === ""],
  ["-e", (os, path) => os.stat(path) !== undefined],
  ["-f", (os, path) => os.stat(path)?.kind === "file"],
  ["-d", (os, path) => os.assume(path, "directory") || os.stat(path)?.kind === "directory"],
  ["-c", (os, path) => os.stat(path)?.kind === "device"],
  ["-s", (os, path) => (os.stat(path)?.size ?? 0) > 0],
  ["-r", (os, path) => os.access(path, R_OK)],
  ["-w", (os, path) => os.access(path, W_OK)],
  ["-x", (os, path) => os.assume(path, "file") || os.access(path, X_OK)],
  // There are no links, sockets, block devices, named pipes or terminals on this machine.
  ...["-L", "-h", "-S", "-b", "-p", "-t"].map((name): [string, () => boolean] => [
    name,
    () => false,
  ]),
]);

const mtime = (os: Os, path: string): number => os.stat(path)?.mtime ?? Number.NaN;

const BINARY = new Map<string, (a: string, b: string, os: Os) => boolean>([
  ["=", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
  ["<", (a, b) => a < b],
  [">", (a, b) => a > b],
  ["-eq", (a, b) => integer(a) === integer(b)],
  ["-ne", (a, b) => integer(a) !== integer(b)],
  ["-lt", (a, b) => integer(a) < integer(b)],
  ["-le", (a, b) => integer(a) <= integer(b)],
  ["-gt", (a, b) => integer(a) > integer(b)],
  ["-ge", (a, b) => integer(a) >= integer(b)],
  ["-nt", (a, b, os) => mtime(os, a) > mtime(os, b)],
  ["-ot", (a, b, os) => mtime(os, a) < mtime(os, b)],
]);

/** Each of these takes words off the front of `words`. -o binds less tightly than -a, and -a than !. */
function either(os: Os, words: string[]): boolean {
  let value = both(os, words);
  while (words[0] === "-o" && words.shift()) value = both(os, words) || value;
  return value;
}

function both(os: Os, words: string[]): boolean {
  let value = primary(os, words);
  while (words[0] === "-a" && words.shift()) value = primary(os, words) && value;
  return value;
}

function primary(os: Os, words: string[]): boolean {
  const first = words.shift();
  if (first === undefined) throw new BadExpression("argument expected");
  const compare = words.length >= 2 ? BINARY.get(words[0] as string) : undefined;
  if (compare) return compare(first, words.splice(0, 2)[1] as string, os);
  if (words.length === 0) return first !== "";
  if (first === "!") return !primary(os, words);
  if (first !== "(") return UNARY.get(first)?.(os, words.shift() as string) ?? first !== "";
  const value = either(os, words);
  if (words.shift() !== ")") throw new BadExpression("closing paren expected");
  return value;
}

export const test: Program = (os, [name = "", ...words]) => {
  try {
    if (name.endsWith("[") && words.pop() !== "]") throw new BadExpression("missing ]");
    const value = words.length > 0 && either(os, words);
    if (words.length > 0) throw new BadExpression(`${words[0]}: unexpected operator`);
    return value ? 0 : 1;
  } catch (error) {
    if (error instanceof BadExpression) return complain(os, `${name}: ${error.message}`, 2);
    throw error;
  }
};
