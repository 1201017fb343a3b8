// Submissions that go wrong, for the tests of `mark` and for its benchmark.
import { readFileSync } from "node:fs";

export const solution = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** The solution for Vixie, which first does something else whenever it has to send mail. */
export function onMail(statement, imports = "") {
  const opening = "const sendmail = popen(";
  return `${imports}${solution("6-clock.mjs").replace(opening, `${statement}; ${opening}`)}`;
}

export const BORROWS = `export default ({ engines }) => ({
  name: "mine",
  base: "vixie",
  daemon: engines.find(({ name }) => name === "vixie").daemon,
});`;

export const LOOPS = onMail("for (;;) {}");
export const THROWS = onMail("os.nothing()");
export const WRITES = onMail(
  'writeFileSync("written.txt", "x")',
  'import { writeFileSync } from "node:fs"; ',
);
export const BROKEN = "export default (;";

/** Starts every job in the right minute, and does nothing else that a cron should. */
export const CARELESS = solution("6-clock.mjs")
  .replace("os.readdir(SPOOL)", '["root"]')
  .replace(/os\.set[ug]id\(.*|os\.chdir\(.*|while \(os\.reap\(\)\);/g, "")
  .replace("supervise(child, line, due)", "job(child, line, due)");
