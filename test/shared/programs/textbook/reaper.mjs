import { SIG_BLOCK, SIGCHLD } from "cronology";

const CHILDREN = 5;

let reaped = 0;
let total = 0;

function onChild(os) {
  for (let ended = os.reap(); ended; ended = os.reap()) {
    reaped++;
    total += ended.status;
  }
}

export default function* main(os) {
  const old = os.sigprocmask(SIG_BLOCK, [SIGCHLD]);
  os.signal(SIGCHLD, onChild);

  for (let i = 1; i <= CHILDREN; i++) {
    if (os.fork() === 0) os._exit(i);
  }
  while (reaped < CHILDREN) yield* os.sigsuspend(old);
  os.printf(`reaped ${reaped}, whose statuses add up to ${total}\n`);
  if (!(yield* os.wait()) && os.errno === "ECHILD") os.printf("no child is left\n");
}
