// A page that holds only the stepper, and ways to read its screen.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { addressOf, folderOf, openPage } from "./harness.js";

const built = (name) => readFileSync(new URL(`../../dist/web/${name}`, import.meta.url), "utf8");

export const TOUR = { input: { lesson: "tour" } };

/** The files of stepper.html. */
export function stepperFiles(target) {
  const text = `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${built("app.css")}</style><div id="stepper"></div>
<script type="application/json" id="link-target">${JSON.stringify(target)}</script>
<script>${built("app.js")}</script>`;
  return [{ path: "stepper.html", text }];
}

export async function openStepper(target = TOUR, options = {}) {
  const page = await openPage(addressOf(folderOf(stepperFiles(target)), "stepper.html"), options);
  await until(page, "? help");
  return page;
}

export async function rowsOf(page) {
  const rows = await page.locator(".xterm-rows > div").allTextContents();
  return rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd());
}

/** The lesson's words, and then the rows of the picture. */
export async function screenOf(page) {
  const words = await page.locator(".stepper-lesson [aria-live] > *").allTextContents();
  return [...words, ...(await rowsOf(page))].join("\n");
}

/** Waits until the screen shows some text, or a pattern. */
export const until = (page, wanted) => expect.poll(() => screenOf(page)).toMatch(wanted);

/** Presses a key, and waits for something that was not there before. */
export async function press(page, key, wanted) {
  expect(await screenOf(page)).not.toMatch(wanted);
  await page.keyboard.press(key);
  await until(page, wanted);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
