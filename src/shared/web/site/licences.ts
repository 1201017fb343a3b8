import type { Bundle } from "./bundle.ts";
import { sitePage } from "./frame.ts";
import { html } from "./html.ts";
import { PATHS, type SiteFile } from "./paths.ts";

export function licencesPage({ ownLicence, licences }: Bundle): SiteFile {
  const body = html`<div class="book"><main class="prose">
<h1>Licences</h1>
<h2>Cronology</h2>
<pre class="licence">${ownLicence}</pre>
<h2>The packages in the stepper</h2>
<pre class="licence">${licences}</pre>
</main></div>`;
  return sitePage({ path: PATHS.licences, title: "Licences", body, styles: [PATHS.bookStyle] });
}
