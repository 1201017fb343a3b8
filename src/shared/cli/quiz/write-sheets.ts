/** `quiz --sheets`: writes a class's sheets, their key, and a file for their answers. */
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { keyOf, labelsOf } from "../../course/paper/key.ts";
import type { SeededQuestion, Sheet } from "../../course/paper/sheets.ts";
import { InputError } from "../../errors.ts";
import { jsonDocument } from "../../formats/json.ts";
import { answerTemplate } from "../../formats/quiz-marks.ts";
import { keyHtml, sheetsHtml } from "../../formats/sheets-html.ts";
import { writeNewFiles, writingTo } from "../write-files.ts";

export const SHEET_FILES = {
  sheets: "sheets.html",
  singleSheets: "sheets",
  printedKey: "key.html",
  key: "key.json",
  answers: "answers.csv",
} as const;

/** A key that was lost could not be told from its replacement, so nothing is overwritten. */
export function refuseUsedFolder(folder: string): void {
  writingTo(folder, () => {
    const paths = Object.values(SHEET_FILES).map((name) => join(folder, name));
    const taken = paths.find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken) throw new InputError(`${taken} exists already: choose another folder`);
  });
}

export function writeSheets(
  folder: string,
  sheets: readonly Sheet[],
  commandFor: (question: SeededQuestion) => string,
): void {
  const key = keyOf(sheets);
  const numbers = sheets.map(({ number }) => number);
  const files = new Map<string, string>([
    [SHEET_FILES.key, jsonDocument(key)],
    [SHEET_FILES.printedKey, keyHtml(sheets, commandFor)],
    [SHEET_FILES.answers, answerTemplate(numbers, labelsOf(key))],
    [SHEET_FILES.sheets, sheetsHtml(sheets)],
  ]);
  for (const sheet of sheets) {
    const name = String(sheet.number).padStart(String(sheets.length).length, "0");
    files.set(join(SHEET_FILES.singleSheets, `${name}.html`), sheetsHtml([sheet]));
  }
  writingTo(folder, () => writeNewFiles(folder, files));
}
