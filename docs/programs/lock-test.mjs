// Two jobs look for a lock file, and then make it. Both can get in.
import { O_CREAT } from "cronology";

export default function* main(os) {
  os.fork();
  // [Look] A job that finds the lock file gives up.
  if (os.stat("lock")) return;
  // [Lock] This works even if the file has been made since we looked.
  os.open("lock", O_CREAT);
  os.printf("backup runs\n");
}
