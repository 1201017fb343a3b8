// Parent and child both print, and nothing says which is to be first.
export default function* main(os) {
  if (os.fork() === 0) {
    // [The job prints]
    os.printf("job ran\n");
    os.exit(0);
  }
  // [cron prints]
  os.printf("job started\n");
  // [Wait] Whatever follows this comes after the child's end.
  yield* os.wait();
  os.printf("job ended\n");
}
