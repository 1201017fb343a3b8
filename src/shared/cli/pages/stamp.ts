/**
 * How `site` and `export` know their own files. Each file ends with a comment that holds a checksum
 * of the rest, so one that someone has edited since is no longer taken for ours.
 */
import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { SiteFile } from "../../web/site/paths.ts";

export type Writer = "site" | "export";

const WITH_C_COMMENTS = [".c", ".css", ".js"];

function stampOf(writer: Writer, { path, text }: SiteFile): string {
  const hash = createHash("sha256").update(text);
  // `site` removes the pages that it no longer has, and must spare a copy under another name.
  if (writer === "site") hash.update(path);
  const words = `Written by cronology ${writer}: ${hash.digest("hex").slice(0, 16)}`;
  return WITH_C_COMMENTS.includes(extname(path)) ? `/* ${words} */\n` : `<!-- ${words} -->\n`;
}

export function stamped(writer: Writer, { path, text }: SiteFile): string {
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  return lines + stampOf(writer, { path, text: lines });
}

export function hasStamp(writer: Writer, { path, text }: SiteFile): boolean {
  const lastLine = text.lastIndexOf("\n", text.length - 2) + 1;
  return text.slice(lastLine) === stampOf(writer, { path, text: text.slice(0, lastLine) });
}
