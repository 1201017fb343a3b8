import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readAnswerRows } from "../../../src/shared/input/answer-file.ts";
import { cli, folder } from "../../helpers.js";

describe("quiz --sheets", () => {
  test("writes 60 different sheets, whose key gives full marks", () => {
    const cwd = folder();
    const read = (name) => readFileSync(join(cwd, "week", name), "utf8");
    expect(cli("quiz --sheets 60 week -s secret --topic back,pipes", { cwd }).status).toBe(0);

    const sheets = readdirSync(join(cwd, "week/sheets")).map((name) => read(`sheets/${name}`));
    expect(new Set(sheets.map((text) => text.replace(/Sheet \d+/g, ""))).size).toBe(60);
    expect(read("sheets.html").match(/<article>/g)).toHaveLength(60);
    expect(read("sheets.html") + read("answers.csv")).not.toMatch(/secret|cronology|seed/i);
    expect(read("sheets.html")).toContain("2&#62;&#38;1");

    const key = JSON.parse(read("key.json"));
    const answers = key.sheets.map(({ parts }) =>
      parts.map(({ answer }) => answer.join(" ") || "none"),
    );
    const rows = answers.map((cells, index) => [index + 1, "alice", ...cells].join(","));
    const input = [read("answers.csv").split("\n")[0], ...rows].join("\n");
    const { stdout, status } = cli("quiz --answers - week", { cwd, input });
    expect([status, stdout.match(/ 14\/14$/gm).length]).toEqual([0, 60]);

    const [, command] = [...read("key.html").matchAll(/<code>cronology (.*)<\/code>/g)].at(-1);
    const { answer } = JSON.parse(cli(`${command} --format json`).stdout);
    expect(Object.values(answer)).toEqual(answers.at(-1).slice(8));
  });

  test("overwrites nothing", () => {
    const cwd = folder({ "week/answers.csv": "precious" });
    const { status, stderr } = cli("quiz --sheets 2 week", { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("answers.csv exists already")]);
    expect(readdirSync(join(cwd, "week"))).toEqual(["answers.csv"]);
    expect(readFileSync(join(cwd, "week/answers.csv"), "utf8")).toBe("precious");
  });
});

describe("a file of answers", () => {
  const read = (text) => readAnswerRows(text, "in.csv", ["Q1a", "Q1b"]);

  test("rows that end in a carriage return count towards the limit on lines", () => {
    const text = `sheet,name,Q1a,Q1b\r${"1,a,2,3\r".repeat(50_001)}`;
    expect(() => read(text)).toThrow("in.csv is past the limit of 50000 lines");
  });

  test.each([
    ["commas", 'sheet,name,Q1a,Q1b\n1,bob,"9:05, 9:10",2\n'],
    ["a BOM and CRLF", '\uFEFF"sheet","name","Q1a","Q1b"\r\n"1","bob","9:05, 9:10","2"\r\n'],
    ["semicolons", "sep=;\nsheet;name;Q1a;Q1b\n1;bob;9:05, 9:10;2"],
    ["quoted semicolons", '"sheet";"name";"Q1a";"Q1b"\n1;"bob";"9:05, 9:10";2'],
    ["tabs", "sheet\tname\tQ1a\tQ1b\n1\tbob\t9:05, 9:10\t2"],
    ["a title and blank rows", 'Week 3\n\nsheet,name,Q1a,Q1b\n,,,\n1,bob,"9:05, 9:10",2\n2,,,\n\n'],
    ["other columns, in any order", 'q1b,Group,Name,Q1 (a),Sheet\n2,x, bob ,"9:05, 9:10",1'],
  ])("is read with %s", (_, text) => {
    const answers = new Map([
      ["Q1a", "9:05, 9:10"],
      ["Q1b", "2"],
    ]);
    expect(read(text)).toMatchObject([{ sheet: "1", name: "bob", answers, fault: undefined }]);
  });

  test("has a fault in a row whose unquoted comma has moved an answer into a blank column", () => {
    const faults = read("sheet,Q1a,Q1b\n1,9:05,9:10,\n2,,").map(({ fault }) => fault);
    expect(faults).toEqual([expect.stringContaining("more cells")]);
  });

  test("keeps empty cells in their columns when tabs separate them", () => {
    const [{ name, answers }] = read("sheet\tname\tQ1a\tQ1b\n1\t\t\t2");
    expect([name, ...answers.values()]).toEqual(["", "", "2"]);
  });

  test.each([
    ["1,bob,9:05,2", /no row of headings/],
    ["sheet,Q1a\n1,9:05", /no column for Q1b/],
    ["sheet,Q1a,Q1b,Q1a\n", /two columns headed Q1a/],
    ['sheet,Q1a,Q1b\n1,2,3\n1,"9:05,2\n', /row 3: a quotation mark/],
  ])("%j is refused", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe("quiz --answers", () => {
  const parts = [
    { label: "Q1a", form: "minutes", answer: ["09:05", "21:10", "21:10"] },
    { label: "Q1b", form: "count", answer: ["2"] },
  ];
  const files = {
    "key.json": { version: 1, sheets: [{ sheet: 1, parts }] },
    "in.csv": [
      "sheet,name,Q1a,Q1b",
      "1,alice,9:10 PM 9:05 21:10:00,2",
      "1,=bob,9:05 21:10,",
      "1,root,0.378,2",
      "7,daemon,9:05,2",
      "1,alice,9:05,21:10,2",
    ].join("\n"),
  };
  const marks = (format) => cli(`quiz --answers in.csv --format ${format}`, { files });

  test("gives each student a row, and names what it cannot read", () => {
    const { stdout, stderr, status } = marks("text");
    expect(stdout.split("\n")).toEqual([
      "Sheet  Name    Mark",
      "    1  alice    2/2",
      "    1  =bob     0/2  wrong: Q1a; blank: Q1b",
      "    1  root     1/2  unreadable: Q1a",
      "    7  daemon        not marked",
      "    1  alice         not marked",
      "",
    ]);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringContaining('row 4 (root): Q1a: cannot read "0.378"'),
      expect.stringContaining('row 5 (daemon): there is no sheet "7"'),
      expect.stringContaining("row 6 (alice): it has more cells than there are headings"),
    ]);
    expect(status).toBe(1);
  });

  test("as CSV, makes no name a formula", () => {
    expect(marks("csv").stdout.split("\n").slice(0, 4)).toEqual([
      "sheet,name,score,out of,Q1a,Q1b,problems",
      "1,alice,2,2,1,1,",
      "1,'=bob,0,2,0,0,",
      expect.stringMatching(/^1,root,1,2,\?,1,"Q1a: cannot read/),
    ]);
  });

  test("as JSON, has no score for a row that it could not mark", () => {
    const scores = JSON.parse(marks("json").stdout).map(({ score }) => score);
    expect(scores).toEqual([2, 0, 1, null, null]);
  });
});

test.each([
  ["--sheets 3", "name a folder"],
  ["--sheets 0 week", "from 1 to 1000"],
  ["--sheets 3 taken/week", "cannot write taken/week"],
  ["--answers taken", "there is no key.json"],
  ["--topic pipe", "did you mean pipes?"],
  ["--topic pipes -e v7", "leave out -e"],
  ["--topic pipes,back", "a list is for --sheets"],
  ["--format csv", "is for the marks"],
])("quiz %s gets one message", (args, message) => {
  const { status, stderr } = cli(`quiz ${args}`, { files: { taken: "text" } });
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});
