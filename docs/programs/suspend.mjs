// The signal is blocked until the very call that sleeps, so it cannot be lost.
import { SIG_BLOCK, SIGCHLD } from "cronology";

export default function* main(os) {
  let ended = false;
  os.signal(SIGCHLD, () => {
    ended = true;
  });
  os.sigprocmask(SIG_BLOCK, [SIGCHLD]);
  if (os.fork() === 0) return;
  while (!ended) {
    // [Sleep] This lets the signal in and sleeps, in one call.
    yield* os.sigsuspend([]);
  }
  os.printf("job ended\n");
}
