import { expect, test } from "vitest";
import { cli } from "../../helpers.js";

function compared(lineCount, args) {
  const lines = Array.from({ length: lineCount }, (_, index) => `1 12 * * * echo ${index}\n`);
  const scenario = {
    start: "2001-01-20T12:00:30",
    duration: "2m",
    crontabs: { root: lines.join("") },
  };
  return cli(`compare mine.json ${args}`, { files: { "mine.json": scenario } }).stdout;
}

test.each(["text", "markdown", "svg"])("as %s, it takes two engines to agree", (format) => {
  expect(compared(1, `-e vixie,openbsd --format ${format}`)).toContain("engines agree");
  const alone = compared(1, `-e vixie --format ${format}`);
  expect(alone).toContain("echo 0");
  expect(alone).not.toContain("engines agree");
});

test.each(["text", "markdown"])("as %s, one line that is left out is not plural", (format) => {
  expect(compared(25, `-e vixie --format ${format}`)).toMatch(/nd 1 more line\.?\n/);
});
