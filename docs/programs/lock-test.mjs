// Two jobs look for a lock file, and then make it. Both can get in.
import { O_CREAT, O_WRONLY } from "cronology";

const CREATE = O_WRONLY | O_CREAT;

export default function* main(os) {
  os.fork();
  // [Look] A job that finds the lock file gives up.
  if (os.stat("lock")) return;
  // [Lock] This works even if the file has been made since we looked.
  os.open("lock", CREATE);
  os.printf("backup runs\n");
}
