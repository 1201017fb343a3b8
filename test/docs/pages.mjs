// Makes a page of the manual afresh: its output from real runs, its code from the source, and its
// tables from the program.
//
//   ```console                   `$ ` lines are run, and the rest is their output
//   ```sh                        lines that call cronology are run
//   <!-- status: 1 -->           the commands below end with this status; any other, with 0
//   <!-- file: NAME -->          the block below is saved for the page's later commands
//   <!-- edit: FILE -->          the diff below is applied to that file, for the later commands
//   <!-- c: NAME -->             the block below is docs/commentary/c/NAME.c
//   <!-- source: FILE NAME -->   the block below is that declaration, from src/FILE, without
//                                the lines that only serve the views
//   <!-- table: NAME -->         the table below comes from tables.mjs
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runScript } from "../command/shell.mjs";
import { tables } from "./tables.mjs";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const C_PROGRAMS = join(ROOT, "docs/commentary/c");
export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A table's mark with its name, and then the table's rows. */
const MARKED_TABLE = /^(<!-- table: (\w+) -->\n)(?:\|.*\n)*/gm;
/** A fenced block's mark if it has one, and then its language and its body. */
const FENCED_BLOCK = /^(<!-- .* -->\n)?```(\w*)\n([\s\S]*?)^```$/gm;
/** A mark's kind, and its words. */
const MARK = /^<!-- (\w+): (.*) -->/;
const CALLS_CRONOLOGY = /(^|\| )cronology\b/;
/** An empty line is context whose space an editor has trimmed. */
const DIFF_LINE = /^([ +-]|$)/;
const PROMPT = "$ ";
/** A line that only tells `observer` or calls `os.note`, with any `if` or `else` in front. */
const LINE_FOR_VIEWS =
  /^ *(?:if \(.*\) |else )?(?:(?:\w+\.)*observer\.\w+\?\.|os\.note)\(.*\);\n/gm;
/** The name among others, as in `const { scheduler, observer } = machine`. */
const UNPACKED_OBSERVER = /, observer(?=,| \})/g;

/** A folder in which cronology is installed, and whose user has a crontab. */
function makeHome() {
  const home = mkdtempSync(join(tmpdir(), "cronology-docs-"));
  mkdirSync(join(home, "bin"));
  mkdirSync(join(home, "node_modules"));
  symlinkSync(ROOT, join(home, "node_modules/cronology"));
  const crontab = "#!/bin/sh\necho '30 2 * * * backup'\n";
  writeFileSync(join(home, "bin/crontab"), crontab, { mode: 0o755 });
  return home;
}

/** What a command prints. With pipefail, a failure anywhere in a pipeline counts. */
async function outputOf(command, home, expectedStatus) {
  const env = {
    ...process.env,
    PATH: join(home, "bin") + delimiter + process.env.PATH,
    TZ: "Europe/Berlin",
    NO_COLOR: "1",
  };
  const script = `set -o pipefail; exec 2>&1; ${command}`;
  const { status, stdout } = await runScript(script, { cwd: home, env });
  if (status !== expectedStatus) {
    throw new Error(`${command} ended with status ${status}, not ${expectedStatus}:\n${stdout}`);
  }
  return stdout.replace(/ +$/gm, "");
}

/** A top-level function or interface, with its comment. */
function declaration(file, name) {
  const comment = String.raw`^/\*\*(?:(?!\*/)[\s\S])*\*/\n`;
  const opening = String.raw`^(?:export )?(?:function\*?|interface) ${name}\b`;
  const throughClosingBrace = String.raw`[\s\S]*?^\}\n`;
  const pattern = new RegExp(`(?:${comment})?${opening}${throughClosingBrace}`, "m");
  const found = pattern.exec(readFileSync(join(ROOT, "src", file), "utf8"));
  if (!found) throw new Error(`there is no ${name} in src/${file}`);
  return found[0];
}

/** A listing without the lines that report to the views, which are no part of what it teaches. */
export function withoutReports(code) {
  const shown = code
    .replace(LINE_FOR_VIEWS, "")
    .replace(UNPACKED_OBSERVER, "")
    .replace(/(\{\n|\n\n)\n+/g, "$1");
  if (/\bobserver\b|\bos\.note\(/.test(shown)) {
    throw new Error(`a listing reports to the views in a way that cannot be left out:\n${shown}`);
  }
  return shown;
}

/** One side of a diff: its context, and the lines that open with `sign`. */
function sideOf(diff, sign) {
  const lines = diff.split("\n").slice(0, -1);
  const stray = lines.find((line) => !DIFF_LINE.test(line));
  if (stray) throw new Error(`a line of a diff must open with a space, - or +: ${stray}`);
  const kept = lines.filter((line) => line === "" || line[0] === " " || line[0] === sign);
  return kept.map((line) => `${line.slice(1)}\n`).join("");
}

/** Applies a diff that has no line numbers. Its old lines must be in just one place in the file. */
function edit(home, file, diff) {
  const path = join(home, file);
  const before = sideOf(diff, "-");
  // With a newline in front, only whole lines can match.
  const pieces = `\n${readFileSync(path, "utf8")}`.split(`\n${before}`);
  if (pieces.length !== 2) {
    throw new Error(`${file} has these lines ${pieces.length - 1} times, not once:\n${before}`);
  }
  writeFileSync(path, pieces.join(`\n${sideOf(diff, "+")}`).slice(1));
}

async function freshBody(home, mark, language, body) {
  const [, kind, words] = MARK.exec(mark) ?? [];
  if (kind === "source") return withoutReports(declaration(...words.split(" ")));
  if (kind === "c") return readFileSync(join(C_PROGRAMS, `${words}.c`), "utf8");
  if (kind === "file") writeFileSync(join(home, words), body);
  if (kind === "edit") edit(home, words, body);

  const status = kind === "status" ? Number(words) : 0;
  const lines = body.split("\n");
  if (language === "console") {
    const typed = lines.filter((line) => line.startsWith(PROMPT));
    let transcript = "";
    for (const line of typed) {
      const output = await outputOf(line.slice(PROMPT.length), home, status);
      transcript += `${line}\n${output}`;
    }
    return transcript;
  }
  if (language === "sh") {
    const calls = lines.filter((line) => CALLS_CRONOLOGY.test(line));
    for (const command of calls) await outputOf(command, home, status);
  }
  return body;
}

/** The text of a page, with all that can be made afresh replaced. */
export async function refresh(text) {
  const home = makeHome();
  const fence = "```";
  const freshTable = (_, mark, name) => mark + tables[name]();
  const page = text.replace(MARKED_TABLE, freshTable);
  try {
    const blocks = [];
    for (const [, mark = "", language, body] of page.matchAll(FENCED_BLOCK)) {
      const fresh = await freshBody(home, mark, language, body);
      blocks.push(`${mark}${fence}${language}\n${fresh}${fence}`);
    }
    return page.replace(FENCED_BLOCK, () => blocks.shift());
  } finally {
    rmSync(home, { recursive: true });
  }
}
