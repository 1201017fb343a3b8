import { cronie } from "./openbsd/cronie/index.ts";
import { debian } from "./openbsd/debian/index.ts";
import { openbsd } from "./openbsd/index.ts";
import type { Engine } from "./shared/engine/engine.ts";
import { heap } from "./sysv/heap/index.ts";
import { sysv } from "./sysv/index.ts";
import { solaris } from "./sysv/solaris/index.ts";
import { v7 } from "./v7/index.ts";
import { freebsd } from "./vixie/freebsd/index.ts";
import { vixie } from "./vixie/index.ts";

/** Every engine. The first four are the default selection, and the rest are their descendants. */
export const engines: readonly Engine[] = [
  v7,
  sysv,
  vixie,
  openbsd,
  heap,
  freebsd,
  debian,
  cronie,
  solaris,
];
