import { appendFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../../src/shared/web/site/book/markdown.ts";
import { cli, folder } from "../../helpers.js";
import { filesIn, LESSON, targetIn } from "./site-files.js";

test("a heading's anchor is the one that GitHub gives it, and a tag stays text", async () => {
  const text = "# crontab(1), `yield*` & Bob's\n## Twice\n## Twice\n\nA <b>tag\n\n<!-- a: b -->";
  const { headings, body } = await renderMarkdown(text, { pageFor() {} });
  const anchors = headings.map(({ anchor }) => anchor);
  expect(anchors).toEqual(["crontab1-yield--bobs", "twice", "twice-1"]);
  expect(body.markup).not.toMatch(/<b>|a: b/);
});

describe("site DIR", () => {
  test.each([
    ["site out tour.yaml", "lessons/tour.html already"],
    ["site out index.yaml", "lessons/index.html already"],
    ["site out zombies", "name only your own lessons"],
    ["site out bad.yaml", "bad.yaml:1"],
    ["site tour.yaml", "name the folder"],
  ])("refuses %s", (command, message) => {
    const cwd = folder({ "tour.yaml": LESSON, "index.yaml": LESSON, "bad.yaml": "start: [" });
    const { status, stderr } = cli(command, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(cwd)).not.toContain("out");
  });
});

describe("export", () => {
  const read = (cwd) => readFileSync(join(cwd, "page.html"), "utf8");

  test("writes over its own page, but not once that has been edited", () => {
    const cwd = folder();
    expect(cli("export tour -o page.html", { cwd }).status).toBe(0);
    expect(cli("export zombies -e sysv --at +1m -o page.html", { cwd }).status).toBe(0);
    expect(targetIn(read(cwd))).toMatchObject({ engines: ["sysv"], moment: { before: "+1m" } });
    expect(read(cwd)).toContain("default-src &#39;none&#39;");
    expect(read(cwd)).toMatch(/id="licences".*MIT License.*@xterm\/xterm/s);

    appendFileSync(join(cwd, "page.html"), "<p>mine\n");
    expect(cli("export tour -o page.html", { cwd }).status).toBe(2);
    expect(read(cwd)).toMatch(/<p>mine\n$/);
  });

  test("fixes a crontab's zone and start, and tells nothing of its folder", () => {
    const cwd = folder({ "private/my.crontab": "30 2 * * * backup\n" });
    cli("export private/my.crontab -o page.html", { cwd, env: { TZ: "Asia/Tokyo" } });
    const { input } = targetIn(read(cwd));
    expect(input.text).toMatch(/^zone: Asia\/Tokyo$/m);
    expect(input.text).toMatch(/^start: /m);
    expect(JSON.stringify(input)).not.toContain("private");
  });

  test.each([
    ["export tour -e v7,./mine.mjs -o page.html", "mine.mjs is your own engine"],
    ["export mine.mjs -o page.html", "mine.mjs is your own engine"],
    ["export tour --at +1y -o page.html", "+1y"],
    ["export tour -o mine.mjs", "mine.mjs is not as"],
    ["export tour -o link.html", "link.html is not as"],
    ["export tour -o absent/page.html", "cannot write absent/page.html"],
    ["export tour", "output"],
  ])("refuses %s", (command, message) => {
    const module = 'export default { name: "mine", base: "vixie", *daemon() {} };';
    const cwd = folder({ "mine.mjs": module });
    symlinkSync("page.html", join(cwd, "link.html"));
    const { status, stdout, stderr } = cli(command, { cwd });
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
    expect(filesIn(cwd)).toEqual(new Map([["mine.mjs", module]]));
  });
});
