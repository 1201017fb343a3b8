// Two jobs try to make a lock file with O_EXCL. Only one can.
import { O_CREAT, O_EXCL } from "cronology";

const NEW = O_CREAT | O_EXCL;

export default function* main(os) {
  os.fork();
  // [Lock] With O_EXCL, open fails if the file exists. It looks and makes in one call.
  const fd = os.open("lock", NEW);
  if (fd < 0) return;
  os.printf("backup runs\n");
}
