/**
 * Variable lines, as OpenBSD's successors read them.
 *
 * What changed, and why: 3.0pl1's one sscanf took some job lines for variables, and cut a value at
 * `#`. Now any white space ends the name, either side may be quoted, and there are no comments.
 */
import { EOF, type FILE, type Origin, rtrim } from "../../shared/unix.ts";
import {
  END_OF_TABLE,
  type EnvLine,
  NOT_A_VARIABLE,
  SPACES,
  unquote,
  type Variable,
} from "../../vixie/env.ts";

// The C is a machine of eight states. It accepts the same lines as these expressions.

const QUOTED_NAME = `"[^"=]*"|'[^'=]*'`;
/** It does not open with a quote, and runs all the way to white space or `=`. */
const BARE_NAME = `(?!["'])[^${SPACES}=]*(?![^${SPACES}=])`;
const NAME_AND_EQUALS = new RegExp(`^(${QUOTED_NAME}|${BARE_NAME})[${SPACES}]*=[${SPACES}]*`);
const QUOTED_VALUE = /^("[^"]*"|'[^']*')$/;

export interface VariableRules {
  /** The most bytes of a line that are looked at. */
  readonly limit: number;
  readonly may_be_empty: boolean;
}

/** Reads a variable line. If the line is anything else, it is left unread. */
export function read_variable(file: FILE, rules: VariableRules): EnvLine {
  const filepos = file.ftell();
  const envstr = file.until("\n", rules.limit);
  if (file.getc() === EOF) return END_OF_TABLE;

  const variable = parse_variable(envstr, rules);
  if (variable) return variable;
  file.fseek(filepos);
  return NOT_A_VARIABLE;
}

/** Splits a line into a name and a value. A # is part of the value. */
function parse_variable(envstr: string, rules: VariableRules): Variable | undefined {
  const [before_value, name] = NAME_AND_EQUALS.exec(envstr) ?? [];
  if (before_value === undefined || name === undefined) return undefined;

  const value = rtrim(envstr.slice(before_value.length));
  if (value === "" && !rules.may_be_empty) return undefined;
  // An opening quote must be closed, with nothing after it.
  const opens_quote = value.startsWith('"') || value.startsWith("'");
  if (opens_quote && !QUOTED_VALUE.test(value)) return undefined;
  return { name: unquote(name), value: unquote(value) };
}

/** Whether what follows a table's last newline is more than a comment or blanks. */
export function lacks_newline(last: Origin): boolean {
  return /^[ \t]*[^ \t#]/.test(last.text);
}
