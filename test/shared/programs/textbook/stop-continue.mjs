import { SIG_BLOCK, SIGCHLD, SIGCONT, SIGSTOP, SIGTERM } from "cronology";

function* sendAndAwait(os, child, signal, name) {
  os.kill(child, signal);
  yield* os.sigsuspend([]);
  os.printf(`SIGCHLD after ${name}\n`);
}

export default function* main(os) {
  os.sigprocmask(SIG_BLOCK, [SIGCHLD]);
  os.signal(SIGCHLD, () => {});

  const child = os.fork();
  while (child === 0) yield* os.pause();

  yield* sendAndAwait(os, child, SIGSTOP, "SIGSTOP");
  yield* sendAndAwait(os, child, SIGCONT, "SIGCONT");
  yield* sendAndAwait(os, child, SIGSTOP, "SIGSTOP");

  os.kill(child, SIGTERM);
  yield* os.sleep(1);
  if (!os.reap(child)) os.printf("alive a second after SIGTERM\n");
  os.kill(child, SIGCONT);
  const { signal } = yield* os.wait(child);
  os.printf(`after SIGCONT: signal ${signal}\n`);
}
