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
};
