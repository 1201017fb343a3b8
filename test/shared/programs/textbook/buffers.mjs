export default function* main(os) {
  os.printf("before exit, ");
  if (os.fork() === 0) os.exit(0);
  yield* os.wait();
  os.printf("twice\n");

  os.printf("before _exit, ");
  if (os.fork() === 0) os._exit(0);
  yield* os.wait();
  os.printf("once\n");

  os.printf("before fflush, ");
  os.fflush();
  if (os.fork() === 0) os.exit(0);
  yield* os.wait();
  os.printf("once\n");

  os.printf("before exec, ");
  yield* os.execvp("echo", ["echo", "only what echo says"]);
  return 1;
}
