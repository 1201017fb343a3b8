// The licences of what a bundle holds.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A path up to the end of its package's name, which may have a scope. */
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = "=".repeat(78);

/** The folders of the packages that gave some bytes to the output that a metafile describes. */
export function bundledPackages({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return used.flatMap(([path]) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
}

/** Some packages ship no licence file, and only name their licence and its holder. */
function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license, author } = manifest;
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const holder = author ? `, by ${author.name ?? author}` : "";
  const terms = texts.join("\n\n") || `Published under the ${license} licence${holder}.`;
  return `${RULE}\n${name} ${version} (${license})\n\n${terms}\n`;
}

/** The project's own licence, and then each package's. */
export function licencesOf(folders) {
  const notices = [...new Set(folders)].map(noticeOf).sort();
  return [noticeOf("."), ...new Set(notices)].join("\n");
}
