import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { engines } from "../../../src/index.ts";
import { CRONIE } from "../../../src/openbsd/cronie/link.ts";
import { DEBIAN } from "../../../src/openbsd/debian/link.ts";
import { OPENBSD } from "../../../src/openbsd/link.ts";
import { splitHeading } from "../../../src/shared/debugger/compiler/comments.ts";
import { sourceDiffPage } from "../../../src/shared/formats/source-diff.ts";
import { ProcessOs } from "../../../src/shared/libc/process-os.ts";
import { SYSTEM_CALLS } from "../../../src/shared/libc/system-calls.ts";
import { listingOf } from "../../../src/shared/text/listing.ts";
import { html } from "../../../src/shared/text/markup.ts";
import { plain } from "../../../src/shared/text/styled-line.ts";
import { sourceAddress } from "../../../src/shared/web/site/source/address.ts";
import { booksOn, makeShelf } from "../../../src/shared/web/site/source/book.ts";
import { sourcePages } from "../../../src/shared/web/site/source/index.ts";
import { prose } from "../../../src/shared/web/site/source/prose.ts";
import { showingsOf } from "../../../src/shared/web/site/source/showings.ts";
import { VIXIE } from "../../../src/vixie/link.ts";

const LINE = /<div class="line" id="L(\d+)">(.*?)<\/div>/gs;
const LINK = /<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs;
const MAIN = /<main.*<\/main>/s;
const ID = / id="([^"]+)"/g;

const books = booksOn(makeShelf(engines));
const pages = new Map(sourcePages(engines).map(({ path, text }) => [path, MAIN.exec(text)[0]]));

const textOf = (markup) =>
  markup.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
