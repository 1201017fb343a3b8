import { sitePage } from "./frame.ts";
import { html } from "./html.ts";
import { PATHS, type SiteFile } from "./paths.ts";

/** The application's script fills this page: see web/page/paste.ts. */
export function pastePage(): SiteFile {
  const body = html`<main class="paste-page">
<h1>What will your crontab do?</h1>
<p>Paste the output of <code>crontab -l</code>. It runs on a simulated Unix in this page, and never
leaves your browser.</p>
<noscript>This page needs JavaScript.</noscript>
<div id="paste"></div>
</main>`;
  const application = { styles: [PATHS.appStyle], scripts: [PATHS.appScript] };
  return sitePage({ path: PATHS.paste, title: "Your crontab", body, ...application });
}
