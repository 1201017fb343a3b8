// The stepper in a page: how large an exported file is, and how soon it shows its first frame.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../browser/chromium.js";
import { cronology, median, ms, scratchPath, table } from "./measure.mjs";

const LESSONS = ["tour", "hundred-users", "daylight-saving"];
const RUNS = 5;

/** Runs in the page. Its clock starts when the browser is sent to the address. */
function timeOfFirstFrame() {
  return (
    document.querySelector(".xterm-rows")?.textContent.includes(", 1 of ") && performance.now()
  );
}

/** Each visit is in a new profile, so nothing is cached. */
async function firstFrame(browser, path) {
  const tab = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await tab.goto(pathToFileURL(path).href, { waitUntil: "commit" });
  const time = await (await tab.waitForFunction(timeOfFirstFrame)).jsonValue();
  await tab.close();
  return time;
}

export async function page() {
  const row = table("An exported page, in Chromium", "Lesson", "First frame", "Gzipped");
  const browser = await chromium.launch(launchOptions());
  for (const lesson of LESSONS) {
    const path = scratchPath(`${lesson}.html`);
    cronology(["export", lesson, "-o", path], 1);
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await firstFrame(browser, path));
    const kilobytes = gzipSync(readFileSync(path)).length / 1000;
    row(lesson, ms(median(times)), `${Math.round(kilobytes)} kB`);
  }
  await browser.close();
}
