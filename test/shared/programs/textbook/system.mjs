import { SIG_BLOCK, SIG_DFL, SIG_IGN, SIG_SETMASK, SIGCHLD, SIGINT } from "cronology";

function onChild(os) {
  if (!os.reap()) os.write(1, "handler: nothing to reap\n");
}

function* run(os, command) {
  const old = os.sigprocmask(SIG_BLOCK, [SIGCHLD]);
  os.signal(SIGINT, SIG_IGN);

  const pid = os.fork();
  if (pid === 0) {
    os.signal(SIGINT, SIG_DFL);
    os.sigprocmask(SIG_SETMASK, old);
    yield* os.exec("/bin/sh", ["sh", "-c", command]);
    os._exit(127);
  }
  const { signal, status } = yield* os.wait(pid);
  os.printf(signal ? `signal ${signal}\n` : `exit ${status}\n`);

  os.signal(SIGINT, SIG_DFL);
  os.sigprocmask(SIG_SETMASK, old);
}

export default function* main(os) {
  os.signal(SIGCHLD, onChild);
  yield* run(os, "echo hello; exit 3");
  // Ctrl-C would reach both processes.
  yield* run(os, `kill -INT ${os.getpid()} $$`);
  os.printf("the caller lives\n");
}
