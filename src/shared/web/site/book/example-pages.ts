/** Where a chapter's examples open. A link carries no code, so each program has a page. */
import { encodeFragment } from "../../link/fragment.ts";
import { stepperPage } from "../lessons.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import type { ExampleRun } from "./shell-line.ts";

export class ExamplePages {
  readonly pages: SiteFile[] = [];
  /** The page of each version of a program, by its script. */
  private readonly paths = new Map<string, string>();

  constructor(private readonly chapterPath: string) {}

  async linkTo(run: ExampleRun): Promise<string> {
    return linkTo(this.chapterPath, this.pageOf(run), await encodeFragment(run.target));
  }

  private pageOf({ target, program }: ExampleRun): string {
    if (!program) return PATHS.stepper;
    const known = this.paths.get(program.script);
    if (known) return known;
    const folder = this.chapterPath.replace(/\.html$/, "");
    const path = `${folder}/${this.pages.length + 1}-${program.name}.html`;
    this.paths.set(program.script, path);
    this.pages.push(stepperPage(path, program.files.join(", "), target, [program]));
    return path;
  }
}
