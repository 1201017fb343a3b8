import { LOCK_EX, LOCK_NB, LOCK_SH, O_CREAT, O_RDONLY, O_RDWR } from "cronology";

/** Says which locks a stranger could take. */
function* report(os, when) {
  const fd = os.open("lock", O_RDONLY);
  const shared = (yield* os.flock(fd, LOCK_SH | LOCK_NB)) ? "yes" : "no";
  const exclusive = (yield* os.flock(fd, LOCK_EX | LOCK_NB)) ? "yes" : "no";
  os.printf(`${when}: shared ${shared}, exclusive ${exclusive}\n`);
  os.close(fd);
}

export default function* main(os) {
  os.chdir("/tmp");
  const fd = os.open("lock", O_RDWR | O_CREAT, 0o600);
  yield* os.flock(fd, LOCK_EX);
  yield* report(os, "the parent has locked it");

  if (os.fork() === 0) {
    yield* os.flock(fd, LOCK_SH);
    return 0;
  }
  yield* os.wait();
  yield* report(os, "a child has converted it");

  const [reading, writing] = os.pipe();
  if (os.fork() === 0) {
    yield* os.read(reading);
    return 0;
  }
  os.close(fd);
  yield* report(os, "only a child has it open");
  os.write(writing, "x");
  yield* os.wait();
  yield* report(os, "that child has ended");
}
