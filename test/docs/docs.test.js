import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { PAGES, ROOT, refresh, withoutReports } from "./pages.mjs";

/** The path in a link to a file, without any `#section`. A URL has a colon, and does not match. */
const LINKED_PATH = /\]\(([^):#]+)[#)]/g;

describe.each(PAGES)("%s", (page) => {
  const path = join(ROOT, page);
  const text = readFileSync(path, "utf8");

  test("has no broken link", () => {
    const targets = Array.from(text.matchAll(LINKED_PATH), ([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
  });
});

describe("a command in a page", () => {
  const block = (command) => `\`\`\`console\n$ ${command}\n\`\`\`\n`;

  test.each(["false", "false | cat"])("must succeed, so %s is refused", async (command) => {
    await expect(refresh(block(command))).rejects.toThrow("ended with status 1, not 0");
  });

  test("must end with the status that its mark gives", async () => {
    const marked = (command) => `<!-- status: 1 -->\n${block(command)}`;
    expect(await refresh(marked("false"))).toBe(marked("false"));
    await expect(refresh(marked("true"))).rejects.toThrow("ended with status 0, not 1");
  });
});

describe("an edit in a page", () => {
  const fenced = (mark, language, body) => `${mark}\`\`\`${language}\n${body}\`\`\`\n`;
  const page = (diff) =>
    fenced("<!-- file: f -->\n", "text", "one\ntwo\n\none\nthree\n") +
    fenced("<!-- edit: f -->\n", "diff", diff) +
    fenced("", "console", "$ cat f\n");

  test("changes the place that its context names", async () => {
    expect(await refresh(page(" two\n\n-one\n+$&\n"))).toContain(
      "$ cat f\none\ntwo\n\n$&\nthree\n",
    );
  });

  test.each([
    ["-four\n", "0 times"],
    ["-wo\n", "0 times"],
    ["-one\n", "2 times"],
    ["two\n+2\n", "must open with"],
  ])("is refused if it is %j", async (diff, reason) => {
    await expect(refresh(page(diff))).rejects.toThrow(reason);
  });
});

describe("a listing", () => {
  const listing = (...lines) => `function f() {\n${lines.map((line) => `${line}\n`).join("")}}\n`;

  test("leaves out the lines that only serve the views", () => {
    const whole = listing(
      "  parent.machine.observer.forking?.(parent);",
      "",
      "  const { scheduler, observer } = machine;",
      "  if (isIgnored) observer.signalIgnored?.(target);",
      "  else observer.signalled?.(target);",
      '  os.note("compared", 1);',
      "  work();",
    );
    expect(withoutReports(whole)).toBe(listing("  const { scheduler } = machine;", "  work();"));
  });

  test("is refused if such a line does something more", () => {
    const whole = listing("  if (!observer.faulted) throw error;");
    expect(() => withoutReports(whole)).toThrow("cannot be left out");
  });
});
