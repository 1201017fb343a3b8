/** The page in which the script mounts the form for a reader's own crontab. */
import { sitePage } from "./frame.ts";
import { html } from "./html.ts";
import { PATHS, type SiteFile } from "./paths.ts";

export function pastePage(): SiteFile {
  const title = "Your crontab";
  const body = html`<main class="workbench">
<h1>${title}</h1>
<p>Paste a crontab to find its traps, and to see where the daemons disagree about it. It never
leaves your browser.</p>
<noscript>This page needs JavaScript.</noscript>
<div id="paste"></div>
</main>`;
  const application = { styles: [PATHS.appStyle], scripts: [PATHS.appScript] };
  return sitePage({ path: PATHS.paste, title, body, ...application });
}
