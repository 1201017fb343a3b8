import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addressOf, folderOf, openPage } from "./harness.js";
import { button, screenOf, until } from "./stepper-page.js";

const built = (path) => ({ path, text: readFileSync(`dist/web/${path}`, "utf8") });
const HTML = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="app.css">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>:root { --mono: monospace; --sans: sans-serif; }</style>
<div id="paste"></div><script src="app.js"></script>`;
const FOLDER = folderOf([built("app.js"), built("app.css"), { path: "paste.html", text: HTML }]);
const ADDRESS = addressOf(FOLDER, "paste.html");
const BACKUP = "30 2 * * * /usr/local/bin/backup";
/** Its third line is a job, as the first job of the example is. */
const TABLE = `${BACKUP}\n\n0 12 * * * /bin/date`;

/** The page is at work on the example when this returns. */
const openPaste = (options) => openPage(ADDRESS, { timezoneId: "Europe/Berlin", ...options });
const finished = (page) => page.locator('.paste-results[data-state="finished"]').waitFor();
const verdicts = (page) => page.locator(".paste-verdicts").textContent();
const textField = (page) => page.getByLabel("A crontab, or a scenario");
const timeField = (page) => page.getByLabel("Time, as");
const panel = (page, name) => page.getByRole("tabpanel", { name });
const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
const shows = (locator, wanted) => expect.poll(() => locator.textContent()).toMatch(wanted);

function ticked(page) {
  const boxes = page.getByRole("checkbox", { checked: true });
  return boxes.evaluateAll((all) => all.map(({ value }) => value));
}

async function paste(page, text) {
  await textField(page).fill(text);
  await finished(page);
}

async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  return panel(page, name);
}

test("on a phone, the example's answers fit the window, and Why leads to the step", async () => {
  const page = await openPaste({ viewport: { width: 390, height: 844 } });
  const overflowing = () =>
    page.locator("html, .paste-lines").evaluateAll((all) => {
      return all.filter((each) => each.scrollWidth > each.clientWidth).length;
    });
  await finished(page);
  expect(await verdicts(page)).toMatch(
    /has 1 error and 4 warnings.*disagree about.*Europe\/Berlin/,
  );
  expect(await overflowing()).toBe(0);
  await shows(await openTab(page, "Compare"), "Timeline");
  expect(await overflowing()).toBe(0);
  const why = await openTab(page, "Why");
  await shows(why, `root:3  ${BACKUP}`);
  await timeField(page).fill("2025-03-30T02:30");
  await shows(why, "late, at 03:00:01");
  expect(await overflowing()).toBe(0);

  const rows = async () => (await why.textContent()).split("\n").length;
  const narrowRows = await rows();
  await page.setViewportSize({ width: 1366, height: 768 });
  await shows(why, "late, at 03:00:01: local time went forward from 02:00");
  expect(await rows()).toBeLessThan(narrowRows);

  await button(page, "debian").click();
  await until(page, /30 Mar 2025 03:00:01.*▶ +switch \(cron.wakeup_kind/s);
});

test("the table and the form survive a reload, until they are cleared", async () => {
  const page = await openPaste({ timezoneId: "Asia/Kolkata" });
  const zone = page.getByLabel("Time zone");
  expect(await zone.inputValue()).toBe("Asia/Kolkata");
  await page.getByLabel("Line").locator("option").first().waitFor({ state: "attached" });
  await textField(page).fill(TABLE);
  await zone.selectOption("Europe/Kyiv");
  await page.getByLabel("Compare for").selectOption("A week");
  await button(page, "Only today's").click();
  await openTab(page, "Why");
  await timeField(page).fill("2025-01-02T02:30");

  await page.reload();
  await shows(panel(page, "Why"), /root:1 .*for Thu 2025-01-02 02:30/s);
  await finished(page);
  expect(await textField(page).inputValue()).toBe(TABLE);
  expect(await verdicts(page)).toMatch(/is fine under debian and cronie.*7d.*Europe\/Kyiv/);
  expect(await ticked(page)).toEqual(["debian", "cronie"]);

  await button(page, "Clear my table").click();
  await openTab(page, "Compare");
  expect(await textField(page).inputValue()).toContain("Replace this example");
  expect(await zone.inputValue()).toBe("Asia/Kolkata");
  expect(await stored(page)).toBe("");
});

test("a browser that refuses its storage still answers, and the reader is told", async () => {
  const page = await openPaste();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await paste(page, "0 12 * * * /bin/date");
  expect(await verdicts(page)).toContain("is fine");
  await shows(page.locator(".paste-form"), "a reload will lose it");
});

test("a link opens its answer, and the reader's table is kept until they edit", async () => {
  const page = await openPaste({ permissions: ["clipboard-read", "clipboard-write"] });
  const theirs = "TOKEN=secret\n0 5 * * * /bin/true\n0 6 * * * /bin/date\n";
  await paste(page, theirs);
  const why = await openTab(page, "Why");
  await why.getByLabel("Line").selectOption("3: 0 6 * * * /bin/date");
  await timeField(page).fill("2025-01-02T06:00");
  await shows(why, "for Thu 2025-01-02 06:00");
  await button(why, "Copy link").click();
  await shows(why, "can read every command; the value of the variable TOKEN");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await textField(page).fill(BACKUP);
  await openTab(page, "Check");
  const own = await stored(page);
  await page.goto(link);
  await shows(why, /root:3 {2}0 6.*for Thu 2025-01-02 06:00/s);
  await page.getByLabel("vixie").uncheck();
  expect(await stored(page)).toBe(own);
  await button(page, "Back to my table").click();
  await expect.poll(() => textField(page).inputValue()).toBe(BACKUP);

  await page.goto(link.slice(0, -9));
  await shows(page.getByRole("alert"), "damaged or cut short");
  expect(await textField(page).inputValue()).toBe(BACKUP);

  await page.goto(link);
  await expect.poll(() => textField(page).inputValue()).toBe(theirs);
  await textField(page).fill(`${theirs}0 7 * * * /bin/date -u`);
  expect(await stored(page)).toContain("/bin/date -u");
  expect(page.url()).toBe(ADDRESS);
});

test("acts outlive a tick on an engine, and a new text drops them only on request", async () => {
  const page = await openPaste();
  const scenario = (command) =>
    `start: 2024-01-01\nduration: 2h\nengines: [vixie]\ncrontabs: {root: "0 * * * * ${command}\\n"}`;
  await paste(page, scenario("date"));
  const step = await openTab(page, "Step through");
  await until(page, "0 * * * * date");
  await step.locator(".stepper-screen").click();
  await page.keyboard.type("!echo $((6 * 7)) files > /tmp/mine; echo $((2 * 4)) files\n");
  await until(page, "8 files");
  await page.getByLabel("debian").check();
  await until(page, /vixie.*debian/s);
  await step.locator(".stepper-screen").click();
  await page.keyboard.type("!cat /tmp/mine\n");
  await until(page, "42 files");
  await page.keyboard.press("Escape");

  await paste(page, scenario("true"));
  await shows(step, "The stepper holds your acts");
  expect(await screenOf(page)).toContain("0 * * * * date");
  await button(page, "Drop them, and show the new run").click();
  await until(page, "0 * * * * true");
});

test("markup in a crontab stays text, and nothing is put in the address", async () => {
  const page = await openPaste();
  const address = page.url();
  const line = "0 * * * * echo '</script><img src=x onerror=alert(1)>'";
  await paste(page, `${line}\n`);
  expect(await (await openTab(page, "Check")).textContent()).toContain(line);
  await openTab(page, "Step through");
  await until(page, "</script>");
  expect(await page.locator("img").count()).toBe(0);
  expect(page.url()).toBe(address);
});

test("Compare answers for a system table while its kind is not sure", async () => {
  const page = await openPaste();
  await paste(page, "0 * * * * root /usr/bin/true");
  await shows(await openTab(page, "Compare"), "Timeline");
  await shows(page.locator(".paste-notices"), "taken for a system table");
  expect(await page.locator("#paste").textContent()).not.toContain("--");

  await page.getByLabel("Kind of table").selectOption("A system table");
  await paste(page, "0 * * * * /usr/bin/true");
  await shows(panel(page, "Compare"), 'choose "A user\'s table"');
});

test("a scenario runs in its own zone, and Why chooses between its tables", async () => {
  const page = await openPaste();
  const table = 'crontabs: { root: "0 * * * * date\\n", bob: "# his\\n15 1 * * * true\\n" }';
  await paste(page, `zone: UTC\nstart: 2024-01-01\nduration: 2h\nengines: [sysv]\n${table}\n`);
  expect(await verdicts(page)).toMatch(/2h from .*2024.*UTC/);
  expect(await page.getByLabel("Time zone").isDisabled()).toBe(true);
  expect(await ticked(page)).toEqual(["sysv"]);
  const why = await openTab(page, "Why");
  await why.getByLabel("Line").selectOption("bob:2: 15 1 * * * true");
  await shows(why, /bob:2 .*for Mon 2024-01-01 01:15.*sysv 1979: ran/s);
});

test("the page answers during the work on 5,000 lines, and abandons it for a new text", async () => {
  const page = await openPaste();
  const lines = Array.from({ length: 5000 }, (_, index) => `* * * * * /bin/job ${index}\n`);
  await textField(page).evaluate((field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, lines.join(""));
  await page.locator('[data-state="working"] > progress[value]').waitFor();
  expect(await (await openTab(page, "Compare")).textContent()).toBe("");
  expect(await page.locator(".paste-results").getAttribute("data-state")).toBe("working");

  await paste(page, "0 12 * * * /bin/date\n");
  expect(await verdicts(page)).toMatch(/is fine.*agree on every run/);
});
