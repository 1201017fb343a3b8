// Two jobs try to make a lock file with O_EXCL. Only one can.
import { O_CREAT, O_EXCL, O_WRONLY } from "cronology";

const CREATE = O_WRONLY | O_CREAT;

export default function* main(os) {
  os.fork();
  const how = CREATE | O_EXCL;
  // [Lock] With O_EXCL, open fails if the file exists. It looks and makes in one call.
  const fd = os.open("lock", how);
  if (fd < 0) return;
  os.printf("backup runs\n");
}
