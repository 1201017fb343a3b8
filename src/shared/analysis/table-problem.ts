import type { TableProblem } from "../simulation/tables.ts";

/** Why no line of a table runs, in words. */
export function describeProblem({ kind, reason, origin }: TableProblem): string {
  switch (kind) {
    case "unread":
      return reason;
    case "ignored":
      return `the file is passed over: ${reason}`;
    case "hangs":
      return `the parser hangs on line ${origin?.line}: ${reason}`;
    case "discarded":
      return `the whole table is discarded for line ${origin?.line}: ${reason}`;
  }
}
