/**
 * Source as rows of text: code at the left, and beside each statement the comment that stands above
 * it.
 */
import type { Declared } from "../debugger/source.ts";
import { highlight } from "./highlight.ts";
import { fit, line, paragraphs, plain, type StyledLine, span, wrap } from "./text.ts";

export interface ListingRow {
  readonly declared: Declared;
  readonly line: StyledLine;
  /** The line of code that it shows, if any. */
  readonly code: string | undefined;
}

/**
 * Below this width there is no room for notes at the side, and they stay where they were written.
 */
const SIDE_BY_SIDE = 110;
const GUTTER = 5;

function rowsOf(declared: Declared, width: number): ListingRow[] {
  const { module, definition } = declared;
  const beside = width >= SIDE_BY_SIDE;
  const codeWidth = beside ? Math.min(106, Math.floor(width * 0.64)) : width;
  const rows: ListingRow[] = [];
  let notes: StyledLine[] = [];
  const add = (left: StyledLine, code?: string): void => {
    rows.push({
      declared,
      code,
      line: beside ? [...fit(left, codeWidth), span(" │ ", "dim"), ...(notes.shift() ?? [])] : left,
    });
  };
  const flush = (): void => {
    while (notes.length > 0) add([]);
  };
  for (let number = definition.commentLine; number <= definition.lastLine; number++) {
    const text = module.listing.lines[number - 1] ?? "";
    const indent = Math.max(0, text.search(/\S/));
    const comment = module.listing.comments.find((each) => each.line === number);
    if (comment) {
      flush();
      const margin = span(`${" ".repeat(GUTTER + indent)}// `, "comment");
      if (beside) notes = paragraphs(comment.text, width - codeWidth - 3, "name");
      else
        for (const each of paragraphs(comment.text, width - margin.text.length, "comment"))
          add([margin, ...each]);
      number = comment.lastLine;
      continue;
    }
    const parts = wrap(highlight(module)[number - 1] ?? [], codeWidth - GUTTER, indent + 4);
    for (const [index, part] of parts.entries())
      add(
        [
          span(index === 0 ? `${String(number).padStart(GUTTER - 1)} ` : " ".repeat(GUTTER), "dim"),
          ...part,
        ],
        plain(part),
      );
  }
  flush();
  add([]);
  return rows;
}

/** A file's name, and the comment that opens it. */
function headingOf(declared: Declared, width: number, withIntroduction: boolean): ListingRow[] {
  const { file, listing } = declared.module;
  const opening = withIntroduction
    ? listing.comments.find((comment) => comment.line === 1)
    : undefined;
  const lines = [
    fit(line(`── ${file} `, "accent"), width, "─"),
    ...(opening ? paragraphs(opening.text, Math.min(width, 100)) : []),
    [],
  ];
  return lines.map((each) => ({ declared, line: each, code: undefined }));
}

export function listingOf(declarations: readonly Declared[], width: number): ListingRow[] {
  return declarations.flatMap((declared, index) => {
    const opensFile = declared.module !== declarations[index - 1]?.module;
    return [
      ...(opensFile ? headingOf(declared, width, declarations.length > 2) : []),
      ...rowsOf(declared, width),
    ];
  });
}
