// What `site` does with a folder that holds files already. A command makes the whole site, which is slow.
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeSite } from "../../src/shared/cli/pages/write.ts";
import { cli, folder } from "../helpers.js";
import { filesIn, LESSON } from "../shared/web/site-files.js";

const PAGES = ["index.html", "lessons/tour.html", "licences.html"].map((path) => ({
  path,
  text: "",
}));

describe("site DIR", () => {
  test("writes over its own pages, drops a withdrawn lesson, and spares the rest", () => {
    const cwd = folder({ "Week 1.yaml": LESSON, "out/notes.html": "mine" });
    const out = join(cwd, "out");
    expect(cli(["site", "out", "Week 1.yaml"], { cwd }).status).toBe(0);
    copyFileSync(join(out, "lessons/week-1.html"), join(out, "lessons/copy.html"));
    expect(cli("site out", { cwd }).status).toBe(0);
    const files = filesIn(out);
    expect(files.has("lessons/week-1.html")).toBe(false);
    expect(files.has("lessons/copy.html")).toBe(true);
    expect(files.get("lessons/index.html")).not.toContain("week-1");
    expect(files.get("notes.html")).toBe("mine");

    const style = join(out, "assets/site.css");
    writeFileSync(style, `a { color: red }\n${files.get("assets/site.css")}`);
    const edited = filesIn(out);
    const { status, stderr } = cli(["site", "out", "Week 1.yaml"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("site.css is not as")]);
    expect(filesIn(out)).toEqual(edited);
  });

  test("writes nothing if somebody else's file is in the way", () => {
    const cwd = folder({ "out/licences.html": "mine" });
    expect(() => writeSite(join(cwd, "out"), PAGES)).toThrow("out/licences.html is not as");
    expect(readdirSync(join(cwd, "out"))).toEqual(["licences.html"]);
    expect(readFileSync(join(cwd, "out/licences.html"), "utf8")).toBe("mine");
  });

  test.each([
    ["lessons", "../elsewhere"],
    ["index.html", "../elsewhere/absent.html"],
  ])("does not follow a link at %s", (name, target) => {
    const cwd = folder();
    for (const each of ["out", "elsewhere"]) mkdirSync(join(cwd, each));
    symlinkSync(target, join(cwd, "out", name));
    expect(() => writeSite(join(cwd, "out"), PAGES)).toThrow("nothing was written");
    expect(readdirSync(join(cwd, "elsewhere"))).toEqual([]);
    expect(readdirSync(join(cwd, "out"))).toEqual([name]);
  });
});
