/** The commentary and the manual, from the package's documents. */
import { posix } from "node:path";
import type { Engine } from "../../../engine/engine.ts";
import { grouped } from "../../../grouped.ts";
import { html } from "../../../text/markup.ts";
import type { SiteLesson } from "../lessons.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import { type Address, hrefOf, sourceAddress } from "../source/address.ts";
import { makeShelf } from "../source/book.ts";
import { type BlockLinks, listing, renderBlock } from "./blocks.ts";
import { CommandPages } from "./command-pages.ts";
import { ExamplePages } from "./example-pages.ts";
import { codeBlock } from "./highlight.ts";
import { chapterPage, type RenderedDocument } from "./layout.ts";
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
import { type ExampleCall, type ExampleRun, ExampleShell } from "./shell-line.ts";

/** The page that has all the commentary's C programs. */
function programsPage(programs: readonly SiteFile[]): SiteFile {
  const title = "The C programs";
  const sections = programs.map(({ path, text }) => {
    const name = posix.basename(path);
    const anchor = posix.basename(path, ".c");
    const caption = html`<code>cc ${name} &amp;&amp; ./a.out</code>
<a href="${linkTo(PATHS.programs, path)}" download>Download</a>`;
    return {
      heading: { level: 2, text: name, anchor },
      body: html`<h2 id="${anchor}">${name}</h2>\n${listing(caption, codeBlock(text, "c"))}`,
    };
  });
  const body = html`<h1>${title}</h1>
<p><a href="${linkTo(PATHS.programs, PATHS.commentary)}">The commentary</a> sets these beside the
simulated machine. They run on your own Unix. To stay short they leave out most checks for
errors.</p>
${sections.map((section) => section.body)}`;
  const headings = sections.map(({ heading }) => heading);
  return chapterPage({ path: PATHS.programs, title, headings, body });
}

export interface BookParts {
  /** The text of each page, picture and C program, by its path in the package. */
  readonly documents: ReadonlyMap<string, string>;
  /** The engine of the machine on which the shell's part of an example is run. */
  readonly shellEngine: Engine;
  /** What the stepper shows for an example, if it can show that one. */
  runOfExample(call: ExampleCall): Promise<ExampleRun | undefined>;
  readonly engines: readonly Engine[];
  /** The tour comes first. */
  readonly lessons: readonly SiteLesson[];
}

const HAS_SCHEME = /^[a-z]+:/;

function addressFrom(from: string, written: string, { documents }: BookParts): string | undefined {
  if (HAS_SCHEME.test(written)) return written;
  const { name, anchor } = targetOf(from, written);
  const isInSite = documents.has(name) || hasSpecialPlace(name);
  return isInSite ? linkTo(placeOf(from), placeOf(name), anchor) : undefined;
}

async function renderChapter(
  name: string,
  parts: BookParts,
  commands: CommandPages,
): Promise<RenderedDocument> {
  const path = placeOf(name);
  const shell = new ExampleShell(parts.shellEngine);
  const examples = new ExamplePages(path);
  const linkFor = (to: Address | undefined): string | undefined => to && hrefOf(path, to);
  const links: BlockLinks = {
    async example(command) {
      const call = shell.type(command);
      const run = call && (await parts.runOfExample(call));
      return run && examples.linkTo(run);
    },
    command: (command) => linkFor(commands.pageOf(command)),
    source(file, declared) {
      return linkFor(sourceAddress(parts.engines, file, declared));
    },
    program: (program) => linkTo(path, placeOf(`${PROGRAMS_FOLDER}${program}.c`)),
  };
  const rendered = await renderMarkdown(parts.documents.get(name) ?? "", {
    address: (written) => addressFrom(name, written, parts),
    pageFor: (code, earlier) => linkFor(commands.pageOfSpan(code, earlier)),
    block(block) {
      if (block.mark?.kind === "file") shell.save(block.mark.words, block.text);
      if (block.mark?.kind === "edit") shell.edit(block.mark.words, block.text);
      return renderBlock(block, links);
    },
  });
  const title = name === MANUAL_INDEX ? "Manual" : (rendered.headings[0]?.text ?? name);
  const lessons = parts.lessons.filter(({ chapter }) => name === `docs/commentary/${chapter}.md`);
  return { ...rendered, path, title, lessons, programPages: examples.pages };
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
  const commands = new CommandPages(makeShelf(parts.engines), parts.lessons);
  const chapters = await Promise.all(names.map((name) => renderChapter(name, parts, commands)));
  // Each folder is read straight through, so the page after a chapter is never its solutions.
  const rendered = grouped(chapters, ({ path }) => posix.dirname(path)).flatMap((folder) =>
    folder.map((chapter) => chapterPage(chapter, folder)),
  );

  const copied = [...parts.documents]
    .filter(([name]) => !pages.includes(name))
    .map(([name, text]) => ({ path: placeOf(name), text }));
  const programs = copied.filter(({ path }) => path.endsWith(".c"));
  const steppers = chapters.flatMap(({ programPages = [] }) => programPages);
  return [...rendered, ...steppers, ...copied, programsPage(programs)];
}
