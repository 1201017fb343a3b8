/** The list of lessons, and a page for each. */
import type { PackedProgram } from "../../programs/packed-program.ts";
import type { Scenario } from "../../scenario/types.ts";
import { type Content, html } from "../../text/markup.ts";
import { plural } from "../../words.ts";
import { encodeFragment } from "../link/fragment.ts";
import type { LinkTarget } from "../link/target.ts";
import { stepperElements } from "./bundle.ts";
import { sitePage } from "./frame.ts";
import { linkTo, PATHS, type SiteFile } from "./paths.ts";
import type { ShownLesson } from "./source/showings.ts";

export interface SiteLesson {
  /** A built-in lesson's name, or the name of the teacher's file without its extension. */
  readonly name: string;
  /** Only a built-in lesson has one. */
  readonly number?: number;
  readonly scenario: Scenario;
  readonly target: LinkTarget;
  /** The teacher's own programs that it is about. */
  readonly programs?: readonly PackedProgram<string>[];
}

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
): SiteFile {
  const body = html`<main>${stepperElements(target, programs)}</main>`;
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

function entry(lesson: SiteLesson): Content {
  const stops = lesson.scenario.lesson ?? [];
  const questions = stops.filter(({ ask }) => ask !== undefined);
  const length = `${plural(stops.length, "stop")}, ${plural(questions.length, "question")}`;
  return html`<div class="lesson">
<span class="number">${lesson.number ?? "·"}</span>
<a href="${linkTo(PATHS.lessons, lessonPath(lesson.name))}">${titleOf(lesson)}</a>
<p>${stops[0]?.say}</p>
<small>${stops.length > 0 ? length : "A scenario to explore"}</small>
</div>\n`;
}

function list(heading: string | undefined, lessons: readonly SiteLesson[]): Content {
  if (lessons.length === 0) return undefined;
  const title = heading && html`<h2>${heading}</h2>`;
  return html`${title}<div class="lessons">${lessons.map(entry)}</div>`;
}

function indexPage(lessons: readonly SiteLesson[]): SiteFile {
  const own = lessons.filter(({ number }) => number === undefined);
  const builtIn = lessons.filter(({ number }) => number !== undefined);
  const body = html`<div class="book"><main class="prose">
<h1>Lessons</h1>
<p>Each lesson runs in the stepper, and asks what will happen before it shows you. Enter goes to the
next stop, and Backspace to the one before. Every other
<a href="${linkTo(PATHS.lessons, PATHS.keys)}">key</a> works in between.</p>
${list("For this class", own)}
${list(own.length > 0 ? "The course" : undefined, builtIn)}
</main></div>`;
  return sitePage({ path: PATHS.lessons, title: "Lessons", body, styles: [PATHS.bookStyle] });
}

export function lessonPages(lessons: readonly SiteLesson[]): SiteFile[] {
  const pages = lessons.map((lesson) =>
    stepperPage(lessonPath(lesson.name), titleOf(lesson), lesson.target, lesson.programs),
  );
  return [indexPage(lessons), ...pages];
}
