import { SIG_BLOCK, SIGUSR1 } from "cronology";

let isMyTurn = false;

function* awaitTurn(os) {
  while (!isMyTurn) yield* os.sigsuspend([]);
  isMyTurn = false;
}

export default function* main(os) {
  os.sigprocmask(SIG_BLOCK, [SIGUSR1]);
  os.signal(SIGUSR1, () => {
    isMyTurn = true;
  });

  const child = os.fork();
  for (let round = 1; round <= 3; round++) {
    if (child === 0) {
      yield* awaitTurn(os);
      os.printf(`child ${round}\n`);
      os.kill(os.getppid(), SIGUSR1);
    } else {
      os.printf(`parent ${round}\n`);
      os.kill(child, SIGUSR1);
      yield* awaitTurn(os);
    }
  }
  if (child !== 0) yield* os.wait();
}
