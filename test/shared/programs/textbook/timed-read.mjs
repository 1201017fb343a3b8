import { SIGALRM } from "cronology";

function* readWithin(os, fd, seconds) {
  os.alarm(seconds);
  const text = yield* os.read(fd);
  if (text !== undefined) os.printf(`read ${text}\n`);
  else if (os.errno === "EINTR") os.printf("timed out\n");
  os.printf(os.alarm(0) > 0 ? "the alarm is cancelled\n" : "the alarm has rung\n");
}

export default function* main(os) {
  const [reading, writing] = os.pipe();
  os.signal(SIGALRM, () => {}, { restart: false });

  os.write(writing, "hello");
  yield* readWithin(os, reading, 30);
  yield* readWithin(os, reading, 1);
}
