/** All that an engine may see of the rest of the program: system calls, a C library, and the shape of its record. */
export * from "./engine.ts";
export * from "./guide.ts";
export * from "./kernel/calendar.ts";
export * from "./kernel/libc.ts";
export * from "./kernel/stdio.ts";
export { strftime, two } from "./kernel/strftime.ts";
export * from "./kernel/syscalls.ts";
