/** Where things are in the site. A path is counted from the site's own folder. */
import { posix } from "node:path";

/** One file of the site. */
export interface SiteFile {
  readonly path: string;
  readonly text: string;
}

export const PATHS = {
  front: "index.html",
  lessons: "lessons/index.html",
  commentary: "commentary/index.html",
  programs: "commentary/c/index.html",
  source: "source/index.html",
  manual: "manual/index.html",
  keys: "manual/keys.html",
  teaching: "manual/teaching.html",
  paper: "manual/paper.html",
  assignment: "manual/assignment.html",
  fidelity: "manual/fidelity.html",
  paste: "paste.html",
  stepper: "stepper.html",
  licences: "licences.html",
  siteStyle: "assets/site.css",
  bookStyle: "assets/book.css",
  frontStyle: "assets/front.css",
  sourceStyle: "assets/source.css",
  appStyle: "assets/app.css",
  appScript: "assets/app.js",
} as const;

/** The address by which the page at `from` links to the file at `to`, or to an anchor in it. */
export function linkTo(from: string, to: string, anchor?: string): string {
  const relative = posix.relative(posix.dirname(`/${from}`), `/${to}`);
  const address = relative.split("/").map(encodeURIComponent).join("/");
  return anchor === undefined ? address : `${address}#${anchor}`;
}
