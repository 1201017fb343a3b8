// A parent tests a variable, and then sleeps until a signal. The signal can come in between.
import { SIGCHLD } from "cronology";

export default function* main(os) {
  let ended = false;
  os.signal(SIGCHLD, () => {
    // [Handle]
    ended = true;
  });
  if (os.fork() === 0) return;
  // [Test]
  while (!ended) {
    // [Sleep] Only a signal that comes after this call has begun can end it.
    yield* os.pause();
  }
  os.printf("job ended\n");
}
