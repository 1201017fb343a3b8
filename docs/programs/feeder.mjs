// A second child writes the job's input, while the parent reads the job's output.
import { readAll } from "cronology";

const INPUT = "x".repeat(500_000);

// Starts cat, with a pipe to its input and another from its output.
function* startCat(os) {
  const [catReads, toJob] = os.pipe();
  const [fromJob, catWrites] = os.pipe();
  if (os.fork() === 0) {
    os.dup2(catReads, 0);
    os.dup2(catWrites, 1);
    for (const fd of [catReads, toJob, fromJob, catWrites]) os.close(fd);
    yield* os.execvp("cat", ["cat"]);
  }
  os.close(catReads);
  os.close(catWrites);
  return [toJob, fromJob];
}

export default function* main(os) {
  const [toJob, fromJob] = yield* startCat(os);
  if (os.fork() === 0) {
    // [Feed the job]
    os.write(toJob, INPUT);
    os.exit(0);
  }
  os.close(toJob);
  const output = yield* readAll(os, fromJob);
  os.printf(`read ${output.length}\n`);
}
