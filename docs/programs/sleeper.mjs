// A process has a handler for one signal, and leaves the others to their default actions.
import { SIGHUP } from "cronology";

export default function* main(os) {
  // [Install] This does not call the function. The kernel will, each time that SIGHUP comes.
  os.signal(SIGHUP, (os) => {
    os.printf("hangup\n");
  });
  // [Sleep] This returns when a handler has run.
  yield* os.pause();
  os.printf("awake\n");
  yield* os.pause();
  os.printf("goodbye\n");
}
