/** All that an engine may see of the rest of the program: system calls, a C library, and the shape of its record. */
export * from "./engine/engine.ts";
export * from "./engine/guide.ts";
export * from "./kernel/calendar.ts";
export * from "./kernel/syscalls.ts";
export * from "./libc/io.ts";
export type * from "./libc/os.ts";
export * from "./libc/stdio.ts";
export { strftime, two } from "./libc/strftime.ts";
