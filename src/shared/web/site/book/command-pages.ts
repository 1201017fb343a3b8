/** The pages that do in a browser what a command does in a terminal. */
import { lessonPath, type SiteLesson } from "../lessons.ts";
import { PATHS } from "../paths.ts";
import { type Address, findDeclaration } from "../source/address.ts";
import { booksOn, changesPath, parentOf, type Shelf } from "../source/book.ts";

const PROGRAM_NAME = "cronology ";
const TABLE_COMMANDS = ["check", "compare", "why"];
/** An INPUT that stands for the reader's own table. */
const OWN_TABLE = /^-$|^INPUT|\.crontab$/;
/** A word that stands for any argument, such as ENGINE or [LESSON]. */
const PLACEHOLDER = /^[A-Z[]/;

export class CommandPages {
  constructor(
    private readonly shelf: Shelf,
    private readonly lessons: readonly SiteLesson[],
  ) {}

  /** The program's name may be left out, as in `source kernel`. */
  pageOf(command: string): Address | undefined {
    const [name = "", ...args] = command.replace(PROGRAM_NAME, "").split(" ");
    const [first = "INPUT", second] = args;
    const isGeneral = PLACEHOLDER.test(first);
    if (TABLE_COMMANDS.includes(name) && OWN_TABLE.test(first)) return { path: PATHS.paste };
    if (name === "learn") return isGeneral ? { path: PATHS.lessons } : this.lesson(args.join(" "));
    if (name !== "source") return undefined;
    if (first === "--diff") return this.changes(args.slice(1));
    if (isGeneral) return { path: PATHS.source };
    const book = booksOn(this.shelf).find((each) => each.name === first);
    return book && second !== undefined ? findDeclaration(book, second) : book;
  }

  /**
   * For a code span, given those before it in its paragraph. In "run `cronology learn zombies`, and
   * then `daemon`", the second span continues the command of the first.
   */
  pageOfSpan(code: string, earlier: readonly string[]): Address | undefined {
    if (code.startsWith("--diff ")) return this.pageOf(`source ${code}`);
    const followsLearn = earlier.some((span) => span.startsWith(`${PROGRAM_NAME}learn `));
    const lesson = followsLearn ? this.lesson(code) : undefined;
    // Alone, "source" may be the shell's command, or a field's name.
    return code === "source" ? undefined : (lesson ?? this.pageOf(code));
  }

  private lesson(name: string): Address | undefined {
    const isKnown = this.lessons.some((lesson) => lesson.name === name);
    return isKnown ? { path: lessonPath(name) } : undefined;
  }

  private changes([older, newer]: readonly string[]): Address | undefined {
    const book = this.shelf.engines.find(({ name }) => name === newer);
    const isDescent = book && parentOf(this.shelf, book)?.name === older;
    return isDescent ? { path: changesPath(book) } : undefined;
  }
}
