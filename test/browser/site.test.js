import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import axe from "axe-core";
import { beforeAll, describe, expect, test } from "vitest";
import { grouped } from "../../src/shared/grouped.ts";
import { cli } from "../helpers.js";
import { HOSTILE, HOSTILE_FILE, HOSTILE_LESSON, HOSTILE_PAGE } from "../shared/web/hostile.js";
import { filesIn } from "../shared/web/site-files.js";
import { addressOf, folderOf, openPage, PHONE, serve, TABLET } from "./harness.js";
import { press, screenOf, until } from "./stepper-page.js";

const SITE = "courses/os 101";

/** A page of each kind, and something that it shows. */
const KINDS = [
  ["index.html", "Take the tour"],
  ["lessons/index.html", "Zombies and orphans"],
  ["lessons/zombies.html", "Lesson, 1 of"],
  ["stepper.html", "Lesson, 1 of"],
  ["commentary/index.html", "A short book on Unix"],
  ["commentary/v7.html", "Open in the stepper"],
  ["commentary/solutions/v7.html", "Open in the stepper"],
  ["commentary/reading/1-hello.html", "function. main"],
  ["commentary/c/index.html", "zombie.c"],
  ["manual/index.html", "Things to try"],
  ["manual/commands.html", "On this page"],
  ["source/index.html", "kernel"],
  ["source/v7/index.html", "in reading order"],
  ["source/v7/cron.html", "itime"],
  ["source/freebsd/changes.html", "What freebsd changed"],
  ["paste.html", "never leaves"],
  ["licences.html", "MIT License"],
];

const cwd = folderOf([
  { path: HOSTILE_FILE, text: HOSTILE_LESSON },
  { path: "my.crontab", text: "30 2 * * * backup\n" },
]);
const requests = [];
let served;

const onDisk = (path) => addressOf(cwd, path);
const onServer = (path) => served + path;
const PLACES = [
  ["the disk", onDisk],
  ["a server", onServer],
];

const open = (path, device) => openPage(onDisk(`${SITE}/${path}`), device);
const overflowOf = (page) =>
  page.$eval("html", ({ scrollWidth, clientWidth }) => Math.max(0, scrollWidth - clientWidth));
const shows = (page, text) => expect.poll(() => page.locator("body").innerText()).toMatch(text);

beforeAll(async () => {
  expect(cli(["site", SITE, HOSTILE_FILE], { cwd }).status).toBe(0);
  served = await serve(cwd, requests);
});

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
    await until(frame, "v7 forks twice");
    expect(requests).toEqual(address === onServer ? ["/course.html", "/zombies.html"] : []);
  });
});

/** It runs in the page. Gives what is too wide, cut off, or drawn too small to read. */
function layoutFaults(body) {
  document.body.innerHTML = body;
  const boxes = [document.documentElement, ...document.querySelectorAll(".listing, figcaption")];
  const cut = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  const shrunk = [...document.querySelectorAll("svg")].filter(
    (svg) => svg.getBoundingClientRect().width < 0.9 * svg.viewBox.baseVal.width,
  );
  return [...cut, ...shrunk].map((element) => element.outerHTML.slice(0, 100));
}

