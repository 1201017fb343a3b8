/** Forks the next stage. Each process gets its own end of the pipe that joins them. */
function forkStage(os) {
  const [reading, writing] = os.pipe();
  const pid = os.fork();
  os.close(pid === 0 ? writing : reading);
  return [pid, pid === 0 ? reading : writing];
}

/** The next number, or 0 at the end of the file. */
function* readNumber(os, fd) {
  return Number(yield* os.read(fd, true));
}

function* sift(os, input) {
  const prime = yield* readNumber(os, input);
  if (prime === 0) os.exit(0);
  os.printf(`prime ${prime}\n`);
  const [pid, next] = forkStage(os);
  if (pid === 0) {
    os.close(input);
    yield* sift(os, next);
  }
  for (let number = yield* readNumber(os, input); number; number = yield* readNumber(os, input)) {
    if (number % prime !== 0) os.write(next, `${number}\n`);
  }
  os.close(next);
  yield* os.wait();
  os.exit(0);
}

export default function* main(os) {
  const [pid, next] = forkStage(os);
  if (pid === 0) yield* sift(os, next);
  for (let number = 2; number <= 30; number++) os.write(next, `${number}\n`);
  os.close(next);
  yield* os.wait();
  os.printf("every stage has ended\n");
}
