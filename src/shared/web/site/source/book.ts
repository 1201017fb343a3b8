/** The source of one engine, or of the kernel, as a book that has a page for each file. */
import { posix } from "node:path";
import { kernelDeclarations } from "../../../debugger/kernel-source.ts";
import type { ProbedModule } from "../../../debugger/probe.ts";
import { type Declared, declarationsOf } from "../../../debugger/source.ts";
import type { Engine } from "../../../engine/engine.ts";
import { introductionOf } from "../../../text/listing.ts";
import { PATHS } from "../paths.ts";

/** One file of a book. */
export interface Chapter {
  readonly module: ProbedModule;
  /** Those of the file's declarations that are in force. */
  readonly declarations: readonly Declared[];
  /** The file's path without the book's own folder: `cron.ts`, or `vixie/job.ts` if inherited. */
  readonly title: string;
  /** The comment that opens the file. */
  readonly introduction: string;
  /** Where its page is in the site. */
  readonly path: string;
}

export interface Book {
  readonly name: string;
  /** Undefined for the kernel. */
  readonly engine: Engine | undefined;
  /** Where its table of contents is in the site. */
  readonly path: string;
  /** In reading order. */
  readonly chapters: readonly Chapter[];
}

/** All the books. An engine's comes after its parent's. */
export interface Shelf {
  readonly engines: readonly Book[];
  readonly kernel: Book;
}

function makeBook(name: string, engine: Engine | undefined, all: readonly Declared[]): Book {
  const folder = posix.join(posix.dirname(PATHS.source), name);
  const modules = [...new Set(all.map(({ module }) => module))];
  const ownFolder = posix.dirname(modules[0]?.file ?? "");
  const chapters = modules.map((module): Chapter => {
    const { dir, base } = posix.parse(module.file);
    const title = dir === ownFolder ? base : module.file;
    const page = `${posix.basename(title.replaceAll("/", "-"), ".ts")}.html`;
    const declarations = all.filter((declared) => declared.module === module);
    const introduction = introductionOf(module) ?? "";
    return { module, declarations, title, introduction, path: posix.join(folder, page) };
  });
  return { name, engine, path: posix.join(folder, "index.html"), chapters };
}

export function makeShelf(engines: readonly Engine[]): Shelf {
  return {
    engines: engines.map((engine) => makeBook(engine.name, engine, declarationsOf(engine))),
    kernel: makeBook("kernel", undefined, kernelDeclarations()),
  };
}

export function booksOn({ engines, kernel }: Shelf): Book[] {
  return [...engines, kernel];
}

/** Where the page is that compares an engine with its parent. */
export function changesPath({ path }: Book): string {
  return posix.join(posix.dirname(path), "changes.html");
}

export function parentOf({ engines }: Shelf, book: Book): Book | undefined {
  return engines.find(({ engine }) => engine === book.engine?.parent);
}

/** The book, then its parent's, and so on. */
export function lineOfDescent(shelf: Shelf, book: Book): Book[] {
  const parent = parentOf(shelf, book);
  return parent ? [book, ...lineOfDescent(shelf, parent)] : [book];
}

/** The ancestor from which a book has this chapter, unless the chapter is its own. */
export function inheritedFrom(shelf: Shelf, book: Book, { module }: Chapter): Book | undefined {
  const owner = lineOfDescent(shelf, book).find(({ engine }) =>
    engine?.guide.files.includes(module.file),
  );
  return owner === book ? undefined : owner;
}
