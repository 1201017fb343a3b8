import { two } from "../libc/strftime.ts";
import { MONTH_NAMES } from "./calendar.ts";
import type { Machine } from "./machine.ts";

export const SYSLOG_FILE = "/var/adm/syslog";

/** The system logger. It is part of the kernel here, and not a daemon at the end of a socket. */
export class Syslog {
  constructor(private readonly machine: Machine) {}

  write(line: string): void {
    const { disk, zone, clock, hostname, report } = this.machine;
    const tm = zone.localtime(clock);
    const day = `${MONTH_NAMES[tm.tm_mon]} ${tm.tm_mday < 10 ? " " : ""}${tm.tm_mday}`;
    const text = `${day} ${two(tm.tm_hour)}:${two(tm.tm_min)}:${two(tm.tm_sec)} ${hostname} ${line}`;
    const file = disk.find(SYSLOG_FILE);
    if (file) disk.append(file, `${text}\n`, true);
    report.log(text);
  }
}