/** Without what HTML has other ways to show: blanks, backquotes and the marks of a list. */
const bare = (text) => text.replace(/^ {1,3}(-|\d+\.) /gm, "").replace(/[\s`]/g, "");
const idsIn = (markup) => Array.from(markup.matchAll(ID), ([, id]) => id);

function linksIn(path, markup = pages.get(path)) {
  return Array.from(markup.matchAll(LINK), ([, href, text]) => {
    const [file, anchor] = href.split("#");
    const page = file ? posix.join(posix.dirname(path), file) : path;
    return { text: textOf(text), page, anchor };
  });
}

/** Where the names lead in each line of a page that has this code. */
function targets(page, code) {
  const path = `source/${page}.html`;
  const lines = [...pages.get(path).matchAll(LINE)].filter(([all]) => textOf(all).includes(code));
  expect(lines).not.toEqual([]);
  const links = lines.flatMap(([all]) => linksIn(path, all)).filter(({ text }) => text !== "");
  return links.map(({ page, anchor }) => `${page.slice("source/".length)}#${anchor}`);
}

describe.each(books.map((book) => [book.name, book]))("%s", (_name, { chapters }) => {
  test("every line of its listing is on its page, in order, under its own number", () => {
    for (const { path, module, declarations } of chapters) {
      const numbers = listingOf(declarations).flatMap(({ number }) => number ?? []);
      const expected = numbers.map((number) => `${number} ${module.listing.lines[number - 1]}`);
      const lines = pages.get(path).matchAll(LINE);
      const shown = Array.from(lines, ([, number, code]) => `${number} ${textOf(code)}`);
      expect(shown).toEqual(expected);
    }
  });

  test("every note, step and introduction is there, and each diagram is intact", () => {
    for (const chapter of chapters) {
      const page = pages.get(chapter.path);
      const notes = listingOf(chapter.declarations).flatMap(({ notes = [] }) => notes);
      const [shown, squeezed] = [textOf(page), bare(textOf(page))];
      for (const comment of [chapter.introduction, ...notes.map(({ text }) => text)]) {
        const { step, text } = splitHeading(comment);
        expect(squeezed).toContain(bare(text));
        if (step) expect(page).toContain(html`<h3 class="step">${step}</h3>`.markup);
        for (const [, row] of text.matchAll(/(?:\n\n|^) {4}(.*(?:\n {4}.*)*)/g)) {
          expect(shown).toContain(row.replaceAll("\n    ", "\n"));
        }
      }
    }
  });
});

test("every link leads to a page and an anchor, and no anchor is there twice", () => {
  const ids = new Map([...pages].map(([path, page]) => [path, idsIn(page)]));
  const links = [...pages.keys()].flatMap((path) => linksIn(path));
  const isBroken = ({ page, anchor }) =>
    !ids.has(page) || (anchor && !ids.get(page).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
  expect(new Set(links.map(({ page }) => page)).size).toBe(pages.size);
  for (const list of ids.values()) expect(list).toEqual([...new Set(list)]);
});

describe("a name", () => {
  test.each([
    ["vixie/cron", "cron.cron_sleep(", "vixie/cron.html#cron_sleep"],
    ["freebsd/vixie-cron", "cron.cron_sleep(", "freebsd/cron.html#cron_sleep"],
    ["debian/main", "vixie_run_reboot_jobs(", "openbsd/vixie-job.html#run_reboot_jobs"],
    ["v7/cron", "os.fork(", "kernel/fork.html#fork"],
    ["vixie/do_command", "os.pipe(", "kernel/pipe.html#openPipe"],
    ["kernel/fork", "retainFile(", "kernel/open-file.html#retainFile"],
  ])("in %s, %s leads to %s", (page, code, target) => {
    expect(targets(page, code)).toContain(target);
  });

  test("of a property leads nowhere, though a function has the same name", () => {
    expect(targets("vixie/cron", "readonly cron_sleep")).toEqual(["vixie/cron.html#Vixie"]);
  });

  test.each(Object.entries({ vixie: VIXIE, openbsd: OPENBSD, debian: DEBIAN, cronie: CRONIE }))(
    "of a part leads to the very function that %s calls",
    async (name, parts) => {
      const { chapters } = books.find((book) => book.name === name);
      const calls = chapters.flatMap(({ path }) => {
        const found = pages.get(path).matchAll(/cron\.<a .*?<\/a>/g);
        return [...found].flatMap(([call]) => linksIn(path, call));
      });
      expect(calls.length).toBeGreaterThan(10);
      for (const { page, anchor } of calls) {
        const { module } = chapters.find(({ path }) => path === page);
        const exported = await import(/* @vite-ignore */ `../../../src/${module.file}`);
        expect(exported[anchor], `${anchor} in ${module.file}`).toBe(parts[anchor]);
      }
    },
  );

  test("of a system call leads to a function that its stub calls", () => {
    const calls = [...pages].flatMap(([path, page]) =>
      [...page.matchAll(/\bos\.<a .*?<\/a>/g)].flatMap(([call]) => linksIn(path, call)),
    );
    expect(new Set(calls.map(({ text }) => text)).size).toBeGreaterThan(15);
    for (const { text, anchor } of calls) {
      // The table holds the kernel's function itself, or else one that calls it.
      const entry = SYSTEM_CALLS[text] ?? ProcessOs.prototype[text];
      expect(String(entry)).toMatch(new RegExp(`^function\\*? ${anchor}\\(|\\._?${anchor}\\b`));
    }
  });
});

test.each(engines.filter(({ parent }) => parent))(
  "the page of what $name changed has the lines that source --diff marks",
  (engine) => {
    const page = pages.get(`source/${engine.name}/changes.html`);
    const shown = [...page.matchAll(/<(del|ins)>(.*?)\n<\/\1>/gs)].flatMap(([, tag, code]) => {
      const sign = tag === "del" ? "-" : "+";
      return textOf(code).replace(/^/gm, sign).split("\n");
    });
    const printed = sourceDiffPage(engine.parent, engine, 1000).lines.slice(2).map(plain);
    expect(shown).toEqual(printed.filter((line) => /^[-+]/.test(line)));
    expect(shown.length).toBeGreaterThan(5);
  },
);

test("sourceAddress finds a declaration", () => {
  const find = (name) => sourceAddress(engines, "vixie/cron.ts", name);
  expect(find("cron_sync")).toEqual({ path: "source/vixie/cron.html", anchor: "cron_sync" });
  expect(find("nothing")).toBeUndefined();
  const inKernel = sourceAddress(engines, "shared/kernel/fork.ts", "fork");
  expect(inKernel.path).toBe("source/kernel/fork.html");
});

test("a step at which a lesson stops links to that stop, for that engine alone", async () => {
  const lesson = {
    title: "<b>Mine</b>",
    stops: [{}, { engine: "vixie", step: "Count a minute" }],
    addressOf: async (stop) => ({ path: "stepper.html", anchor: `stop${stop}` }),
  };
  const linking = sourcePages(engines, await showingsOf(lesson, engines)).filter(({ text }) =>
    text.includes('<a href="../../stepper.html#stop2">&#60;b&#62;Mine'),
  );
  expect(linking.map(({ path }) => path)).toEqual(["source/vixie/cron.html"]);
});

test("a comment's text stays text, and its BUG is marked", () => {
  expect(html`${prose("BUG: `a<b` <i>\n\n    x <- `y`")}`.markup).toBe(
    '<p><strong class="bug">BUG:</strong> <code>a&#60;b</code> &#60;i&#62;</p>' +
      '<pre tabindex="0">x &#60;- `y`</pre>',
  );
});
