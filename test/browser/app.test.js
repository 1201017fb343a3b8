import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { readScenario } from "../../src/shared/scenario/revise.ts";
import { encodeFragment, LONGEST_FRAGMENT } from "../../src/shared/web/link/fragment.ts";
import { addressOf, folderOf, openPage, TABLET } from "./harness.js";
import {
  button,
  openStepper,
  press,
  rowsOf,
  screenOf,
  stepperFiles,
  TOUR,
  until,
} from "./stepper-page.js";

const crontab = (text, options) => ({ input: { name: "mine", kind: "crontab", text, options } });
const HOURLY = crontab("0 * * * * echo hello\n");

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function sizeOf(page) {
  const rows = await rowsOf(page);
  return { columns: Math.max(...rows.map(({ length }) => length)), rows: rows.length };
}

/** Goes from the tour's first page to its first question. */
async function toQuestion(page) {
  for (const number of [2, 3, 4]) await press(page, "Enter", `${number} of 8`);
}

describe("a lesson", () => {
  test("is taken to its end by keys", async () => {
    const page = await openStepper();
    await toQuestion(page);
    await press(page, "c", "✓ Right: c) all four");
    for (const number of [6, 7, 8]) await press(page, "Enter", `${number} of 8`);
    await press(page, "Enter", "that is the lesson's end");
    await press(page, "Backspace", "7 of 8");
  });

  test("is taken to its end by buttons, on a touch screen", async () => {
    const page = await openStepper(TOUR, TABLET);
    const { length } = await rowsOf(page);
    for (const number of [2, 3, 4]) {
      await button(page, "Next").tap();
      await until(page, `${number} of 8`);
    }
    expect(await rowsOf(page)).toHaveLength(length);
    await page.getByRole("button", { name: /^a\) / }).tap();
    await until(page, "✗ Not a, but c) all four");
    await button(page, "Next").tap();
    await button(page, "Show the answer").tap();
    await until(page, "The answer is b) one");
    await button(page, "Next").tap();
    await until(page, "8 of 8");
    await button(page, "Back").tap();
    await until(page, "7 of 8");
  });

  test("reaches a screen reader, with its questions, messages and dialogs", async () => {
    const page = await openStepper();
    const narration = () => page.locator(".stepper-narration[aria-live=polite]").textContent();
    await toQuestion(page);
    expect(await page.locator(".stepper-lesson [aria-live]").textContent()).toContain("How many");
    await expect.poll(narration).toContain("v7: asleep");
    await page.keyboard.press("End");
    await expect.poll(narration).toContain("that would show the future");
    await page.keyboard.press("?");
    await expect.poll(narration).toContain("next statement");
    expect(await narration()).not.toMatch(/\[\d+m/);
  });
});

describe("the buttons", () => {
  test("play and pause, and leave the keys to the stepper", async () => {
    const page = await openStepper(HOURLY);
    await button(page, "Play").click();
    await until(page, /\+\d+m/);
    await button(page, "Pause").click();
    await until(page, "paused");
    await press(page, "g", "Go to");
    await button(page, "Close").click();
    await until(page, "? help");
  });

  test("bring up a touch screen's keyboard only when asked", async () => {
    const page = await openStepper(TOUR, TABLET);
    expect(await page.getAttribute("textarea", "inputmode")).toBe("none");
    await button(page, "Keyboard").tap();
    expect(await page.getAttribute("textarea:focus", "inputmode")).toBe("text");
  });

  test("change the theme, which starts as the system's and is remembered", async () => {
    const page = await openStepper(TOUR, { colorScheme: "dark" });
    const ink = () => page.$eval(".xterm-rows", (rows) => getComputedStyle(rows).color);
    expect(await ink()).toBe("rgb(216, 222, 230)");
    await button(page, "Light").click();
    await expect.poll(ink).toBe("rgb(31, 35, 40)");
    await page.reload();
    await expect.poll(ink).toBe("rgb(31, 35, 40)");
  });
});

test("saving is a download, of a scenario with what was done", async () => {
  const page = await openStepper(HOURLY);
  await press(page, "!", "Enter to accept");
  await page.keyboard.type("touch /tmp/mine\n");
  await expect.poll(() => screenOf(page)).not.toContain("Enter to accept");
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await until(page, "scenario.yaml");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "OK").click()]);
  expect(download.suggestedFilename()).toBe("scenario.yaml");
  const scenario = readScenario("scenario.yaml", readFileSync(await download.path(), "utf8"));
  expect(JSON.stringify(scenario.crontabs)).toContain("echo hello");
  expect(JSON.stringify(scenario.events)).toContain("touch /tmp/mine");
});

test("lines that are pasted together are one command, which waits for Enter", async () => {
  const page = await openStepper(HOURLY);
  await press(page, "!", "Enter to accept");
  await page.$eval("textarea", (input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "echo one$((0+1))\r\necho two$((1+1))\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await until(page, "))↵echo two$((1+1))");
  await press(page, "Enter", /one1[^\n]*\n.*two2/);
});

