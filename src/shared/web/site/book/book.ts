/** The commentary and the manual, from the package's documents. */
import { posix } from "node:path";
import { grouped } from "../../../grouped.ts";
import { encodeFragment } from "../../link/fragment.ts";
import type { Opening } from "../../link/opening.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import { type BlockLinks, renderBlock } from "./blocks.ts";
import { type Chapter, chapterPage } from "./layout.ts";
import { linksIn, renderMarkdown } from "./markdown.ts";
import {
  COMMENTARY_INDEX,
  hasSpecialPlace,
  isInCommentary,
  MANUAL_INDEX,
  PROGRAMS_FOLDER,
  placeOf,
  targetOf,
} from "./places.ts";
import { programsPage } from "./programs.ts";

export interface BookParts {
  /** The text of each page, picture and C program, by its path in the package. */
  readonly documents: ReadonlyMap<string, string>;
  /** What the stepper shows for a command, given the files that its page has made so far. */
  openingOfExample(command: string, files: ReadonlyMap<string, string>): Opening | undefined;
  /** Where a declaration is in the annotated source. */
  findDeclaration(file: string, name: string): { path: string; anchor: string } | undefined;
}

const HAS_SCHEME = /^[a-z]+:/;

function addressFrom(from: string, written: string, { documents }: BookParts): string | undefined {
  if (HAS_SCHEME.test(written)) return written;
  const { name, anchor } = targetOf(from, written);
  const isInSite = documents.has(name) || hasSpecialPlace(name);
  return isInSite ? linkTo(placeOf(from), placeOf(name), anchor) : undefined;
}

async function renderChapter(name: string, parts: BookParts): Promise<Chapter> {
  const path = placeOf(name);
  const files = new Map<string, string>();
  const links: BlockLinks = {
    async example(command) {
      const opening = parts.openingOfExample(command, files);
      return opening && linkTo(path, PATHS.stepper, await encodeFragment(opening));
    },
    source(file, declared) {
      const place = parts.findDeclaration(file, declared);
      return place && linkTo(path, place.path, place.anchor);
    },
    program: (program) => linkTo(path, placeOf(`${PROGRAMS_FOLDER}${program}.c`)),
  };
  const rendered = await renderMarkdown(parts.documents.get(name) ?? "", {
    address: (written) => addressFrom(name, written, parts),
    block(block) {
      if (block.mark?.kind === "file") files.set(block.mark.words, block.text);
      return renderBlock(block, links);
    },
  });
  const title = name === MANUAL_INDEX ? "Manual" : (rendered.headings[0]?.text ?? name);
  return { ...rendered, path, title };
}

/** An index, and then its pages in the order of its last link to each, which is in its table. */
function readingOrder(index: string, pages: readonly string[], parts: BookParts): string[] {
  const linked = linksIn(parts.documents.get(index) ?? "").map((to) => targetOf(index, to).name);
  const others = pages.filter((name) => name !== index);
  return [index, ...others.toSorted((a, b) => linked.lastIndexOf(a) - linked.lastIndexOf(b))];
}

export async function bookPages(parts: BookParts): Promise<SiteFile[]> {
  const pages = [...parts.documents.keys()].filter((name) => name.endsWith(".md"));
  const manual = pages.filter((name) => !isInCommentary(name));
  const names = [
    ...readingOrder(MANUAL_INDEX, manual, parts),
    ...readingOrder(COMMENTARY_INDEX, pages.filter(isInCommentary), parts),
  ];
  const chapters = await Promise.all(names.map((name) => renderChapter(name, parts)));
  // Each folder is read straight through, so the page after a chapter is never its solutions.
  const rendered = grouped(chapters, ({ path }) => posix.dirname(path)).flatMap((folder) =>
    folder.map((chapter, index) => chapterPage(chapter, folder[index - 1], folder[index + 1])),
  );

  const copied = [...parts.documents]
    .filter(([name]) => !pages.includes(name))
    .map(([name, text]) => ({ path: placeOf(name), text }));
  const programs = copied.filter(({ path }) => path.endsWith(".c"));
  return [...rendered, ...copied, programsPage(programs)];
}
