/** A path into a scenario, such as `["events", 2, "after"]`. */
export type Path = readonly (string | number)[];

/** Something that the user can mend. Its message names the cause and the mend, and is shown without a stack. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly problem: string,
    readonly path: Path = [],
  ) {
    const where = path.map((part, index) =>
      typeof part === "number" ? `[${part}]` : index > 0 ? `.${part}` : part,
    );
    super(path.length > 0 ? `${where.join("")}: ${problem}` : problem);
  }
}

/** Does some work, and puts any InputError from it at this place. */
export function within<Result>(path: Path, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.problem, [...path, ...error.path])
      : error;
  }
}

/** Edits between two words, with a swap of neighbours counted as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(
        Math.min(
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
          at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
          swap,
        ),
      );
    }
  }
  return at(a.length, b.length);
}

/** The candidate that the word is a near miss for. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 60);
  const [best] = candidates
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= (typed.length < 4 ? 1 : typed.length < 9 ? 2 : 3)
    ? best.name
    : undefined;
}

/** `unknown engine "vixy": did you mean vixie?`, or else the whole choice. */
export function unknown(what: string, word: string, choices: readonly string[]): string {
  const near = nearest(word, choices);
  return `unknown ${what} "${word}": ${near ? `did you mean ${near}?` : `choose from ${choices.slice(0, 24).join(", ")}`}`;
}
