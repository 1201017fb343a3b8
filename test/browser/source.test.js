import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engines } from "../../src/index.ts";
import { PATHS } from "../../src/shared/web/site/paths.ts";
import { sourcePages } from "../../src/shared/web/site/source/index.ts";
import { addressOf, folderOf, LAPTOP, openPage, PHONE, TABLET } from "./harness.js";

const style = (name) => readFileSync(`src/shared/web/site/${name}`, "utf8");
const pages = sourcePages(engines);
const site = folderOf([
  ...pages,
  { path: PATHS.siteStyle, text: style("site.css") },
  { path: PATHS.sourceStyle, text: style("source/source.css") },
]);

const open = (path, device) =>
  openPage(addressOf(site, `source/${path}`), { ...device, javaScriptEnabled: false });

const backgroundOf = (line) => line.evaluate((it) => getComputedStyle(it).backgroundColor);
const UNLIT = "rgba(0, 0, 0, 0)";

async function noteAndCode(device) {
  const page = await open("vixie/cron.html", device);
  const passage = page.locator(".passage", { hasText: "Count a minute" });
  return [
    await passage.locator(".step").boundingBox(),
    await passage.locator(".line").first().boundingBox(),
  ];
}

test("on a laptop a note is beside its code", async () => {
  const [note, code] = await noteAndCode(LAPTOP);
  expect(note.x + note.width).toBeLessThan(code.x);
  expect(note.y).toBeCloseTo(code.y, 0);
});

test("on a tablet a note is above its code", async () => {
  const [note, code] = await noteAndCode(TABLET);
  expect(note.y + note.height).toBeLessThanOrEqual(code.y);
});

describe.each([
  ["laptop", LAPTOP],
  ["tablet", TABLET],
])("on a %s", (_name, device) => {
  test("no page of the kernel or of cronie is too wide, and no diagram is cut", async () => {
    const page = await open("index.html", device);
    const tried = pages.filter(({ path }) => /^source\/(index|kernel|cronie)/.test(path));
    for (const { path, text } of tried) {
      // They have the same styles, and this is quicker than to load each.
      await page.evaluate(
        (body) => {
          document.body.innerHTML = body;
        },
        /<body.*?>(.*)<\/body>/s.exec(text)[1],
      );
      const tooWide = await page
        .locator("html, pre")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      expect(tooWide, path).toBe(0);
    }
  });
});

test("a reader goes from the index to os.fork, and finds the kernel's line lit", async () => {
  const page = await open("index.html");
  await page.getByRole("link", { name: "v7", exact: true }).click();
  await page.getByRole("link", { name: "cron.ts", exact: true }).click();
  await page.locator(".line").getByRole("link", { name: "fork", exact: true }).first().click();
  await page.waitForURL(/kernel\/fork\.html#fork$/);
  const line = page.locator(".line", { hasText: "export function fork(" });
  expect(await backgroundOf(line)).not.toBe(UNLIT);
});

test("a line's number lights that line alone", async () => {
  const page = await open("vixie/cron.html");
  const [line, next] = [page.locator("#L21"), page.locator("#L23")];
  const before = await line.screenshot();
  await line.click({ position: { x: 25, y: 10 } });
  expect(page.url()).toMatch(/#L21$/);
  expect((await line.screenshot()).equals(before)).toBe(false);
  expect(await backgroundOf(next)).toBe(UNLIT);
});

test("Tab stops at a declaration's first line, and after Enter at its others", async () => {
  const page = await open("vixie/cron.html");
  const stops = await page.getByRole("link", { name: /^Line \d/ }).count();
  expect(stops).toBe(await page.locator(".declaration").count());
  await page.locator("#daemon h2 a").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#L20$/);
  // The line's own number comes first, and then its link to the type Vixie.
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(page.url()).toMatch(/#L21$/);
});

describe("what openbsd changed in the loop", () => {
  async function loopOn(device) {
    const page = await open("openbsd/changes.html", device);
    const loop = page.locator(".change:has(#daemon)");
    const kept = await loop.locator("code:visible", { hasText: "detach(" }).all();
    return {
      removed: await loop.locator("del", { hasText: "TargetTime += 60" }).boundingBox(),
      added: await loop.locator("ins", { hasText: "time_jump(" }).boundingBox(),
      kept: await Promise.all(kept.map((line) => line.boundingBox())),
    };
  }

  test("is side by side on a laptop", async () => {
    const { removed, added, kept } = await loopOn(LAPTOP);
    expect(removed.x + removed.width).toBeLessThanOrEqual(added.x);
    expect(removed.y).toBe(added.y);
    expect(kept.map(({ y }) => y)).toEqual([kept[0].y, kept[0].y]);
  });

  test("is in one column on a phone", async () => {
    const { removed, added, kept } = await loopOn(PHONE);
    expect([removed.width, added.width, kept.length]).toEqual([390, 390, 1]);
    expect(removed.y).toBeLessThan(added.y);
  });
});