describe("the screen", () => {
  const overflows = (page) =>
    page.$$eval("html, .stepper-screen", (boxes) =>
      boxes.some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight),
    );

  test("follows the window, with smaller type before fewer than 80x24 cells", async () => {
    const page = await openStepper(HOURLY);
    for (const [width, height] of [
      [1920, 1080],
      [700, 500],
      [1024, 768],
    ]) {
      const before = await sizeOf(page);
      await page.setViewportSize({ width, height });
      await expect.poll(() => sizeOf(page)).not.toEqual(before);
      await until(page, /\? help$/);
      // No row keeps the end that it had in a wider window. A cell is over 6 pixels wide.
      await expect.poll(async () => (await sizeOf(page)).columns).toBeLessThan(width / 6);
      const { columns, rows } = await sizeOf(page);
      expect(columns).toBeGreaterThanOrEqual(80);
      expect(rows).toBeGreaterThanOrEqual(24);
      expect(await overflows(page)).toBe(false);
      const box = await page.locator(".xterm-screen").boundingBox();
      expect(box.width).toBeGreaterThan(width - 40);
    }
  });

  test("has larger type for a projector", async () => {
    const page = await openStepper(HOURLY);
    expect((await sizeOf(page)).rows).toBeGreaterThan(35);
    await button(page, "Large type").click();
    await expect.poll(async () => (await sizeOf(page)).rows).toBeLessThan(27);
    await until(page, /\? help$/);
    expect(await overflows(page)).toBe(false);
  });
});

describe("the keyboard", () => {
  test("is not trapped: Tab leaves, and j does Tab's work", async () => {
    const page = await openStepper(HOURLY);
    await press(page, "j", "[2 sysv");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Back");
    await page.keyboard.press("Shift+Tab");
    await press(page, "J", "[1 v7");
  });

  test("has Tab for the fields of a form, until Esc closes it", async () => {
    const page = await openStepper(HOURLY);
    await press(page, "e", "The table of");
    await press(page, "Enter", "Tab or ↑ ↓ field");
    await page.keyboard.press("Tab");
    await page.keyboard.type("17");
    await until(page, "17");
    expect(await focused(page)).toMatch(/^The stepper/);
    await press(page, "Escape", "choose a line");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Close");
  });

  test("leaves the browser its shortcuts", async () => {
    const page = await openStepper();
    await page.evaluate(() => {
      window.events = [];
      addEventListener("keydown", (event) => window.events.push(event), { capture: true });
    });
    const keys = ["Control+l", "Control+f", "Control+u", "Control+z", "Alt+d", "F6", "ArrowDown"];
    for (const key of keys) await page.keyboard.press(key);
    const taken = () => window.events.filter((each) => each.defaultPrevented).map(({ key }) => key);
    expect(await page.evaluate(taken)).toEqual(["ArrowDown"]);
  });

  test("offers nothing that needs a host", async () => {
    const page = await openStepper(HOURLY);
    expect(await screenOf(page)).not.toContain("quit");
    await page.keyboard.press("q");
    await press(page, "?", "focus the next engine");
    expect(await screenOf(page)).toMatch(/j J +focus the next engine/);
    expect(await screenOf(page)).not.toContain("quit");
    await page.keyboard.press("Escape");
    await press(page, "e", "add a job");
    expect(await screenOf(page)).not.toContain("EDITOR");
  });
});

describe("a link", () => {
  test("is copied, and leads to the same screen", async () => {
    const page = await openStepper(TOUR, { permissions: ["clipboard-read", "clipboard-write"] });
    await toQuestion(page);
    await press(page, "b", "5 of 8");
    await button(page, "Copy link").click();
    await page.getByRole("status").getByText("has been copied").waitFor();
    const other = await openPage(await page.evaluate(() => navigator.clipboard.readText()));
    await until(other, "✗ Not b");
    await vi.waitFor(async () => expect(await screenOf(other)).toBe(await screenOf(page)), 30_000);
  });

  test("is followed when the fragment changes, even after a bad one", async () => {
    const page = await openStepper();
    const go = (fragment) => page.evaluate((text) => location.assign(`#${text}`), fragment);
    const alert = () => page.getByRole("alert").textContent();
    const good = await encodeFragment(HOURLY);
    await go(good.slice(0, -9));
    await expect.poll(alert).toContain("this link is damaged");
    await go(`v1.${"A".repeat(LONGEST_FRAGMENT)}`);
    await expect.poll(alert).toContain("this link holds more than");
    await go(good);
    await until(page, "echo hello");
    await press(page, "g", "Go to");
  });
});

test("it works in a sandboxed frame, and shows a link that it may not copy", async () => {
  const text = `<iframe sandbox="allow-scripts" src="stepper.html" width="900" height="600">`;
  const folder = folderOf([...stepperFiles(TOUR), { path: "course.html", text }]);
  const page = await openPage(addressOf(folder, "course.html"));
  const frame = page.frameLocator("iframe");
  await until(frame, "1 of 8");
  for (const number of [2, 3, 4]) {
    await button(frame, "Next").click();
    await until(frame, `${number} of 8`);
  }
  await page.keyboard.press("c");
  await until(frame, "✓ Right");
  await button(frame, "Dark").click();
  await button(frame, "Light").waitFor();
  await button(frame, "Copy link").click();
  expect(await frame.getByLabel("The link").inputValue()).toContain("stepper.html#v1.");
});

test("long work leaves the page free, and a button cancels it", async () => {
  const page = await openStepper(crontab("* * * * * echo busy\n", { for: "365d" }));
  await page.keyboard.press("End");
  await button(page, "Cancel").click();
  await until(page, "cancelled");
});

test("a crash of the worker is shown", async () => {
  const page = await openStepper();
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("out of order");
    });
  });
  const alert = await page.getByRole("alert").textContent();
  expect(alert).toMatch(/The stepper has stopped.*out of order.*Reload the page/);
});