test.each([
  ["a phone", PHONE, /\.html$/, 300],
  ["a tablet", TABLET, /^(commentary|manual)\/.*\.html$/, 30],
])("on %s, pages fit, no caption is cut and no picture shrinks", async (_, device, kind, least) => {
  const pages = [...filesIn(join(cwd, SITE))].filter(([path]) => kind.test(path));
  const page = await open("index.html", { ...device, javaScriptEnabled: false });
  // To load every page takes too long. Those with the same head take turns in one document.
  const headOf = ([path, text]) => `${dirname(path)} ${text.match(/<link .*|<body .*/g)}`;
  const faults = [];
  for (const alike of grouped(pages, headOf)) {
    await page.goto(onDisk(`${SITE}/${alike[0][0]}`));
    for (const [path, text] of alike) {
      const found = await page.evaluate(layoutFaults, /<body.*?>(.*)<\/body>/s.exec(text)[1]);
      faults.push(...found.map((fault) => `${path}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
  expect(pages.length).toBeGreaterThan(least);
});

test.each([
  ["commentary/signals.html", ".screen"],
  ["manual/index.html", ".picture"],
])("on a phone, a picture in %s scrolls with the arrow keys", async (path, selector) => {
  const page = await open(path, PHONE);
  const picture = page.locator(selector).first();
  await picture.press("ArrowRight");
  await expect.poll(() => picture.evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
});

test.each([
  ["light on a laptop", { colorScheme: "light" }],
  ["dark on a phone", { ...PHONE, colorScheme: "dark" }],
])("every kind of page passes axe, %s", async (_, device) => {
  const page = await open("index.html", device);
  const faults = [];
  for (const [path, text] of KINDS) {
    await page.goto(onDisk(`${SITE}/${path}`));
    await shows(page, new RegExp(text, "i"));
    await page.evaluate(axe.source);
    const found = await page.evaluate(async () => {
      const options = { resultTypes: ["violations"], preload: false };
      const { violations } = await window.axe.run(options);
      return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
    });
    if ((await overflowOf(page)) > 0) found.push("too wide");
    faults.push(...found.map((fault) => `${path}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test("the first Tab shows a link that skips the header and the contents", async () => {
  const page = await open("commentary/v7.html");
  const focused = page.locator(":focus");
  await page.keyboard.press("Tab");
  expect(await focused.innerText()).toBe("Skip to the content");
  expect(await focused.evaluate((link) => getComputedStyle(link).clipPath)).toBe("none");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  expect(await page.locator("main :focus").count()).toBe(1);
});

test("a chapter leads to its diff and to its lessons", async () => {
  const page = await open("commentary/openbsd.html");
  await page.getByRole("link", { name: "--diff vixie openbsd" }).click();
  await shows(page, "What openbsd changed in vixie");
  await page.goBack();
  await page.getByRole("link", { name: "The clock is set back" }).click();
  await page.waitForURL(/lessons\/clock-back\.html/);
});

test("a lecture plan sets a command apart from the keys after it", async () => {
  const page = await open("manual/teaching.html");
  const cells = await page.locator("td:has(br)").allInnerTexts();
  expect(cells.length).toBeGreaterThan(0);
  for (const cell of cells) expect(cell).toMatch(/^cronology .*\nthen \S/);
});

test("the front page keeps the tour's answer back, and says how to get the command", async () => {
  const page = await open("manual/keys.html");
  await page.getByRole("link", { name: "Get the command" }).click();
  await shows(page, /quizzes.*marked for you/s);
  const picture = await page.locator(".loops text").allTextContents();
  expect(picture).toEqual(expect.arrayContaining(["v7", "sysv", "vixie", "openbsd", "asleep"]));
  expect(picture.join(" ")).not.toMatch(/backup|poll|[●○]/);
  const installing = await page.locator(".installing").innerText();
  const facts = installing.match(/npm \w+|Node .* or later/g);
  expect(facts).toHaveLength(3);
  for (const fact of facts) expect(readFileSync("README.md", "utf8")).toContain(fact);
});

test("the front page leads to the tour, and follows a dark system", async () => {
  const page = await openPage(onDisk(`${SITE}/index.html`), { colorScheme: "dark" });
  const word = page.locator("svg text", { hasText: "reload" }).first();
  expect(await word.evaluate((text) => getComputedStyle(text).fill)).toBe("rgb(222, 219, 211)");
  await page.getByRole("link", { name: "Take the tour" }).click();
  await until(page, "Lesson, 1 of");
  await press(page, "Enter", "Lesson, 2 of");
});

test.each([
  ["commentary/openbsd.html", "picture clock-forward -e openbsd --at +4m31s"],
  ["commentary/vixie.html", "picture bits.yaml"],
  ["commentary/pipes.html", "picture held.yaml"],
  ["commentary/signals.html", "picture tick.mjs --at +61s"],
  ["commentary/races.html", "picture lock.mjs --schedule a2ba2b"],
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
