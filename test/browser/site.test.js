import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cli } from "../helpers.js";
import { HOSTILE, HOSTILE_FILE, HOSTILE_LESSON, HOSTILE_PAGE } from "../shared/web/hostile.js";
import { addressOf, folderOf, openPage, TABLET } from "./harness.js";
import { press, screenOf, until } from "./stepper-page.js";

const SITE = "courses/os 101";
const TYPES = { ".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml" };

/** A page of each kind, and something that it shows. */
const KINDS = [
  ["index.html", "Take the tour"],
  ["lessons/index.html", "Zombies and orphans"],
  ["lessons/zombies.html", "Lesson, 1 of"],
  ["stepper.html", "Lesson, 1 of"],
  ["commentary/index.html", "A short book on Unix"],
  ["commentary/v7.html", "Open in the stepper"],
  ["commentary/solutions/v7.html", "Open in the stepper"],
  ["commentary/c/index.html", "zombie.c"],
  ["manual/index.html", "Things to try"],
  ["manual/commands.html", "On this page"],
  ["source/index.html", "kernel"],
  ["source/v7/cron.html", "itime"],
  ["paste.html", "never leaves"],
  ["licences.html", "MIT License"],
];

const cwd = folderOf([
  { path: HOSTILE_FILE, text: HOSTILE_LESSON },
  { path: "my.crontab", text: "30 2 * * * backup\n" },
]);
const requests = [];
const server = createServer(({ url }, response) => {
  requests.push(url);
  const path = join(cwd, decodeURIComponent(new URL(url, "http://localhost").pathname));
  if (!existsSync(path)) return response.writeHead(404).end();
  response.setHeader("Content-Type", TYPES[extname(path)] ?? "text/javascript");
  response.end(readFileSync(path));
});

const onDisk = (path) => addressOf(cwd, path);
const onServer = (path) => `http://127.0.0.1:${server.address().port}/${path}`;
const PLACES = [
  ["the disk", onDisk],
  ["a server", onServer],
];

const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
const shows = (page, text) => expect.poll(() => page.locator("body").innerText()).toMatch(text);

beforeAll(async () => {
  expect(cli(["site", SITE, HOSTILE_FILE], { cwd }).status).toBe(0);
  await once(server.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => server.close());

describe.each(PLACES)("from %s", (_, address) => {
  test("every kind of page opens, has its style, and fits a tablet", async () => {
    const page = await openPage(address(`${SITE}/index.html`), TABLET);
    for (const [path, text] of KINDS) {
      await page.goto(address(`${SITE}/${path}`));
      await shows(page, new RegExp(text, "i"));
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      expect([path, paper, await overflowOf(page)]).toEqual([path, "rgb(251, 249, 244)", 0]);
    }
  });

  test("an export works in an iframe, and asks for nothing", async () => {
    expect(cli("export zombies -o zombies.html", { cwd }).status).toBe(0);
    const iframe = '<iframe src="zombies.html" width="100%" height="640"></iframe>';
    writeFileSync(join(cwd, "course.html"), `<link rel="icon" href="data:,">${iframe}`);
    requests.length = 0;
    const page = await openPage(address("course.html"));
    const frame = page.frameLocator("iframe");
    await until(frame, "Lesson, 1 of");
    await frame.locator(".xterm-screen").click();
    await page.keyboard.press("Enter");
    await until(frame, "V7 forks twice");
    expect(requests).toEqual(address === onServer ? ["/course.html", "/zombies.html"] : []);
  });
});

test("no page of the commentary or the manual scrolls sideways on a tablet", async () => {
  const paths = readdirSync(join(cwd, SITE), { recursive: true });
  const documents = paths.filter((path) => /^(commentary|manual)\/.*\.html$/.test(path));
  const page = await openPage(onDisk(`${SITE}/index.html`), TABLET);
  for (const path of documents) {
    await page.goto(onDisk(`${SITE}/${path}`));
    expect([path, await overflowOf(page)]).toEqual([path, 0]);
  }
  expect(documents.length).toBeGreaterThan(30);
});

test("the front page leads to the tour, and follows a dark system", async () => {
  const page = await openPage(onDisk(`${SITE}/index.html`), { colorScheme: "dark" });
  const word = page.locator("svg text").first();
  expect(await word.evaluate((text) => getComputedStyle(text).fill)).toBe("rgb(222, 219, 211)");
  await page.getByRole("link", { name: "Take the tour" }).click();
  await until(page, "Lesson, 1 of");
  await press(page, "Enter", "Lesson, 2 of");
});

test.each([
  ["commentary/openbsd.html", "picture clock-forward -e openbsd --at +4m31s"],
  ["commentary/vixie.html", "picture bits.yaml"],
  ["commentary/pipes.html", "picture held.yaml"],
])("in %s, the link of %s opens the same picture", async (path, command) => {
  // This window has 80 columns, as the picture has.
  const narrow = { viewport: { width: 745, height: 1500 } };
  const page = await openPage(onDisk(`${SITE}/${path}`), narrow);
  const example = page.locator(".command", { hasText: command }).first();
  const words = await example.locator("+ .screen text").allTextContents();
  expect(words.length).toBeGreaterThan(30);
  await example.getByRole("link").click();
  const missing = async () => {
    const screen = await screenOf(page);
    return words.filter((word) => !screen.includes(word));
  };
  await expect.poll(missing).toEqual([]);
});

test("an exported crontab opens at --at, whatever the reader's zone", async () => {
  const options = "--zone Europe/Berlin --start 2025-03-30 --at 03:10 -e debian,v7";
  expect(cli(`export my.crontab ${options} -o table.html`, { cwd }).status).toBe(0);
  const page = await openPage(onDisk("table.html"), { timezoneId: "Asia/Tokyo" });
  await until(page, /my\.crontab.*Sun 30 Mar 2025 03:10:00 \+02.*debian.*v7/s);
});

test("a hostile title, narration and file name stay text", async () => {
  expect(cli(["export", HOSTILE_FILE, "-o", "hostile.html"], { cwd }).status).toBe(0);
  const page = await openPage(onDisk(`${SITE}/lessons/index.html`));
  await shows(page, `Narration ${HOSTILE}`);
  expect(await page.locator("#broken").count()).toBe(0);
  for (const path of [`${SITE}/${HOSTILE_PAGE}`, "hostile.html"]) {
    await page.goto(onDisk(path));
    await until(page, `Narration ${HOSTILE}`);
    expect(await page.title()).toBe(`${HOSTILE} · Cronology`);
    expect(await page.locator("#broken").count()).toBe(0);
  }
});
