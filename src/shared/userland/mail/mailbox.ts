/**
 * Local delivery. Each user's mail is one file in the mbox format. mail and sendmail are set-uid
 * root, so that they can append to anyone's.
 */
import { O_APPEND, O_CREAT, O_WRONLY, type Os, type Passwd, strftime } from "../../unix.ts";
import { userName } from "../names.ts";

export const MAIL_SPOOL = "/var/mail";

export interface MailMessage {
  /** The header lines, or "" if there are none. */
  readonly headers: string;
  readonly body: string;
}

const SUBJECT_HEADER = /^Subject: ?(.*)$/im;
/** In a mailbox, a line that begins like this starts a new message. */
const MESSAGE_START = /^From /gm;

export function mailboxPath(user: string): string {
  return `${MAIL_SPOOL}/${user}`;
}

/** A message as a mailbox holds it: a `From ` line, the headers, the body and an empty line. */
function formatForMailbox(os: Os, { headers, body }: MailMessage): string {
  const sender = userName(os, os.getuid());
  const date = strftime("%c", os.localtime(os.time()));
  let text = `From ${sender} ${date}\n`;
  if (headers !== "") text += `${headers}\n`;
  text += body.replaceAll(MESSAGE_START, ">From ");
  if (!body.endsWith("\n")) text += "\n";
  return `${text}\n`;
}

/** The account behind `bob`, `bob@localhost`, or bob at this machine's name. */
function localAccount(os: Os, address: string): Passwd | undefined {
  const localEndings = ["@localhost", `@${os.gethostname()}`];
  const ending = localEndings.find((each) => address.endsWith(each));
  return os.getpwnam(ending ? address.slice(0, -ending.length) : address);
}

function appendToMailbox(os: Os, pw: Passwd, text: string): void {
  const path = mailboxPath(pw.pw_name);
  const fd = os.open(path, O_WRONLY | O_CREAT | O_APPEND, 0o600);
  if (fd < 0) return;
  if (os.fstat(fd)?.uid !== pw.pw_uid) os.chown(path, pw.pw_uid, pw.pw_gid);
  os.write(fd, text);
  os.close(fd);
}

/**
 * Delivers a message. Each of `recipients` may be a list with commas. An address that is not a
 * local account has no mailbox, so mail to it shows only as an event of the run.
 */
export function deliverMail(os: Os, recipients: readonly string[], message: MailMessage): void {
  const subject = SUBJECT_HEADER.exec(message.headers)?.[1] ?? "";
  const text = formatForMailbox(os, message);
  const addresses = recipients
    .flatMap((list) => list.split(","))
    .map((address) => address.trim())
    .filter((address) => address !== "");
  for (const address of addresses) {
    const pw = localAccount(os, address);
    if (pw) appendToMailbox(os, pw, text);
    os.note("mail", { to: address, subject, body: message.body });
  }
}
