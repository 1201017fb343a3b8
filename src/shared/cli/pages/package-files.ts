/** The files of the installed package that go into pages. */
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { MANUAL_INDEX } from "../../web/site/book/places.ts";
import type { Bundle } from "../../web/site/bundle.ts";
import type { Context } from "../context.ts";

/** A page, a picture or a C program. */
const DOCUMENT_EXTENSION = /\.(md|svg|c)$/;

function read(name: string, folder: URL): string {
  return readFileSync(new URL(name, folder), "utf8");
}

export function readBundle({ web, docs }: Context): Bundle {
  return {
    script: read("app.js", web),
    style: read("app.css", web),
    ownLicence: read("../LICENSE", docs),
    licences: read("licences.txt", web),
  };
}

/** The text of each document, by its path in the package. */
export function readDocuments({ docs }: Context): Map<string, string> {
  const inDocs = readdirSync(docs, { recursive: true, encoding: "utf8" })
    .filter((name) => DOCUMENT_EXTENSION.test(name))
    .map((name) => `docs/${name.replaceAll(sep, "/")}`);
  return new Map([MANUAL_INDEX, ...inDocs.sort()].map((name) => [name, read(`../${name}`, docs)]));
}
