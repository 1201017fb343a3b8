// What a student is told of a call that is wrongly written.
import { join } from "node:path";
import { expect, test } from "vitest";
import { blameOwnEngine, loadOwnEngine } from "../../../../src/shared/cli/own-engine/load.ts";
import { eventsOf, folder } from "../../../helpers.js";
import { context, forgetOwnFiles } from "./own.js";

/** The statement stands on line 4. */
const engineWith = (statement) => `import { engines, pclose, popen, readAll } from "cronology";
const vixie = engines.find(({ name }) => name === "vixie");
function* daemon(os) { const fd = os.open("/etc/passwd", 0); const { misspelt } = os;
  ${statement}
}
export default { name: "mine", base: "vixie", daemon };`;

async function complaintOf(text) {
  forgetOwnFiles();
  const mine = await loadOwnEngine(context, join(folder({ "mine.mjs": text }), "mine.mjs"));
  try {
    eventsOf("sleep", mine, {});
  } catch (error) {
    return blameOwnEngine(error);
  }
}

const MAIL = 'const mail = popen(os, ["/bin/cat"]);';
const NO_DIRECTORY = 'errno is ENOENT (No such file or directory) after os.readdir("/none")';

test.each([
  ['for (const name of os.readdir("/none"));', `os.readdir returned undefined: ${NO_DIRECTORY}`],
  ['os.fork((os) => [].push(...os.readdir("/none")));', `returned undefined: ${NO_DIRECTORY}`],
  ['const all = os.readdir("/none"); for (const _ of all);', `is not iterable: ${NO_DIRECTORY}`],
  ["for (const pid of os.getpid());", "getpid did not return an array"],
  ['for (const name of os.readdirs("/"));', "os.readdirs is not a function: did you mean readdir?"],
  ["yield* os.slep(os.time());", "os.slep is not a function: did you mean sleep?"],
  ["yield* misspelt(os);", "misspelt is no function*"],
  ['yield* popen(os, ["/bin/cat"]);', "this call cannot block"],
  ["yield* readAll(fd);", "in readAll(os, fd), os is 3: it must be the os"],
  ["readAll(fd);", "in readAll(os, fd), os is 3"],
  ["yield* os.readAll(fd);", "take readAll from the library, and write readAll(os, fd)"],
  ['os.popen(["/bin/cat"]);', "take popen from the library, and write popen(os, command)"],
  ["strerror(os);", "strerror is not defined: take strerror from the library"],
  ['popen(["/bin/cat"]);', 'in popen(os, command), os is ["/bin/cat"]'],
  ['popen(os, "cat x");', 'in popen(os, command), command is "cat x": it must be an array'],
  ["popen(os, []);", "in popen(os, command), command is []"],
  [`${MAIL} yield* pclose(mail);`, "in pclose(os, program), os is an object"],
  [`${MAIL} yield* pclose(os, mail.fd);`, "program is 5: it must be the { fd, pid }"],
  ['vixie.read(os, os.fdopen(fd), "root");', 'pw is "root": it must be what os.getpwnam(name)'],
  ["vixie.read(os, fd, undefined);", "stream is 3: it must be what os.fdopen(fd) returns"],
])("%s is told: %s", async (statement, message) => {
  const complaint = await complaintOf(engineWith(statement));
  expect(complaint).toMatch(/mine\.mjs:4:\d+: /);
  expect(complaint).toContain(message);
});

test("a program is told the errno too", async () => {
  const text = `export default function* (os) {
    os.mkdir("/tmp/private", 0o700);
    os.setuid(1);
    for (const name of os.readdir("/tmp/private"));
  }`;
  expect(await complaintOf(text)).toContain("os.readdir returned undefined: errno is EACCES");
});
