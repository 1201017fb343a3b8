// One process overwrites a table while another reads it.
import { O_TRUNC, O_WRONLY, readFile, writeFile } from "cronology";

function editor(os) {
  const flags = O_WRONLY | O_TRUNC;
  // [Empty the table] O_TRUNC throws the old text away.
  const fd = os.open("tab", flags);
  // [Write the table]
  os.write(fd, "new table");
}

export default function* main(os) {
  writeFile(os, "tab", "old table");
  os.fork(editor);
  // [Read the table]
  const text = yield* readFile(os, "tab");
  os.printf(`read "${text}"\n`);
  yield* os.wait();
}
