import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./pages.mjs";

const BOOK = join(ROOT, "docs/commentary");
const EXERCISE = /^(\d+)\. /gm;
const SOLUTION = /^## (\d+)$/gm;
/** An exercise's text, with its indented lines. */
const QUESTION = /^\d+\. (.*\n(?: {3}.*\n)*)/gm;
/** The quotation with which a solution opens. */
const REPEATED_QUESTION = /^## \d+\n\n((?:> .*\n)*)/gm;

const pagesIn = (folder) =>
  readdirSync(join(BOOK, folder)).filter((name) => name.endsWith(".md") && name !== "README.md");
const read = (...path) => readFileSync(join(BOOK, ...path), "utf8");
const numbers = (text, pattern) => Array.from(text.matchAll(pattern), ([, digits]) => +digits);

test.each(pagesIn("."))("%s has a solution for each exercise", (chapter) => {
  const [, list = ""] = read(chapter).split("\n## Exercises\n");
  const exercises = numbers(list, EXERCISE);
  expect(exercises).not.toEqual([]);
  expect(exercises).toEqual(exercises.map((_, index) => index + 1));
  expect(numbers(read("solutions", chapter), SOLUTION)).toEqual(exercises);
});

test.each(pagesIn("."))("each solution for %s repeats its question", (chapter) => {
  const texts = (page, pattern) =>
    Array.from(page.matchAll(pattern), ([, text]) => text.replace(/^(> | +)/gm, ""));
  const [, list = ""] = read(chapter).split("\n## Exercises\n");
  expect(texts(read("solutions", chapter), REPEATED_QUESTION)).toEqual(texts(list, QUESTION));
});

test("every page of solutions has a chapter", () => {
  expect(pagesIn(".")).toEqual(expect.arrayContaining(pagesIn("solutions")));
});

test.each(pagesIn("."))("%s ends with a summary, and then its exercises", (chapter) => {
  const headings = read(chapter).match(/^## .*/gm);
  expect(headings.slice(-2)).toEqual(["## Summary", "## Exercises"]);
});
