// A child talks to its parent through a pipe. Step through it:   cronology demo.mjs
export default function* main(os) {
  const [reading, writing] = os.pipe();
  const pid = os.fork(function* child(os) {
    os.close(reading);
    yield* os.sleep(1);
    os.write(writing, "hello\n");
  });
  os.close(writing);
  const text = yield* os.read(reading);
  os.write(1, text);
  yield* os.wait(pid);
}
