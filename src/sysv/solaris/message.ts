/**
 * The messages that crontab(1) and at(1) send to the daemon, through a FIFO.
 *
 *     c a alice·········· alice····      "the table of alice has been added"
 *     | | |               '- login, 9 bytes
 *     | | '- the file's name, 15 bytes
 *     | '- a: add, d: delete
 *     '- c: a table, a: a job of at(1)
 *
 * A pipe carries bytes, and keeps no boundaries between writes. So every message is padded with
 * NULs to the same size, and the reader takes that many bytes at a time.
 */
import { O_WRONLY, type Os } from "../../shared/unix.ts";
import { FIFO } from "./globals.ts";

export const CRON = "c";
export const AT = "a";
export const ADD = "a";
export const DELETE = "d";

export const FLEN = 15;
export const LLEN = 9;
export const MESSAGE_SIZE = 2 + FLEN + LLEN;

/** Anybody who can write to the FIFO can send anything, so each field is just text. */
export interface Message {
  readonly etype: string;
  readonly action: string;
  readonly fname: string;
  readonly logname: string;
}

/** Tells the daemon. Returns false if there is no FIFO, or no daemon to read it. */
export function cron_sendmsg(os: Os, message: Message): boolean {
  // [Open to send] This open does not wait for a reader. With none, it fails.
  const fd = os.open(FIFO, O_WRONLY);
  if (fd < 0) return false;
  const { etype, action, fname, logname } = message;
  // [Send the message] It goes in one write, so two senders cannot mix their bytes.
  os.write(fd, etype + action + to_field(fname, FLEN) + to_field(logname, LLEN));
  os.close(fd);
  return true;
}

/** Takes a message apart. */
export function decode(bytes: string): Message {
  return {
    etype: bytes.charAt(0),
    action: bytes.charAt(1),
    fname: from_field(bytes.slice(2, 2 + FLEN)),
    logname: from_field(bytes.slice(2 + FLEN)),
  };
}

/** A C string in an array of this size. A longer name is cut, to leave room for the NUL. */
function to_field(text: string, size: number): string {
  return text.slice(0, size - 1).padEnd(size, "\0");
}

/** A C string ends at its first NUL. */
function from_field(field: string): string {
  const [text = ""] = field.split("\0");
  return text;
}
