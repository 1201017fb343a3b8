// The lessons of the site, as a student goes through them.
import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { MAIN } from "../terminal/session.mjs";
import { folderOf, openPage, PHONE, serve } from "./harness.js";
import { button, press, screenOf, until } from "./stepper-page.js";

let site;
beforeAll(async () => {
  const folder = folderOf();
  execFileSync(process.execPath, [MAIN, "site", folder], { stdio: "ignore" });
  // Browsers differ in what they store for a page that is opened from the disk.
  site = await serve(folder);
});

async function openLesson(name, options) {
  const page = await openPage(`${site}lessons/${name}.html`, options);
  await until(page, ", 1 of");
  return page;
}

async function turnTo(page, number) {
  const present = Number(/, (\d+) of/.exec(await screenOf(page))[1]);
  for (let next = present + 1; next <= number; next++) await press(page, "Enter", `, ${next} of`);
}

/** Does something, and waits until the page has noted the place that it leads to. */
async function noted(page, act) {
  const place = () => page.evaluate(() => history.state?.fragment);
  await expect.poll(place).toBeDefined();
  const before = await place();
  await act();
  await expect.poll(place).not.toBe(before);
}

const sizeOfType = (page, selector) =>
  page.$eval(selector, (element) => Number.parseFloat(getComputedStyle(element).fontSize));

describe("the reader's place", () => {
  test("survives a reload and a visit elsewhere, with the answers and Large type", async () => {
    const page = await openLesson("tour");
    await turnTo(page, 4);
    await press(page, "a", "✗ Not a");
    await button(page, "Large type").click();
    await page.waitForTimeout(500);
    await noted(page, () => press(page, "Enter", "6 of 8"));
    await page.reload();
    await until(page, "6 of 8");
    expect(await button(page, "Large type").getAttribute("aria-pressed")).toBe("true");

    await page.getByRole("link", { name: "All the lessons" }).click();
    await page.goBack();
    await until(page, "6 of 8");
    await page.getByRole("link", { name: "All the lessons" }).click();
    await page.getByRole("link", { name: "A tour of four crons" }).click();
    await until(page, "6 of 8");
    await press(page, "Backspace", "✗ Not a");

    await button(page, "Start again").click();
    await until(page, "1 of 8");
  });

  test("survives with what the reader did", async () => {
    const page = await openLesson("zombies");
    await press(page, "!", "Enter to accept");
    await noted(page, () => page.keyboard.type("echo mine >/tmp/note\n"));
    await page.reload();
    await until(page, /\* +\w{3} \d/);
    await press(page, "!", "Enter to accept");
    await page.keyboard.type("cat /tmp/note\n");
    await until(page, /│ +mine/);
  });
});

test("a lesson leads to its chapter and to the next, and the list marks it done", async () => {
  const page = await openLesson("tour");
  const chapter = page.getByRole("navigation", { name: "The course" }).getByRole("link").first();
  expect(await chapter.getAttribute("href")).toBe("../commentary/reading.html");
  await turnTo(page, 8);
  await button(page, "Next lesson").click();
  await page.waitForURL(/one-minute.html$/);
  await page.getByRole("link", { name: "All the lessons" }).click();
  await page.getByRole("img", { name: "Done" }).waitFor();
  const done = page.locator(".lesson", { has: page.getByRole("img", { name: "Done" }) });
  expect(await done.allTextContents()).toEqual([expect.stringMatching(/A tour.*8 pages, 2 q/s)]);
});

test("a command in a lesson's text links to the page that does its job", async () => {
  const page = await openLesson("daylight-saving");
  await turnTo(page, Number(/, 1 of (\d+)/.exec(await screenOf(page))[1]));
  const link = page.getByRole("link", { name: "cronology check" });
  expect(await link.getAttribute("href")).toBe("../paste.html");
});

test("no click gives an answer away, or stops the keys", async () => {
  const page = await openLesson("tour");
  await turnTo(page, 3);
  await button(page, "Next").dblclick();
  await until(page, "4 of 8");
  await button(page, "Next").click({ force: true });
  await press(page, "End", "that would show the future");
  expect(await screenOf(page)).toContain("Question, 4 of 8");
  await page.locator(".site-header").click({ position: { x: 400, y: 10 } });
  await press(page, "c", "✓ Right");
});

test("what a lesson says to press has a button, and a button leads back to it", async () => {
  const page = await openLesson("tour");
  await turnTo(page, 8);
  const atEnd = await screenOf(page);
  await button(page, "y: why did a line run?").click();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await until(page, /\+(9|1\d)m/);
  await button(page, "Return the picture to this page").click();
  await expect.poll(() => screenOf(page)).toBe(atEnd);
});

test("on a phone the words are readable, and only the picture scrolls sideways", async () => {
  const page = await openLesson("tour", PHONE);
  const overflows = (selector) => page.$eval(selector, (box) => box.scrollWidth > box.clientWidth);
  for (const number of [2, 3, 4]) {
    await button(page, "Next").tap();
    await until(page, `${number} of 8`);
  }
  expect(await sizeOfType(page, ".stepper-question")).toBe(16);
  expect(await sizeOfType(page, ".xterm-rows")).toBe(11);
  expect([await overflows("html"), await overflows(".stepper-screen")]).toEqual([false, true]);
  await button(page, "Large type").tap();
  await expect.poll(() => sizeOfType(page, ".xterm-rows")).toBe(16);
  expect(await sizeOfType(page, ".stepper-question")).toBeGreaterThan(20);
  expect(await overflows("html")).toBe(false);
  await button(page, "c) all four").tap();
  await until(page, "✓ Right");
});
