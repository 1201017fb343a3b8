import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addressOf, folderOf, openPage } from "./harness.js";
import { until } from "./stepper-page.js";

const built = (path) => ({ path, text: readFileSync(`dist/web/${path}`, "utf8") });
const HTML = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="app.css">
<div id="paste"></div><script src="app.js"></script>`;

async function openPaste() {
  const folder = folderOf([built("app.js"), built("app.css"), { path: "paste.html", text: HTML }]);
  const page = await openPage(addressOf(folder, "paste.html"), { timezoneId: "America/New_York" });
  await finished(page);
  return page;
}

const finished = (page) => page.locator('.paste-results[data-state="finished"]').waitFor();
const verdicts = (page) => page.locator(".paste-verdicts").textContent();
const textField = (page) => page.getByLabel("A crontab, or a scenario");

async function paste(page, text) {
  await textField(page).fill(text);
  await finished(page);
}

async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

test("the example has an error, and engines disagree on it at the next clock change", async () => {
  const page = await openPaste();
  expect(await verdicts(page)).toMatch(/has 1 error.*disagree about.*America\/New_York/);
  expect(await (await openTab(page, "Compare")).textContent()).toContain("Timeline");
  const why = await openTab(page, "Why");
  await expect.poll(() => why.textContent()).toContain("30 2 * * * /usr/local/bin/backup");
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

test("advice names the page's own controls", async () => {
  const page = await openPaste();
  await paste(page, "0 * * * * root /usr/bin/true\n");
  expect(await verdicts(page)).toContain('choose "A system table"');
  expect(await page.locator("#paste").textContent()).not.toContain("--");
  await page.getByLabel("Kind of table").selectOption("A system table");
  await finished(page);
  expect(await verdicts(page)).toContain("is fine");
});

test("a scenario runs in its own zone, with its own engines", async () => {
  const page = await openPaste();
  const table = 'crontabs: { root: "0 * * * * date\\n" }';
  await paste(page, `zone: UTC\nstart: 2024-01-01\nduration: 2h\nengines: [sysv]\n${table}\n`);
  expect(await verdicts(page)).toMatch(/2h from .*2024.*UTC/);
  expect(await page.getByLabel("Time zone").isDisabled()).toBe(true);
  expect(await page.getByRole("checkbox", { checked: true }).inputValue()).toBe("sysv");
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
