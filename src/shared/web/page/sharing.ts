/** The two ways in which work leaves the page: as a link, and as a file. */
import { createElement } from "./elements.ts";
import type { FloatingNotice } from "./notice.ts";

/** A browser may still be reading a download's text for a while after the click. */
const DOWNLOAD_KEPT_MS = 60_000;

export const isFramed: boolean = window.top !== window;

/** Shows the link, selected, for the user to copy. */
function offerLink(link: string, givenAway: string, notice: FloatingNotice): void {
  const field = createElement("input", { value: link, readOnly: true, ariaLabel: "The link" });
  notice.show(`${givenAway} The link:`.trim(), field);
  field.focus();
  field.select();
}

/** A frame is seldom allowed the clipboard, nor is a page that came by plain HTTP. */
export async function copyLink(
  link: string,
  givenAway: string,
  notice: FloatingNotice,
): Promise<void> {
  if (isFramed) return offerLink(link, givenAway, notice);
  try {
    await navigator.clipboard.writeText(link);
    const copied = "The link has been copied.";
    if (givenAway === "") notice.showBriefly(copied);
    else notice.show(`${copied} ${givenAway}`);
  } catch {
    offerLink(link, givenAway, notice);
  }
}

/** A sandbox may forbid the download, and the page is not told. */
export function download(name: string, text: string, notice: FloatingNotice): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  createElement("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  if (isFramed) notice.show("If no download began, this frame forbids it. Use Copy link instead.");
}
