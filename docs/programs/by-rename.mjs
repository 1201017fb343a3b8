// One process puts a new table in place with rename, while another reads the table.
import { readFile, writeFile } from "cronology";

function editor(os) {
  // [Write a draft] Nobody reads a file of this name.
  writeFile(os, "new", "new table");
  // [Rename] The name leads to the old file until this call, and to the new one after it.
  os.rename("new", "tab");
}

export default function* main(os) {
  writeFile(os, "tab", "old table");
  os.fork(editor);
  // [Read the table]
  const text = yield* readFile(os, "tab");
  os.printf(`read "${text}"\n`);
}
