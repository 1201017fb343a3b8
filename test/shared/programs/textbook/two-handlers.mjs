import { SIG_BLOCK, SIG_UNBLOCK, SIGUSR1, SIGUSR2 } from "cronology";

function sendBoth(os, first, second) {
  os.sigprocmask(SIG_BLOCK, [first, second]);
  os.kill(os.getpid(), first);
  os.kill(os.getpid(), second);
  os.printf("both are pending\n");
  os.sigprocmask(SIG_UNBLOCK, [first, second]);
}

export default function* main(os) {
  os.signal(SIGUSR1, (os) => os.write(1, "SIGUSR1\n"));
  os.signal(SIGUSR2, (os) => os.write(1, "SIGUSR2\n"));
  sendBoth(os, SIGUSR1, SIGUSR2);
  sendBoth(os, SIGUSR2, SIGUSR1);
}
