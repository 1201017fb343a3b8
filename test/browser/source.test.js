import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engines } from "../../src/index.ts";
import { PATHS } from "../../src/shared/web/site/paths.ts";
import { sourcePages } from "../../src/shared/web/site/source/index.ts";
import { addressOf, folderOf, LAPTOP, openPage, TABLET } from "./harness.js";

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
    for (const { path } of tried) {
      await page.goto(addressOf(site, path));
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
  await page.getByRole("link", { name: "Line 21", exact: true }).click();
  expect(page.url()).toMatch(/#L21$/);
  expect((await line.screenshot()).equals(before)).toBe(false);
  expect(await backgroundOf(next)).toBe(UNLIT);
});
