/** Rewords what JavaScript says of a common slip, so that it says what to write. */

import { nearest, unknown } from "../../errors.ts";
import * as constants from "../../kernel/syscalls.ts";
import { ProcessOs } from "../../libc/process-os.ts";
import { SYSTEM_CALL_NAMES } from "../../libc/system-calls.ts";
import { lastCall, usageOf } from "../../programs/slips.ts";

/** JavaScript says this of `yield* os.time()`, and also of `yield* os.misspelt()`. */
const BAD_YIELD = /^yield\* .* is not iterable/;
/** It may go on "or its return value is not iterable", so the function may well exist. */
const BAD_CALL = /^([\w$.]+)(?: is not a function|\(\.\.\.\) is not iterable)/;
const BAD_ARRAY = /is not iterable|^Cannot read properties of undefined/;
const UNDECLARED = /^(\w+) is not defined$/;
const CONSTANT = /^(SIG|O_|LOCK_|SEEK_|STD)/;
/** The bundler numbers a variable that hides another, so an inner `os` may be `os2`. */
const OS_MEMBER = /^os\d*\.\w+$/;

const LIST_OF_CALLS = "docs/library.md lists the calls that there are";
const CANNOT_BLOCK = "this call cannot block: leave out the yield* in front of it";

/** Undefined unless the latest call was a `readdir`, and there is an `errno`. */
function lastReaddir(): string | undefined {
  const errno = lastCall?.call === "readdir" ? lastCall.os.errno : undefined;
  const path = JSON.stringify(lastCall?.args[0]);
  return errno && `errno is ${errno} (${constants.ERRORS[errno]}) after os.readdir(${path})`;
}

/** Undefined if the C library has no such function. */
function takeFromLibrary(name: string): string | undefined {
  const usage = usageOf(name);
  return usage && `take ${name} from the library, and write ${usage}`;
}

/** For a call that JavaScript could not make, or whose result it could not loop over. */
function cureCall(message: string, callee: string): string {
  const name = callee.split(".").at(-1) ?? "";
  const isOnOs = OS_MEMBER.test(callee);
  const exists = callee === name ? usageOf(name) !== undefined : name in ProcessOs.prototype;
  if (!exists && isOnOs) {
    const meant = nearest(name, SYSTEM_CALL_NAMES);
    const advice = takeFromLibrary(name) ?? (meant ? `did you mean ${meant}?` : LIST_OF_CALLS);
    return `os.${name} is not a function: ${advice}`;
  }
  if (BAD_YIELD.test(message)) {
    return exists ? CANNOT_BLOCK : `${callee} is no function*: check its name, or drop the yield*`;
  }
  if (!exists || !BAD_ARRAY.test(message)) return message;
  if (name !== "readdir") return `${name} did not return an array`;
  return `os.readdir returned undefined: ${lastReaddir() ?? "it could not read the directory"}`;
}

function cureName(message: string, name: string): string {
  if (usageOf(name)) return `${message}: ${takeFromLibrary(name)}`;
  if (!CONSTANT.test(name)) return message;
  if (name in constants) return `${message}: write import { ${name} } from "cronology"`;
  const alike = Object.keys(constants).filter((each) => each.startsWith(name.slice(0, 2)));
  return unknown("name", name, alike);
}

/** `callee` is what is called at the place of the error, which a message may not say. */
export function withCure(message: string, callee: string): string {
  const [, named] = BAD_CALL.exec(message) ?? [];
  if (named || BAD_YIELD.test(message)) return cureCall(message, named ?? callee);
  const [, name] = UNDECLARED.exec(message) ?? [];
  if (name) return cureName(message, name);
  const hint = BAD_ARRAY.test(message) && lastReaddir();
  return hint ? `${message}: ${hint}` : message;
}
