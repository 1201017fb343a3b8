export default function* main(os) {
  if (os.fork() === 0) {
    const pid = os.getpid();
    os.thread("worker", (os) => {
      os.printf(os.getpid() === pid ? "thread: the same pid\n" : "thread: another pid\n");
      os.exit(7);
    });
    yield* os.sleep(30);
    os.printf("the first thread has outlived the exit\n");
    return 0;
  }
  const { status } = yield* os.wait();
  os.printf(`process: exit ${status}\n`);
}
