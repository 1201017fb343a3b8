// A child turns into another program, and its parent learns how that ended.
export default function* main(os) {
  const job = ["sleep", "5"];
  if (os.fork() === 0) {
    // [Exec] The process goes on, with another program in it. This returns only if it fails.
    yield* os.execvp("sleep", job);
    os.printf("exec is done\n");
    os.exit(1);
  }
  // [Wait] This blocks until the child has ended.
  const end = yield* os.wait();
  // [Report]
  os.printf(`exit ${end.status}\n`);
}
