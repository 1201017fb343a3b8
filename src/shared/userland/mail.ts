/** mail(1) and sendmail(8). Both are set-uid root, so that they can write to any mailbox. */
import {
  O_APPEND,
  O_CREAT,
  O_WRONLY,
  type Os,
  type Program,
  readAll,
  readFile,
  STDIN,
  strftime,
} from "../unix.ts";
import { command, complain, print, userName } from "./tools.ts";

export const MAIL_SPOOL = "/var/mail";

/** Appends a message to each recipient's mailbox. An address that is not an account has none, and is only reported. */
function deliver(os: Os, recipients: readonly string[], headers: string, body: string): void {
  const subject = /^Subject: ?(.*)$/im.exec(headers)?.[1] ?? "";
  const envelope = `From ${userName(os, os.getuid())} ${strftime("%c", os.localtime(os.time()))}\n`;
  for (const to of recipients
    .flatMap((list) => list.split(","))
    .map((name) => name.trim())
    .filter(Boolean)) {
    const pw = os.getpwnam(to.replace(new RegExp(`@(localhost|${os.gethostname()})$`), ""));
    const path = `${MAIL_SPOOL}/${pw?.pw_name}`;
    const fd = pw ? os.open(path, O_WRONLY | O_CREAT | O_APPEND, 0o600) : -1;
    if (pw && fd >= 0) {
      if (os.fstat(fd)?.uid !== pw.pw_uid) os.chown(path, pw.pw_uid, pw.pw_gid);
      os.write(
        fd,
        `${envelope}${headers && `${headers}\n`}${body.replaceAll(/^From /gm, ">From ")}${body.endsWith("\n") ? "" : "\n"}\n`,
      );
      os.close(fd);
    }
    os.note("mail", { to, subject, body });
  }
}

/** With recipients it sends standard input. Without, it prints the caller's mailbox. */
export const mail: Program = command("s: E p", function* (os, { options, operands }) {
  if (operands.length === 0) {
    const user = userName(os, os.getuid());
    const mailbox = yield* readFile(os, `${MAIL_SPOOL}/${user}`);
    return mailbox ? yield* print(os, mailbox) : complain(os, `No mail for ${user}`);
  }
  const body = yield* readAll(os, STDIN);
  const headers = options.has("s")
    ? `To: ${operands.join(", ")}\nSubject: ${options.get("s")}\n`
    : "";
  if (body !== "" || !options.has("E")) deliver(os, operands, headers, body);
  return 0;
});

/** Takes a message with its headers. Delivery is at once, so `-q` finds no queue to run. */
export const sendmail: Program = command(
  "F: f: o: B: i t q",
  function* (os, { options, operands }) {
    if (options.has("q")) return 0;
    const message = yield* readAll(os, STDIN);
    const end = /^[\w-]+:/.test(message) ? `${message}\n\n`.indexOf("\n\n") + 1 : 0;
    const headers = message.slice(0, end);
    const listed = options.has("t")
      ? [...headers.matchAll(/^(?:To|Cc): ?(.*)$/gim)].map(([, names = ""]) => names)
      : [];
    if (operands.length + listed.length === 0)
      return complain(os, "sendmail: recipient names must be specified", 64);
    deliver(os, [...operands, ...listed], headers, message.slice(end && end + 1));
    return 0;
  },
);
