/** Where each name in the source leads. That depends on the engine whose book is being read. */
import { type Address, findDeclaration } from "./address.ts";
import { type Book, lineOfDescent, type Shelf } from "./book.ts";
import { type Meaning, referencesIn } from "./references.ts";

/** The system calls whose function in the kernel has another name. */
const KERNEL_NAMES: ReadonlyMap<string, string> = new Map([
  ["pipe", "openPipe"],
  ["readBytes", "read"],
  ["signal", "setSignalAction"],
]);

/** The functions that an engine puts into its object of parts, where a descendant may swap them. */
function partsOf(shelf: Shelf, book: Book): Set<string> {
  const chapters = lineOfDescent(shelf, book).flatMap((each) => each.chapters);
  const meanings = chapters.flatMap(({ module }) => referencesIn(module).map((it) => it.meaning));
  const parts = meanings.filter((meaning) => meaning.kind === "declaration" && meaning.isPart);
  return new Set(parts.map(({ name }) => name));
}

export class Links {
  private readonly parts: ReadonlySet<string>;

  constructor(
    private readonly shelf: Shelf,
    private readonly book: Book,
  ) {
    this.parts = partsOf(shelf, book);
  }

  addressOf(meaning: Meaning): Address | undefined {
    const { name } = meaning;
    switch (meaning.kind) {
      case "system call":
        return findDeclaration(this.shelf.kernel, KERNEL_NAMES.get(name) ?? name);
      case "method":
        // A call through the parts reaches this engine's version, whichever file the call is in.
        return this.parts.has(name) ? findDeclaration(this.book, name) : undefined;
      case "declaration":
        // An import means that one file's version. If it was replaced, an ancestor still shows it.
        return lineOfDescent(this.shelf, this.book)
          .map((book) => findDeclaration(book, name, meaning.file))
          .find(Boolean);
    }
  }
}
