// Makes a page of the manual afresh: its output from real runs, its code from the source, its tables from the program.
//
//   ```console              `$ ` lines are run, and the rest is their output
//   ```sh                   lines that call cronology must succeed
//   <!-- file: NAME -->     the block below is saved for the page's later commands
//   <!-- source: FILE NAME -->   the block below is that declaration, from src/FILE
//   <!-- table: NAME -->    the table below comes from tables.mjs
import { spawnSync } from "node:child_process";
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
import { tables } from "./tables.mjs";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A folder in which cronology is installed, and its reader has a crontab. */
function makeDesk() {
  const desk = mkdtempSync(join(tmpdir(), "cronology-docs-"));
  for (const name of ["bin", "node_modules"]) mkdirSync(join(desk, name));
  symlinkSync(ROOT, join(desk, "node_modules/cronology"));
  symlinkSync(join(ROOT, "dist/main.js"), join(desk, "bin/cronology"));
  writeFileSync(join(desk, "bin/crontab"), "#!/bin/sh\necho '30 2 * * * backup'\n", {
    mode: 0o755,
  });
  return desk;
}

function run(command, desk) {
  const env = {
    ...process.env,
    PATH: join(desk, "bin") + delimiter + process.env.PATH,
    TZ: "Europe/Berlin",
    NO_COLOR: "1",
  };
  const { status, stdout } = spawnSync("sh", ["-c", `{ ${command}\n} 2>&1`], {
    cwd: desk,
    env,
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1)
    throw new Error(`${command} ended with status ${status}:\n${stdout}`);
  return stdout.replace(/ +$/gm, "");
}

function declaration(file, name) {
  const text = readFileSync(join(ROOT, "src", file), "utf8");
  const comment = String.raw`(?:^/\*\*(?:(?!\*/)[\s\S])*\*/\n)?`;
  const found = new RegExp(
    String.raw`${comment}^(?:export )?(?:function\*?|interface) ${name}\b[\s\S]*?^\}\n`,
    "m",
  ).exec(text);
  if (!found) throw new Error(`there is no ${name} in src/${file}`);
  return found[0];
}

function refreshBlock(desk, [kind, ...words], language, body) {
  if (kind === "source") return declaration(...words);
  if (kind === "file") writeFileSync(join(desk, words[0]), body);
  if (language === "sh")
    for (const line of body.split("\n")) if (/(^|\| )cronology\b/.test(line)) run(line, desk);
  if (language !== "console") return body;
  return body
    .match(/^\$ .*/gm)
    .map((line) => `${line}\n${run(line.slice(2), desk)}`)
    .join("");
}

export function refresh(page) {
  const desk = makeDesk();
  try {
    return readFileSync(join(ROOT, page), "utf8")
      .replace(/^(<!-- table: (\w+) -->\n)(?:\|.*\n)*/gm, (_, mark, name) => mark + tables[name]())
      .replace(
        /^(<!-- (.*) -->\n)?```(\w*)\n([\s\S]*?)^```$/gm,
        (_, mark = "", words = "", language, body) =>
          `${mark}\`\`\`${language}\n${refreshBlock(desk, words.split(/:? /), language, body)}\`\`\``,
      );
  } finally {
    rmSync(desk, { recursive: true });
  }
}
