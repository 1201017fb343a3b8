/** The whole site, as a list of files. Ink must have been loaded, with colours. */

import { html } from "../../text/markup.ts";
import { type BookParts, bookPages } from "./book/book.ts";
import bookStyle from "./book.css" with { type: "text" };
import type { Bundle } from "./bundle.ts";
import { sitePage } from "./frame.ts";
import frontStyle from "./front.css" with { type: "text" };
import { frontPage } from "./front.ts";
import { lessonPages, shownLesson, stepperPage } from "./lessons.ts";
import { PATHS, type SiteFile } from "./paths.ts";
import siteStyle from "./site.css" with { type: "text" };
import { sourcePages } from "./source/index.ts";
import { showingsOf } from "./source/showings.ts";
import sourceStyle from "./source/source.css" with { type: "text" };

/** The application's script fills this page: see web/page/paste.ts. */
function pastePage(): SiteFile {
  const body = html`<main class="paste-page">
<h1>What will your crontab do?</h1>
<p>Paste the output of <code>crontab -l</code>. It runs on a simulated Unix in this page, and never
leaves your browser unless you share a link.</p>
<noscript>This page needs JavaScript.</noscript>
<div id="paste"></div>
</main>`;
  const application = { styles: [PATHS.appStyle], scripts: [PATHS.appScript] };
  return sitePage({ path: PATHS.paste, title: "Your crontab", body, ...application });
}

function licencesPage({ ownLicence, licences }: Bundle): SiteFile {
  const body = html`<div class="book"><main class="prose">
<h1>Licences</h1>
<h2>Cronology</h2>
<pre class="licence">${ownLicence}</pre>
<h2>The packages in the stepper</h2>
<pre class="licence">${licences}</pre>
</main></div>`;
  return sitePage({ path: PATHS.licences, title: "Licences", body, styles: [PATHS.bookStyle] });
}

export interface SiteParts extends BookParts {
  readonly bundle: Bundle;
}

/** `onProgress` is told how much of the work is done, from 0 to 1. */
export async function siteFiles(
  parts: SiteParts,
  onProgress: (done: number) => void,
): Promise<SiteFile[]> {
  const { engines, bundle, lessons } = parts;
  const [tour] = lessons;
  if (!tour) throw new Error("the package has no lessons");
  const builtIn = lessons.filter(({ number }) => number !== undefined).map(shownLesson);
  const showings = await Promise.all(builtIn.map((lesson) => showingsOf(lesson, engines)));
  onProgress(1 / 3);
  const book = await bookPages(parts);
  onProgress(2 / 3);
  return [
    frontPage(tour, lessons.length, engines),
    ...lessonPages(lessons, parts.documents),
    stepperPage(PATHS.stepper, "The stepper", tour.target),
    pastePage(),
    ...book,
    ...sourcePages(engines, showings.flat()),
    licencesPage(bundle),
    { path: PATHS.siteStyle, text: siteStyle },
    { path: PATHS.bookStyle, text: bookStyle },
    { path: PATHS.frontStyle, text: frontStyle },
    { path: PATHS.sourceStyle, text: sourceStyle },
    { path: PATHS.appStyle, text: bundle.style },
    { path: PATHS.appScript, text: bundle.script },
  ];
}
