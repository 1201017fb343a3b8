/** The page that has all the commentary's C programs. */
import { posix } from "node:path";
import { html } from "../html.ts";
import { linkTo, PATHS, type SiteFile } from "../paths.ts";
import { listing } from "./blocks.ts";
import { codeBlock } from "./highlight.ts";
import { chapterPage } from "./layout.ts";

export function programsPage(programs: readonly SiteFile[]): SiteFile {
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
