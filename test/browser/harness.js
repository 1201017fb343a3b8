// Opens pages in Chromium. A test fails if its page logs an error or reaches outside.

import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchOptions } from "./chromium.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };

let launched;
const folders = [];
const servers = [];

afterAll(async () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  const browser = await launched;
  await browser?.close();
  for (const server of servers) server.close();
});

/** A folder that lasts until the test file ends, holding these `{path, text}` files. */
export function folderOf(files = []) {
  const folder = mkdtempSync(join(tmpdir(), "cronology-pages-"));
  folders.push(folder);
  for (const { path, text } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The file:// address of a page in a folder. The page's name may end with a fragment. */
export function addressOf(folder, page) {
  return new URL(page, pathToFileURL(`${folder}/`)).href;
}

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder on this machine until the test file ends, and gives its address. What is asked
 * for is added to `requests`.
 */
export async function serve(folder, requests = []) {
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const path = join(folder, decodeURIComponent(new URL(url, "http://localhost").pathname));
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)]);
    response.end(readFileSync(path));
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Files and a page's own data are inside, and so is the server that the test opened, if any. */
function isInside(url, opened) {
  if (["file:", "data:", "blob:", "about:"].includes(url.protocol)) return true;
  return url.origin === opened.origin;
}

/**
 * Opens an address in a new profile, and returns Playwright's `Page`. Call it inside a test.
 * The options are those of `browser.newContext`, such as `{ ...TABLET, colorScheme: "dark" }`.
 */
export async function openPage(address, options = {}) {
  launched ??= chromium.launch(launchOptions());
  const browser = await launched;
  const context = await browser.newContext({ ...LAPTOP, ...options });
  const opened = new URL(address);
  const problems = [];

  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()}`);
  });
  context.on("weberror", (thrown) => problems.push(`uncaught: ${thrown.error().stack}`));
  await context.route(
    (url) => !isInside(url, opened),
    (route) => {
      problems.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });

  const page = await context.newPage();
  await page.goto(address);
  return page;
}
