import {
  O_APPEND,
  O_CREAT,
  O_RDONLY,
  O_RDWR,
  O_TRUNC,
  O_WRONLY,
  strerror,
  type Task,
} from "../../unix.ts";
import { expandParts, expandText } from "./expand.ts";
import { type Shell, ShellError } from "./shell.ts";
import type { Redirection } from "./syntax.ts";

const FLAGS: Readonly<Record<string, number>> = {
  "<": O_RDONLY,
  ">": O_WRONLY | O_CREAT | O_TRUNC,
  ">|": O_WRONLY | O_CREAT | O_TRUNC,
  ">>": O_WRONLY | O_CREAT | O_APPEND,
  "<>": O_RDWR | O_CREAT,
};
const FIRST_SAVED = 10;

/** A redirection with its word expanded: a path, a descriptor's number, or a here-document's text. */
export interface Redirect {
  readonly fd: number;
  readonly operator: string;
  readonly target: string;
}

export function* expandRedirects(
  shell: Shell,
  redirections: readonly Redirection[],
): Task<Redirect[]> {
  const expanded: Redirect[] = [];
  for (const redirection of redirections) {
    const { descriptor, operator } = redirection;
    const fd =
      descriptor?.type === "FileDescriptor" ? descriptor.value : operator.startsWith("<") ? 0 : 1;
    if (fd >= FIRST_SAVED) shell.refuse(`descriptor ${fd}`);
    if (redirection.type === "HereDoc") {
      const { parts, text } = redirection.body;
      const body = parts
        ? yield* expandParts(shell, parts)
        : redirection.delimiter?.quoted
          ? text
          : text.replace(/\\([$`\\])|\\\n/g, "$1");
      expanded.push({
        fd,
        operator: "<<",
        target: operator === "<<-" ? body.replace(/^\t+/gm, "") : body,
      });
    } else {
      expanded.push({
        fd,
        operator,
        target: redirection.target ? yield* expandText(shell, redirection.target) : "",
      });
    }
  }
  return expanded;
}

function apply(shell: Shell, { fd, operator, target }: Redirect): boolean {
  const { os } = shell;
  if (operator.endsWith("&")) {
    if (!/^(\d|-)$/.test(target)) throw new ShellError("Syntax error: Bad fd number");
    if (target === "-") os.close(fd);
    return (
      target === "-" ||
      os.dup2(Number(target), fd) >= 0 ||
      !shell.complain(`${target}: Bad file descriptor`)
    );
  }
  const flags = FLAGS[operator] ?? O_RDONLY;
  let opened = operator === "<<" ? os.tmpfile() : os.open(target, flags);
  const reason = strerror(os);
  if (opened < 0 && os.assume(target, "file")) opened = os.open(target, flags);
  if (opened < 0)
    return !shell.complain(`cannot ${flags === O_RDONLY ? "open" : "create"} ${target}: ${reason}`);
  if (operator === "<<") {
    os.write(opened, target);
    os.rewind(opened);
  }
  if (opened !== fd) {
    os.dup2(opened, fd);
    os.close(opened);
  }
  return true;
}

/** Redirects for good: in a child, or for `exec`. */
export function redirect(shell: Shell, redirects: readonly Redirect[]): boolean {
  return redirects.every((each) => apply(shell, each));
}

/** Redirects in this process for the length of `work`, keeping the old descriptors above 9. */
export function* redirected(shell: Shell, redirects: readonly Redirect[], work: () => Task): Task {
  const { os, saved } = shell;
  const copies = [...new Set(redirects.map(({ fd }) => fd))].map((fd) => ({
    fd,
    copy: os.dup(fd, FIRST_SAVED),
  }));
  shell.saved = [...saved, ...copies.map(({ copy }) => copy)];
  if (redirect(shell, redirects)) yield* work();
  else shell.status = 2;
  for (const { fd, copy } of copies) {
    if (copy >= 0) os.dup2(copy, fd);
    os.close(copy >= 0 ? copy : fd);
  }
  shell.saved = saved;
}

/** A child must not hold its parent's saved descriptors, or a pipe might never end. */
export function closeSaved(shell: Shell): void {
  for (const fd of shell.saved) if (fd >= 0) shell.os.close(fd);
  shell.saved = [];
}
