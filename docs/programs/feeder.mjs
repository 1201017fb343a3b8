// A second child writes the job's input, while the parent reads the job's output.
import { readAll } from "cronology";

const INPUT = "x".repeat(500_000);

// Starts cat, with a pipe to its input and another from its output.
function* cat(os) {
  const [catReads, to] = os.pipe();
  const [from, catWrites] = os.pipe();
  if (os.fork() === 0) {
    os.dup2(catReads, 0);
    os.dup2(catWrites, 1);
    for (const fd of [catReads, to, from, catWrites]) os.close(fd);
    yield* os.execvp("cat", ["cat"]);
  }
  os.close(catReads);
  os.close(catWrites);
  return [to, from];
}

export default function* main(os) {
  const [to, from] = yield* cat(os);
  if (os.fork() === 0) {
    // [Feed the job]
    os.write(to, INPUT);
    os.exit(0);
  }
  os.close(to);
  const out = yield* readAll(os, from);
  os.printf(`read ${out.length}\n`);
}
