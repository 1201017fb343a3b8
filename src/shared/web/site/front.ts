/** The front page. This file draws the stepper, so Ink must have been loaded, with colours. */
import { pagesOf } from "../../course/lesson.ts";
import { defaultEngines } from "../../engine/choose.ts";
import type { Engine } from "../../engine/engine.ts";
import { Session } from "../../replay/session.ts";
import { planScenario } from "../../scenario/plan.ts";
import { type Html, html } from "../../text/markup.ts";
import { drawPanels } from "../../ui/picture/draw.tsx";
import { Still } from "../../ui/picture/still.ts";
import { listing } from "./book/blocks.ts";
import { codeBlock } from "./book/highlight.ts";
import { INSTALLING_ID, sitePage } from "./frame.ts";
import { lessonPath, type SiteLesson } from "./lessons.ts";
import { linkTo, PATHS, type SiteFile } from "./paths.ts";
import { screenPicture } from "./screen.ts";

const INSTALLING_COMMANDS = `npm ci      # builds it
npm link    # puts it on your PATH
cronology   # the tour`;

const PICTURE_SIZE = { width: 80, height: 24 };

/**
 * The daemons' loops while the tour asks its first question. They are drawn in two halves, so that
 * a phone can put one above the other.
 */
function tourPicture({ scenario, name }: SiteLesson, engines: readonly Engine[]): Html[] {
  const plan = planScenario(scenario);
  const pages = pagesOf(plan, engines);
  const session = new Session(plan, defaultEngines(engines));
  const still = new Still(session, scenario.title ?? name, pages);
  still.showPage(pages.findIndex(({ asks }) => asks));
  still.onlyPanels = [["loop"]];
  const rows = drawPanels(still, PICTURE_SIZE).split("\n");
  const half = PICTURE_SIZE.width / 2;
  return [screenPicture(rows, 0, half), screenPicture(rows, half, half)];
}

function link(path: string, text: string): Html {
  return html`<a href="${linkTo(PATHS.front, path)}">${text}</a>`;
}

function uses(lessonCount: number): Html {
  return html`<div class="uses">
<section><h2>Teach</h2>
<p>${link(PATHS.lessons, `${lessonCount} lessons`)} on processes, pipes, signals and clocks. Each
asks for a prediction, and then runs the code. There are ${link(PATHS.teaching, "lecture plans")},
${link(PATHS.paper, "quizzes")} with worked answers, and
${link(PATHS.assignment, "an assignment")} that is marked for you.</p></section>
<section><h2>Compare</h2>
<p>${link(PATHS.paste, "Paste your crontab")} to find its traps, and to see where the daemons
disagree about it, and why. It never leaves your browser.</p></section>
<section><h2>Read</h2>
<p>${link(PATHS.commentary, "A short book on Unix")}, with exercises, and the
${link(PATHS.source, "annotated source")} of each daemon and of the kernel. The code that you read
is the code that runs.</p></section>
</div>`;
}

function daemons(engines: readonly Engine[]): Html {
  const rows = engines.map(
    ({ name, year, summary }) =>
      html`<tr><td><code>${name}</code></td><td>${year ?? "now"}</td><td>${summary}</td></tr>\n`,
  );
  return html`<section class="daemons">
<h2>The daemons</h2>
<div class="table" tabindex="0"><table>
<thead><tr><th>Engine</th><th>Year</th><th>Its idea</th></tr></thead>
<tbody>${rows}</tbody>
</table></div>
<p>${link(PATHS.fidelity, "Fidelity")} says what each was checked against, and where it departs from
the original.</p>
</section>`;
}

function installing(): Html {
  return html`<section class="installing">
<h2 id="${INSTALLING_ID}">Get the command</h2>
<p>These pages need nothing installed. To make quizzes, mark students' work or run programs of your
own, use the <code>cronology</code> command. It is not in a package registry, so you need a copy of
Cronology's source, and Node 20.19, or 22.12 or later. In the source's folder, type:</p>
${listing(undefined, codeBlock(INSTALLING_COMMANDS, "sh"))}
<p>${link(PATHS.manual, "The manual")} says what to try first.</p>
</section>`;
}

export function frontPage(
  tour: SiteLesson,
  lessonCount: number,
  engines: readonly Engine[],
): SiteFile {
  const tourAddress = linkTo(PATHS.front, lessonPath(tour.name));
  const body = html`<main class="front">
<div class="opening">
<div>
<h1>Learn how Unix works, from its crons</h1>
<p>Historical cron daemons run side by side on a simulated Unix. Step through them a statement at a
time, forwards or backwards, and see each fork, pipe and signal.</p>
<a class="start" href="${tourAddress}">Take the tour</a>
</div>
<figure>
<div class="loops" role="img" aria-label="The loops of four daemons">
${tourPicture(tour, engines)}</div>
<figcaption>Four crons in the tour, each with the steps of its loop. ▷ marks where it sleeps.
The tour runs in this browser, with nothing to install.</figcaption>
</figure>
</div>
${uses(lessonCount)}
${daemons(engines)}
${installing()}
</main>`;
  const title = "Cronology: historical cron daemons on a simulated Unix";
  return sitePage({ path: PATHS.front, title, body, styles: [PATHS.bookStyle, PATHS.frontStyle] });
}
