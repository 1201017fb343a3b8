// A child writes to its parent through a pipe. The parent forgets to close its own writing end.
export default function* main(os) {
  const [from, to] = os.pipe();
  // [Fork] The child inherits both ends.
  if (os.fork() === 0) {
    yield* os.sleep(5);
    os.write(to, "hello");
    os.exit(0);
  }
  // [Read] This blocks until there is something in the pipe.
  let text = yield* os.read(from);
  // [Read again] An empty pipe is at its end only when every writing end is closed.
  text = yield* os.read(from);
  // [Report]
  if (!text) os.printf("no more\n");
}
