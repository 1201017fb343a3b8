/** The built application, and what a page needs in order to start it. */

import type { PackedProgram } from "../../programs/packed-program.ts";
import { Html, html } from "../../text/markup.ts";
import type { CourseLinks } from "../course-links.ts";
import type { LinkTarget } from "../link/target.ts";

export interface Bundle {
  readonly script: string;
  readonly style: string;
  readonly ownLicence: string;
  /** Those of the packages that are in the script. */
  readonly licences: string;
}

/** The element in which the script mounts a stepper, and what it shows unless the address says. */
export function stepperElements(
  target: LinkTarget,
  programs: readonly PackedProgram<string>[] = [],
  course: CourseLinks | undefined = undefined,
): Html {
  const code = programs.length > 0 ? jsonElement("programs", programs) : undefined;
  return html`<noscript>The stepper needs JavaScript.</noscript>
<div id="stepper"></div>
${jsonElement("link-target", target)}${code}${course && jsonElement("course", course)}`;
}

function jsonElement(id: string, value: unknown): Html {
  // Without a `<` in it, no text can end the element.
  const json = new Html(JSON.stringify(value).replaceAll("<", "\\u003c"));
  return html`<script type="application/json" id="${id}">${json}</script>`;
}
