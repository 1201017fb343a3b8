// The handler leaves a byte in a pipe, which stays there until the parent comes to read it.
import { SIGCHLD } from "cronology";

export default function* main(os) {
  const [out, into] = os.pipe();
  os.signal(SIGCHLD, (os) => {
    // [Handle]
    os.write(into, "!");
  });
  if (os.fork() === 0) return;
  // [Sleep] If the byte is there already, this returns at once.
  yield* os.read(out);
  os.printf("job ended\n");
}
