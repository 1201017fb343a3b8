import { cronie } from "./openbsd/cronie/record/index.ts";
import { debian } from "./openbsd/debian/record/index.ts";
import { openbsd } from "./openbsd/record/index.ts";
import type { Engine } from "./shared/engine.ts";
import { heap } from "./sysv/heap/record/index.ts";
import { sysv } from "./sysv/record/index.ts";
import { v7 } from "./v7/record/index.ts";
import { freebsd } from "./vixie/freebsd/record/index.ts";
import { vixie } from "./vixie/record/index.ts";

/** Every engine. The first four are the default selection, and the rest are their descendants. */
export const engines: readonly Engine[] = [v7, sysv, vixie, openbsd, heap, freebsd, debian, cronie];
