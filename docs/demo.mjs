// Step through this with: cronology demo.mjs

// A child talks to its parent through a pipe.
export default function* main(os) {
  // A pipe has two ends, and each gets a descriptor.
  const [reading, writing] = os.pipe();
  // fork returns twice: with 0 in the child, and with the child's pid in the parent.
  const pid = os.fork();
  if (pid === 0) {
    // [child] It has a copy of both descriptors. Each process closes the end that it does not use.
    os.close(reading);
    yield* os.sleep(1);
    os.write(writing, "hello\n");
    os.exit(0);
  }
  os.close(writing);
  // The pipe is empty, so the parent blocks until the child writes.
  const text = yield* os.read(reading);
  os.write(1, text);
  // The child is a zombie until its parent waits for it.
  yield* os.wait(pid);
}
