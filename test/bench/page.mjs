// The stepper in a page: how large an exported file is, and how soon it answers.
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../browser/chromium.js";
import { cronology, here, median, ms, scratchPath, table } from "./measure.mjs";
import { jump, LARGE_COLUMNS, largeScenario, repeat, timeLarge } from "./sitting.mjs";

const LESSONS = ["tour", "hundred-users", "daylight-saving"];
const RUNS = 5;
const KEY_NAMES = { "\r": "Enter", "\u001b": "Escape" };

/** Runs in the page. Its clock starts when the browser is sent to the address. */
function timeOfFrame(wanted) {
  const shown = document.querySelector(".xterm-rows")?.textContent.replaceAll("\u00a0", " ");
  return shown?.includes(wanted) && performance.now();
}

/** Runs in the page. `answered` will be the time from the next key to the wanted frame. */
function watchNextKey(wanted) {
  const rows = document.querySelector(".xterm-rows");
  const shown = () => rows.textContent.replaceAll("\u00a0", " ");
  const before = shown();
  let pressedAt;
  const notePress = ({ timeStamp }) => {
    pressedAt = timeStamp;
  };
  addEventListener("keydown", notePress, { capture: true, once: true });
  window.answered = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!pressedAt || shown() === before || !shown().includes(wanted)) return;
      observer.disconnect();
      resolve(performance.now() - pressedAt);
    });
    observer.observe(rows, { childList: true, subtree: true });
  });
}

/** Each visit is in a new profile, so nothing is cached. */
async function visit(browser, path, inFirstFrame) {
  const tab = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await tab.goto(pathToFileURL(path).href, { waitUntil: "commit" });
  const first = await (await tab.waitForFunction(timeOfFrame, inFirstFrame)).jsonValue();
  async function type(keys, wanted = "") {
    await tab.evaluate(watchNextKey, wanted);
    for (const key of keys) await tab.keyboard.press(KEY_NAMES[key] ?? key);
    const taken = await tab.evaluate(() => window.answered);
    await pause(40);
    return taken;
  }
  return { tab, first, type };
}

function exported(input) {
  const path = scratchPath("exported.html");
  cronology(["export", input, "-o", path], 1);
  return path;
}

async function lessons(browser) {
  const row = table("An exported page, in Chromium", "Lesson", "First frame", "Gzipped");
  for (const lesson of LESSONS) {
    const path = exported(lesson);
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const { tab, first } = await visit(browser, path, "? help");
      times.push(first);
      await tab.close();
    }
    const kilobytes = gzipSync(readFileSync(path)).length / 1000;
    row(lesson, ms(median(times)), `${Math.round(kilobytes)} kB`);
  }
}

async function yearTable(browser) {
  const columns = ["First frame", "`n`", "Jump to day 7", "Back to day 6"];
  const row = table("The page, on the year's table", "Engines", ...columns);
  const ui = await visit(browser, exported(here("year.json")), "? help");
  await ui.tab.waitForFunction(timeOfFrame, "not yet");
  await pause(1000);
  const step = median(await repeat(ui, "n"));
  const times = [ui.first, step, await jump(ui, "6d23h"), await jump(ui, "5d23h")];
  row("the usual four", ...times.map(ms));
  await ui.tab.close();
}

async function largeTable(browser) {
  const row = table("The page, on 5,000 hourly lines", "Engines", "First frame", ...LARGE_COLUMNS);
  const ui = await visit(browser, exported(largeScenario()), "? help");
  row("the usual four", ms(ui.first), ...(await timeLarge(ui)));
  await ui.tab.close();
}

export async function page() {
  const browser = await chromium.launch(launchOptions());
  await yearTable(browser);
  await largeTable(browser);
  await lessons(browser);
  await browser.close();
}
