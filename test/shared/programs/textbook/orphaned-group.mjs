import { SIG_BLOCK, SIG_DFL, SIGCHLD, SIGHUP, SIGTSTP } from "cronology";

function job(os) {
  os.setpgid(0, 0);
  os.signal(SIGHUP, (os) => os.write(1, "job: SIGHUP\n"));
  os.printf("job: stopping\n");
  os.kill(os.getpid(), SIGTSTP);
  os.printf("job: continued\n");
  os.kill(os.getpid(), SIGTSTP);
  os.printf("job: not stopped a second time\n");
  os.exit(0);
}

function* shell(os) {
  os.setsid();
  os.signal(SIGTSTP, SIG_DFL);
  os.signal(SIGCHLD, () => {});
  os.sigprocmask(SIG_BLOCK, [SIGCHLD]);
  if (os.fork() === 0) job(os);
  yield* os.sigsuspend([]);
  os.printf("shell: leaving a stopped job\n");
  os.exit(0);
}

export default function* main(os) {
  const [reading, writing] = os.pipe();
  if (os.fork() === 0) yield* shell(os);
  os.close(writing);
  yield* os.read(reading); // The end of the file comes when both have ended.
  yield* os.wait();
  os.printf("both have ended\n");
}
