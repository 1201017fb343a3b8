import type { Engine } from "../../shared/unix.ts";
import { sysv } from "../index.ts";
import { main } from "./cron.ts";
import { guide } from "./explain/guide.ts";

export const heap: Engine = {
  ...sysv,
  name: "heap",
  year: undefined,
  summary: "A heap, a worker pool and an interrupt: nothing polls",
  parent: sysv,
  daemon: main,
  guide,
  cost: {
    search:
      "The heap compares times to take a run and to insert the next. Each follows one path " +
      "through the tree. So under any load a job costs about 2 log2(n) comparisons among n " +
      "lines, and ten times as many lines add only about 7.",
    edits: "The kernel tells it of an edit, through inotify. It makes no calls while idle.",
  },
};
