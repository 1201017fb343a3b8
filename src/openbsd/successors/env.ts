/**
 * Variable lines, as later versions read them. Debian and cronie share this folder's code.
 *
 * What changed, and why: 3.0pl1's one sscanf took some job lines for variables, and cut a value at
 * `#`. Now any white space ends the name, either side may be quoted, and there are no comments.
 */
import { EOF, type FILE, rtrim } from "../../shared/unix.ts";
import { END_OF_TABLE, type EnvLine, NOT_A_VARIABLE } from "../../vixie/env.ts";

/** The C is a machine of eight states. It accepts the same lines as these two expressions. */
const NAME = /^(?:"([^"=]*)"|'([^'=]*)'|(?!["'])([^ \t-\r=]*)(?![^ \t-\r=]))[ \t-\r]*=[ \t-\r]*/;
const QUOTED = /^(?:"([^"]*)"|'([^']*)')[ \t-\r]*$/;

/** Reads a variable line of at most `limit` bytes, or leaves the line unread. */
export function read_variable(file: FILE, limit: number, may_be_empty: boolean): EnvLine {
  const filepos = file.ftell();
  const envstr = file.until("\n", limit);
  if (file.getc() === EOF) return END_OF_TABLE;

  const name = NAME.exec(envstr);
  const rest = envstr.slice(name?.[0].length);
  // An opening quote must be closed, with nothing after it. A # is part of the value.
  const value = /^["']/.test(rest) ? QUOTED.exec(rest)?.slice(1).join("") : rtrim(rest);
  if (name && value !== undefined && (rest !== "" || may_be_empty))
    return { name: name.slice(1).join(""), value };
  file.fseek(filepos);
  return NOT_A_VARIABLE;
}
