// Two jobs try to make a lock file with O_EXCL. Only one can.
import { O_CREAT, O_EXCL } from "cronology";

export default function* main(os) {
  const flags = O_CREAT | O_EXCL;
  os.fork();
  // [Lock] With O_EXCL, open fails if the file exists. It looks and makes in one call.
  const fd = os.open("lock", flags);
  if (fd < 0) return;
  os.printf("backup runs\n");
}
