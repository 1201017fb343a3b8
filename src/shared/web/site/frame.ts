/** What every page of the site has round its own content: the head, the navigation, the footer. */
import { posix } from "node:path";
import { type Content, Html, html } from "../../text/markup.ts";
import { THEME_KEY } from "../storage-keys.ts";
import { linkTo, PATHS, type SiteFile } from "./paths.ts";

export interface PageParts {
  readonly path: string;
  readonly title: string;
  /** What goes between the header and the footer. It must be, or hold, a `main` element. */
  readonly body: Content;
  /** The paths of style sheets, besides the site's own. */
  readonly styles?: readonly string[];
  /** The paths of scripts, which run once the page has been read. */
  readonly scripts?: readonly string[];
  /** The body takes all of the window that the header leaves, and there is no footer. */
  readonly fillsWindow?: boolean;
}

const SECTIONS = [
  { name: "Lessons", path: PATHS.lessons },
  { name: "Commentary", path: PATHS.commentary },
  { name: "Source", path: PATHS.source },
  { name: "Manual", path: PATHS.manual },
  { name: "Your crontab", path: PATHS.paste },
];

/** A clock's face. Without an icon in the page, a browser would ask the host for one. */
const ICON_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" fill="none" stroke="#b4532a" ' +
  'stroke-width="3" stroke-linecap="round"><circle cx="16" cy="16" r="13"/>' +
  '<path d="M16 9v7l5 3"/></svg>';

const ICON_ADDRESS = `data:image/svg+xml,${encodeURIComponent(ICON_SVG)}`;
export const ICON = html`<link rel="icon" href="${ICON_ADDRESS}">`;

/** No script may open a connection, so what a reader pastes stays in the browser. */
const POLICY = "connect-src 'none'; form-action 'none'; base-uri 'none'";

/** Takes up the theme that was chosen in the stepper, before anything is drawn. */
const THEME_SCRIPT = new Html(`<script>try {
  const theme = localStorage.getItem("${THEME_KEY}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {}</script>`);

/** Where the skip link leads. */
const MAIN_ID = "main-content";

/** The anchor, on the front page, of the section that says how to get the command. */
export const INSTALLING_ID = "get-the-command";

function isInSection(page: string, section: string): boolean {
  const folder = posix.dirname(section);
  return folder === "." ? page === section : page.startsWith(`${folder}/`);
}

function header(page: string): Html {
  const links = SECTIONS.map(({ name, path }) => {
    const current = isInSection(page, path) ? html` aria-current="true"` : undefined;
    return html`<a href="${linkTo(page, path)}"${current}>${name}</a>`;
  });
  return html`<header class="site-header">
<a class="site-name" href="${linkTo(page, PATHS.front)}">Cronology</a>
<nav aria-label="Site">${links}</nav>
</header>`;
}

function footer(page: string): Html {
  return html`<footer class="site-footer">
<span>Cronology: historical cron daemons, side by side on a simulated Unix</span>
<a href="${linkTo(page, PATHS.front, INSTALLING_ID)}">Get the command</a>
<a href="${linkTo(page, PATHS.licences)}">Licences</a>
</footer>`;
}

export function sitePage(parts: PageParts): SiteFile {
  const { path, title, body, styles = [], scripts = [], fillsWindow = false } = parts;
  const styleLinks = [PATHS.siteStyle, ...styles].map(
    (style) => html`<link rel="stylesheet" href="${linkTo(path, style)}">`,
  );
  const scriptTags = scripts.map((script) => html`<script src="${linkTo(path, script)}"></script>`);
  const content = html`${body}`.markup.replace("<main", `<main id="${MAIN_ID}"`);
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${path === PATHS.front ? title : `${title} · Cronology`}</title>
${ICON}
${THEME_SCRIPT}
${styleLinks}
</head>
<body class="${fillsWindow ? "site fills-window" : "site"}">
<a class="skip" href="#${MAIN_ID}">Skip to the content</a>
${header(path)}
${new Html(content)}
${fillsWindow ? undefined : footer(path)}
${scriptTags}
</body>
</html>
`;
  return { path, text: page.markup };
}
