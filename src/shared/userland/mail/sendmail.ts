/** sendmail(8): delivers a message that comes with its own headers. */
import { type Program, readAll, STDIN, type Task } from "../../unix.ts";
import { withLeadingOptions } from "../getopt.ts";
import { complain } from "../output.ts";
import { deliverMail, type MailMessage } from "./mailbox.ts";

/** The status for a wrong command line, from <sysexits.h>. */
const EX_USAGE = 64;

const STARTS_WITH_HEADER = /^[\w-]+:/;
const RECIPIENT_HEADER = /^(?:To|Cc): ?(.*)$/gim;

/** The headers, if there are any, end at the first empty line. */
function splitMessage(text: string): MailMessage {
  if (!STARTS_WITH_HEADER.test(text)) return { headers: "", body: text };
  const end = text.indexOf("\n\n");
  if (end < 0) return { headers: text, body: "" };
  return { headers: text.slice(0, end + 1), body: text.slice(end + 2) };
}

function recipientsInHeaders(headers: string): string[] {
  return [...headers.matchAll(RECIPIENT_HEADER)].map(([, addresses = ""]) => addresses);
}

export const sendmail: Program = withLeadingOptions(
  "F: f: o: B: i t q",
  function* (os, { options, operands }): Task<number> {
    // -q runs the queue. Delivery is immediate here, so the queue is always empty.
    if (options.has("q")) return 0;
    const message = splitMessage(yield* readAll(os, STDIN));
    const fromHeaders = options.has("t") ? recipientsInHeaders(message.headers) : [];
    const recipients = [...operands, ...fromHeaders];
    if (recipients.length === 0) {
      return complain(os, "sendmail: recipient names must be specified", EX_USAGE);
    }
    deliverMail(os, recipients, message);
    return 0;
  },
);
