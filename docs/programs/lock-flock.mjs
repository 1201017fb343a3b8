// Two jobs take turns at a lock, which the kernel frees when its holder ends.
import { LOCK_EX, O_CREAT } from "cronology";

export default function* main(os) {
  os.fork();
  const fd = os.open("f", O_CREAT);
  // [Lock] The second job to come here waits until the first has ended.
  yield* os.flock(fd, LOCK_EX);
  os.printf("backup begins\n");
  // [Finish]
  os.printf("backup ends\n");
}
