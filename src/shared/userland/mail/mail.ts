/** mail(1): sends standard input to the recipients. With none, it prints the caller's mailbox. */
import { type Os, type Program, readAll, readFile, STDIN, type Task } from "../../unix.ts";
import { type ParsedArguments, withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { complain, print } from "../output.ts";
import { deliverMail, mailboxPath } from "./mailbox.ts";

function* printMailbox(os: Os): Task<number> {
  const user = userName(os, os.getuid());
  const mailbox = yield* readFile(os, mailboxPath(user));
  if (!mailbox) return complain(os, `No mail for ${user}`);
  return yield* print(os, mailbox);
}

function* sendInput(os: Os, { options, operands: recipients }: ParsedArguments): Task<number> {
  const body = yield* readAll(os, STDIN);
  const skipsEmptyMail = options.has("E");
  if (body === "" && skipsEmptyMail) return 0;
  const subject = options.get("s");
  let headers = "";
  if (subject !== undefined) headers = `To: ${recipients.join(", ")}\nSubject: ${subject}\n`;
  deliverMail(os, recipients, { headers, body });
  return 0;
}

export const mail: Program = withOptions("s: E p", (os, args) =>
  args.operands.length === 0 ? printMailbox(os) : sendInput(os, args),
);
