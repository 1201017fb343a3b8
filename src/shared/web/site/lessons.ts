/** The list of lessons, and a page for each. */
import { grouped } from "../../grouped.ts";
import type { PackedProgram } from "../../programs/packed-program.ts";
import type { Scenario } from "../../scenario/types.ts";
import { type Content, Html, html } from "../../text/markup.ts";
import { plural } from "../../words.ts";
import { COMMAND_IN_TEXT, type CourseLinks, type PageLink } from "../course-links.ts";
import { encodeFragment } from "../link/fragment.ts";
import type { LinkTarget } from "../link/target.ts";
import { DONE_KEY } from "../storage-keys.ts";
import { placeOf } from "./book/places.ts";
import { stepperElements } from "./bundle.ts";
import { sitePage } from "./frame.ts";
import { linkTo, PATHS, type SiteFile } from "./paths.ts";
import type { ShownLesson } from "./source/showings.ts";

export interface SiteLesson {
  /** A built-in lesson's name, or the name of the teacher's file without its extension. */
  readonly name: string;
  /** Only a built-in lesson has these: its number, its part of the course, and its chapter. */
  readonly number?: number;
  readonly part?: string;
  readonly chapter?: string;
  readonly scenario: Scenario;
  readonly target: LinkTarget;
  /** The teacher's own programs that it is about. */
  readonly programs?: readonly PackedProgram<string>[];
}

/** The text of each document, by its path in the package. */
type Documents = ReadonlyMap<string, string>;

const LONGEST_PAGE_NAME = 80;

/** A lesson's page has a name that any host and any disk will take. */
export function lessonPath(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["lesson"];
  return `lessons/${words.join("-").slice(0, LONGEST_PAGE_NAME)}.html`;
}

function titleOf({ scenario, name }: SiteLesson): string {
  return scenario.title ?? name;
}

export function stepperPage(
  path: string,
  title: string,
  target: LinkTarget,
  programs?: SiteLesson["programs"],
  course?: CourseLinks,
): SiteFile {
  const body = html`<main><h1 class="stepper-title">${title}</h1>
${stepperElements(target, programs, course)}</main>`;
  const application = { styles: [PATHS.appStyle], scripts: [PATHS.appScript] };
  return sitePage({ path, title, body, ...application, fillsWindow: true });
}

/** A lesson as the annotated source needs it, to link a statement to the stop that runs it. */
export function shownLesson(lesson: SiteLesson): ShownLesson {
  return {
    title: titleOf(lesson),
    stops: lesson.scenario.lesson ?? [],
    addressOf: async (stop) => ({
      path: lessonPath(lesson.name),
      anchor: await encodeFragment({ ...lesson.target, moment: { stop } }),
    }),
  };
}

/** Marks the lessons that the reader has finished, also when they come Back to the list. */
const DONE_SCRIPT = new Html(`<script>addEventListener("pageshow", () => {
  try {
    for (const mark of document.querySelectorAll("[data-lesson]")) {
      mark.hidden = !localStorage.getItem("${DONE_KEY}" + mark.dataset.lesson);
    }
  } catch {}
});</script>`);

function entry(lesson: SiteLesson): Content {
  const stops = lesson.scenario.lesson ?? [];
  const questions = stops.filter(({ ask }) => ask !== undefined).length;
  const length = `${plural(stops.length + questions, "page")}, ${plural(questions, "question")}`;
  return html`<div class="lesson">
<span class="number" data-lesson="${lesson.name}" role="img" aria-label="Done" hidden>✓</span>
<a href="${linkTo(PATHS.lessons, lessonPath(lesson.name))}">${titleOf(lesson)}</a>
<p>${stops[0]?.say}</p>
<small>${stops.length > 0 ? length : "A scenario to explore"}</small>
</div>\n`;
}

/** The teacher's own lessons come first, and then the parts of the course. */
function partsOf(lessons: readonly SiteLesson[]): SiteLesson[][] {
  const own = lessons.filter(({ part }) => part === undefined);
  const builtIn = lessons.filter(({ part }) => part !== undefined);
  return grouped([...own, ...builtIn], ({ part = "" }) => part);
}

function indexPage(lessons: readonly SiteLesson[]): SiteFile {
  const parts = partsOf(lessons).map(
    (part) => html`<h2>${part[0]?.part ?? "For this class"}</h2>
<div class="lessons">${part.map(entry)}</div>`,
  );
  const body = html`<div class="book"><main class="prose">
<h1>Lessons</h1>
<p>Each lesson runs in the stepper, and asks what will happen before it shows you. Next or Enter
turns the page, and every other <a href="${linkTo(PATHS.lessons, PATHS.keys)}">key</a> works in
between. This browser remembers your place, and puts ✓ beside each lesson that you have done.</p>
${parts}
</main></div>${DONE_SCRIPT}`;
  return sitePage({ path: PATHS.lessons, title: "Lessons", body, styles: [PATHS.bookStyle] });
}

/** The page that does a command's job, or else the place where the manual describes it. */
function commandLink(from: string, command: string): string {
  if (["check", "compare", "why"].includes(command)) return linkTo(from, PATHS.paste);
  if (command === "learn") return linkTo(from, PATHS.lessons);
  if (command === "source") return linkTo(from, PATHS.source);
  return linkTo(from, placeOf("docs/commands.md"), command);
}

function chapterLink(from: string, chapter: string, documents: Documents): PageLink {
  const name = `docs/commentary/${chapter}.md`;
  const [, title = chapter] = /^# (.*)/.exec(documents.get(name) ?? "") ?? [];
  return { title, href: linkTo(from, placeOf(name)) };
}

function lessonPage(
  lesson: SiteLesson,
  next: SiteLesson | undefined,
  documents: Documents,
): SiteFile {
  const { name, chapter, scenario, target, programs } = lesson;
  const path = lessonPath(name);
  const named = [...JSON.stringify(scenario.lesson ?? []).matchAll(COMMAND_IN_TEXT)];
  const commands = named.map(([, command = ""]) => [command, commandLink(path, command)]);
  return stepperPage(path, titleOf(lesson), target, programs, {
    name,
    list: { title: "All the lessons", href: linkTo(path, PATHS.lessons) },
    chapter: chapter === undefined ? undefined : chapterLink(path, chapter, documents),
    next: next && { title: titleOf(next), href: linkTo(path, lessonPath(next.name)) },
    commands: Object.fromEntries(commands),
  });
}

export function lessonPages(lessons: readonly SiteLesson[], documents: Documents): SiteFile[] {
  const inOrder = partsOf(lessons).flat();
  const pages = inOrder.map((lesson, index) => lessonPage(lesson, inOrder[index + 1], documents));
  return [indexPage(lessons), ...pages];
}
