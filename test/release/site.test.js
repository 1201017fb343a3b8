// The whole site, as it would be published.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { runInThisContext } from "node:vm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { engines } from "../../src/index.ts";
import { probe } from "../../src/shared/debugger/probe.ts";
import { unpackProgram } from "../../src/shared/programs/module-script.ts";
import { decodeFragment } from "../../src/shared/web/link/fragment.ts";
import { cli } from "../helpers.js";
import { HOSTILE, HOSTILE_FILE, HOSTILE_LESSON, HOSTILE_PAGE } from "../shared/web/hostile.js";
import { HOST, open } from "../shared/web/link-host.js";
import { filesIn, targetIn } from "../shared/web/site-files.js";

const FRAGMENT = /^v\d+\./;

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => unescaped(part));

describe("the site", () => {
  const cwd = mkdtempSync(join(tmpdir(), "cronology-site-"));
  let files;
  let pages;
  beforeAll(() => {
    writeFileSync(join(cwd, HOSTILE_FILE), HOSTILE_LESSON);
    expect(cli(["site", "out", HOSTILE_FILE], { cwd }).stderr).toMatch(/wrote \d+ files/);
    files = filesIn(join(cwd, "out"));
    pages = [...files].filter(([path]) => path.endsWith(".html"));
  }, 120_000);
  afterAll(() => rmSync(cwd, { recursive: true }));

  /** Each command in the documents, with the address of its link if it has one. */
  function examples() {
    const command =
      /class="command"><code>(.*?)<\/code>(?:<a class="example" href="(.*?)")?(?=(.*?)<\/figure>)/gs;
    return pages.flatMap(([path, text]) =>
      [...text.matchAll(command)].map(([, typed, address, printed]) => ({
        path,
        typed: unescaped(typed.replace(/<.*?>/g, "")),
        address,
        isRefused: /cronology: \S+\.mjs:\d/.test(printed),
      })),
    );
  }

  /** The programs in the page to which an example links. */
  function programsOf({ path, address }) {
    const page = files.get(posix.join(posix.dirname(path), address.split("#")[0]));
    return JSON.parse(/id="programs">(.*?)<\/script>/.exec(page)?.[1] ?? "[]");
  }

  function targetOf(words) {
    const { address } = examples().find(({ typed }) => typed.includes(words));
    return decodeFragment(address.split("#")[1]);
  }

  test("has no broken link or anchor, and no page that nothing links to", async () => {
    const anchors = new Map(pages.map(([path, text]) => [path, captures(text, / id="(.*?)"/g)]));
    const reached = new Set();
    const broken = [];
    for (const [path, text] of pages) {
      for (const address of captures(text, /<\w+ [^>]*?\b(?:href|src)="(.*?)"/g)) {
        if (/^(https|data):/.test(address)) continue;
        const [file, anchor] = address.split("#").map(decodeURIComponent);
        const target = file === "" ? path : posix.join(posix.dirname(path), file);
        const isMoment = anchor !== undefined && FRAGMENT.test(anchor);
        if (isMoment) await decodeFragment(anchor);
        const id = isMoment ? "stepper" : anchor;
        const hasAnchor = id === undefined || anchors.get(target)?.includes(id);
        if (!files.has(target) || !hasAnchor || address.startsWith("/")) {
          broken.push(`${path}: ${address}`);
        }
        if (target !== path) reached.add(target);
      }
    }
    expect([...new Set(broken)].slice(0, 20)).toEqual([]);
    expect([...files.keys()].filter((path) => !reached.has(path))).toEqual([]);
    expect(pages.length).toBeGreaterThan(100);
  });

  test("links every example that runs built-in engines or its page's program, and no other", () => {
    const runs = /cronology (picture|run|compare|trace|why|learn|explore) [\w-]/;
    // The page does not hold these: they are engines, or come from `starter`.
    const notInPage = /[ ,]\.\/[\w-]+(?![\w-]|\.mjs)|\b(mine|demo)\.mjs/;
    const isExpected = ({ typed, isRefused }) =>
      !isRefused && runs.test(typed) && !notInPage.test(typed);
    const linked = examples().filter(({ address }) => address);
    expect(linked).toEqual(examples().filter(isExpected));
    expect(linked.length).toBeGreaterThan(150);
  });

  test("makes an example's link from its options, its pipe and its page's files", async () => {
    expect(await targetOf("zombies --at +61s -e sysv --panels processes")).toMatchObject({
      input: { lesson: "zombies" },
      engines: ["sysv"],
      moment: { exact: { cursor: { elapsed: 61 }, zoomed: 0, tab: "processes" } },
    });
    expect(await targetOf("cronology why - --line 1")).toMatchObject({
      input: { kind: "crontab", text: "30 2 * * * backup\n", options: { zone: "Europe/Berlin" } },
      moment: { line: 1, at: "2025-03-30T02:30" },
    });
    const redirected = await targetOf("picture many.crontab");
    expect(redirected.input.text).toMatch(/^10 12 \* \* \* j1\n(.*\n){23}10 12 \* \* \* j25\n$/);
    const appended = examples().findLast(({ typed }) => typed.includes("run late.yaml -e sysv"));
    const { input } = await decodeFragment(appended.address.split("#")[1]);
    expect(input.text).toMatch(/^start: .*signal: HUP }\n$/s);
  });

  test("has only examples that the stepper can open", async () => {
    const vixie = engines.find(({ name }) => name === "vixie");
    const builtInModules = probe.modules.length;
    for (const example of examples().filter(({ address }) => address)) {
      const { typed, address } = example;
      // As in a new worker, no other version of the program is known.
      probe.modules.length = builtInModules;
      const own = programsOf(example).map((program) =>
        unpackProgram({ ...program, script: runInThisContext(program.script) }, vixie),
      );
      const target = await decodeFragment(address.split("#")[1]);
      const controller = open(target, { ...HOST, own });
      expect(controller.session.engines.length, typed).toBeGreaterThan(0);
    }
  }, 120_000);

  test("opens a program as the edits so far have left it", () => {
    const runs = examples().filter(({ typed }) => typed.endsWith("explore lock.mjs"));
    const scripts = runs.map((run) => programsOf(run)[0].script);
    expect(scripts.map((script) => script.includes("os.stat("))).toEqual([true, false, false]);
    expect(scripts.map((script) => script.includes("os.flock("))).toEqual([false, false, true]);
  });

  test.each([
    ["commentary/openbsd.html", "cronology source --diff vixie freebsd", "freebsd/changes.html"],
    ["commentary/descendants.html", "--diff sysv heap", "source/heap/changes.html"],
    ["commentary/machine.html", "cronology source kernel setgid", "#setgid"],
    ["commentary/machine.html", "cronology learn zombies", "lessons/zombies.html"],
    ["commentary/machine.html", "job-life", "lessons/job-life.html"],
    ["manual/index.html", "cronology learn", "lessons/index.html"],
    ["manual/index.html", "cronology check -", "paste.html"],
    ["manual/web.html", "why", "paste.html"],
    ["manual/scenarios.html", "source", undefined],
  ])("in %s, links %s to %s", (path, command, ending) => {
    const link = new RegExp(`href="([^"]*)">(?:<code>)?${command}</(?:code|a)>`);
    const address = link.exec(files.get(path))?.[1];
    expect(files.get(path)).toContain(command);
    expect(address?.slice(-ending?.length)).toBe(ending);
  });

  test("lists each lesson in its chapter, and ends a chapter with its exercises", () => {
    const parts = JSON.parse(readFileSync("docs/course.json", "utf8"));
    for (const [lesson, name] of parts.flatMap(({ chapters }) => Object.entries(chapters))) {
      const chapter = files.get(`commentary/${name}.html`);
      expect(/"its-lessons">.*/.exec(chapter)[0]).toContain(`lessons/${lesson}.html`);
      expect(chapter.indexOf("Next: ")).toBeGreaterThan(chapter.indexOf('id="exercises"'));
    }
  });

  test("has a skip link first in every page", () => {
    const skips = /<body.*>\n<a class="skip" href="#(.*?)">[\s\S]*<main id="\1"/;
    expect(pages.filter(([, text]) => !skips.test(text)).map(([path]) => path)).toEqual([]);
  });

  test("links each quoted declaration to the annotated source", () => {
    const documents = [...filesIn(new URL("../../docs", import.meta.url).pathname).values()];
    // Of shared/, only the kernel has annotated pages.
    const mark = /^<!-- source: (?!shared\/(?!kernel))\S+ (\S+) -->/gm;
    const quoted = documents.flatMap((text) => captures(text, mark));
    const linked = pages.flatMap(([, text]) => captures(text, /"quoted" href=".*?#(.*?)"/g));
    expect(linked.sort()).toEqual(quoted.sort());
  });

  test("goes from chapter to chapter in the commentary's order", () => {
    const chapter = files.get("commentary/v7.html");
    expect(captures(chapter, /rel="(?:prev|next)" href="(.*?)"/g)).toEqual([
      "waiting.html",
      "sysv.html",
    ]);
    expect(chapter).toContain('<blockquote class="myth">');
    expect(chapter).toContain(`"../source/v7/index.html"><code>cronology source v7</code>`);
  });

  test("keeps a hostile title, narration and file name as text", () => {
    for (const path of [HOSTILE_PAGE, "lessons/index.html"]) {
      expect(files.get(path)).not.toContain("<img");
      expect(unescaped(files.get(path))).toContain(HOSTILE);
    }
    const { input } = targetIn(files.get(HOSTILE_PAGE));
    expect(input).toMatchObject({ name: HOSTILE_FILE, text: HOSTILE_LESSON });
  });

  test("carries our licence and those of its packages", () => {
    const ours = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
    expect(unescaped(files.get("licences.html"))).toContain(ours);
    expect(files.get("licences.html")).toContain("@xterm/xterm");
  });
});
