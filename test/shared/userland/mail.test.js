import { expect, test } from "vitest";
import { eventsOf, jobsOf, shell } from "../../helpers.js";

const mailOf = (name, root) => eventsOf("mail", name, { crontabs: { root } });

test.each(["vixie", "debian", "cronie"])(
  "%s mails the owner, or whom MAILTO names, or nobody",
  (name) => {
    expect(mailOf(name, "1 * * * * cat; echo err >&2%a%b\n")).toMatchObject([
      { to: "root", subject: "Cron <root@pdp> cat; echo err >&2", body: "a\nb\nerr\n" },
    ]);
    expect(
      mailOf(name, "MAILTO=bob,ops@example.com\n1 * * * * echo a\n").map(({ to }) => to),
    ).toEqual(["bob", "ops@example.com"]);
    expect(mailOf(name, 'MAILTO=""\n1 * * * * echo a\n')).toEqual([]);
    expect(mailOf(name, "1 * * * * true\n")).toEqual([]);
  },
);

test("each era has its own headers, and V7 loses the output", () => {
  const crontabs = { root: "1 * * * * echo a\n" };
  const mailbox = (on) => shell("sleep 60; mail", { on, crontabs }).stdout;
  expect(jobsOf("v7", { crontabs })).toHaveLength(1);
  expect(shell("sleep 60; mail", { on: "v7", crontabs })).toMatchObject({
    stdout: "",
    stderr: "No mail for root\n",
  });
  expect(mailbox("sysv")).toBe("From root Sat Jan 20 12:01:00 2001\na\n\n");
  expect(mailbox("vixie")).toMatch(
    /From: root \(Cron Daemon\)\nTo: root\nSubject: .*\nX-Cron-Env: <SHELL=\/bin\/sh>\n/,
  );
  expect(mailbox("debian")).toContain("MIME-Version: 1.0");
  expect(mailbox("cronie")).toContain("Auto-Submitted: auto-generated");
});

test("ten megabytes arrive whole", () => {
  const makeLongLine = "x=0123456789; for i in $(seq 10); do x=$x$x; done";
  const printIt = "for i in $(seq 1024); do echo $x; done";
  const [{ body }] = mailOf("vixie", `1 * * * * ${makeLongLine}; ${printIt}\n`);
  expect(body).toHaveLength(1024 * 10_241);
});
