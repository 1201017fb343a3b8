import fc from "fast-check";
import { expect, test } from "vitest";
import { close } from "../../../src/shared/kernel/descriptors.ts";
import { mkdir, rename, unlink } from "../../../src/shared/kernel/directories.ts";
import { open, tmpfile } from "../../../src/shared/kernel/open.ts";
import { lseek, read, write } from "../../../src/shared/kernel/read-write.ts";
import {
  O_APPEND,
  O_CREAT,
  O_RDWR,
  O_TRUNC,
  SEEK_SET,
} from "../../../src/shared/kernel/syscalls.ts";
import { bareMachine, ROOTS, run } from "./bare-machine.js";

const PATHS = ["/a", "/b", "/a/a", "/a/b", "/b/a", "/b/b"];
const path = fc.constantFrom(...PATHS);
const call = fc.constantFrom("mkdir", "unlink", "rename", "append", "overwrite", "replace");
const text = fc.constantFrom("", "x", "é\n", "two\nlines 🕐\n");

test("the name cache, the new names and the write buffer never differ from memfs", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(call, path, path, text), { size: "medium" }), (calls) => {
      const machine = bareMachine();
      const { disk, processes } = machine;
      const { init } = processes;
      const expected = new Map();
      for (const [name, from, to, written] of calls) {
        if (name === "mkdir") mkdir(init, from, 0o755);
        else if (name === "unlink") unlink(init, from);
        else if (name === "rename") rename(init, from, to);
        else {
          const flags = { append: O_APPEND, overwrite: 0, replace: O_TRUNC }[name];
          const fd = open(init, from, O_RDWR | O_CREAT | flags, 0o644);
          if (fd < 0) continue;
          const { inode } = init.files[fd];
          const old = name === "replace" ? "" : (expected.get(inode) ?? "");
          expected.set(
            inode,
            name === "append" ? old + written : written + old.slice(written.length),
          );
          write(init, fd, written);
          close(init, fd);
        }
        const found = PATHS.filter((each) => disk.find(each)?.path === each);
        // A listing tells memfs of every new file. Between listings, some are left untold.
        if (to === "/a") disk.list(disk.find("/"));
        const isStored = (each) => disk.volume.existsSync(each);
        expect(found).toEqual(PATHS.filter((each) => isStored(each) || disk.unstored.has(each)));
        expect(found.filter((each) => disk.unstored.has(each) && isStored(each))).toEqual([]);
        if (to === "/a") expect(disk.unstored.size).toBe(0);
        expect(found).toEqual(PATHS.filter((each) => disk.find(each)));
      }
      const files = [...disk.all()].filter(({ kind }) => kind === "file");
      expect(files.map((inode) => disk.read(inode))).toEqual(files.map((f) => expected.get(f)));
    }),
  );
});

test("a removed file lasts until its last close, and then memfs lets go of it", () => {
  run(function* (process, { disk }) {
    const fd = open(process, "/f", O_RDWR | O_CREAT, 0o644);
    write(process, fd, "before ");
    unlink(process, "/f");
    // memfs gives the new file the inode number that the old one had.
    disk.put("/f", "another", ROOTS);
    write(process, fd, "after");
    lseek(process, fd, 0, SEEK_SET);
    expect(yield* read(process, fd, Infinity)).toBe("before after");
    const { handle } = process.files[fd].inode;
    close(process, fd);
    expect(() => disk.volume.fstatSync(handle)).toThrow("EBADF");
    expect(disk.read(disk.find("/f"))).toBe("another");
  });
});

test("an unnamed file has no name, takes none, and is read a line at a time", () => {
  run(function* (process, { disk }) {
    disk.put("/unnamed", "mine", ROOTS);
    const fd = tmpfile(process);
    const lines = [`${"🕐".repeat(300)}\n`, "\n", "last"];
    write(process, fd, lines.join(""));
    lseek(process, fd, 0, SEEK_SET);
    for (const line of [...lines, ""]) expect(yield* read(process, fd, "line")).toBe(line);
    expect(disk.list(disk.find("/"))).toEqual(["unnamed"]);
    expect(disk.read(disk.find("/unnamed"))).toBe("mine");
  });
});

test("there can be more files than memfs allows descriptors by default", () => {
  const { disk } = bareMachine();
  for (let number = 0; number <= 10_000; number++) disk.put(`/${number}`, `${number}`, ROOTS);
  expect(disk.read(disk.find("/10000"))).toBe("10000");
});
