/** What the shell tells `why` about a job. */
import { expect, onTestFinished, test, vi } from "vitest";
import { ProcessOs } from "../../../src/shared/libc/process-os.ts";
import { shell } from "../../helpers.js";

function cluesOf(kind, command) {
  const note = vi.spyOn(ProcessOs.prototype, "note");
  onTestFinished(() => note.mockRestore());
  shell(command);
  const clues = note.mock.calls.filter(([type]) => type === "clue").map(([, clue]) => clue);
  return clues.filter((clue) => clue.kind === kind);
}

test("a command that is not found is named, with the PATH that was searched", () => {
  expect(cluesOf("not-found", "PATH=/opt; ls; source x; /bin/true")).toMatchObject([
    { name: "ls", searched: "/opt" },
    { name: "source", searched: "/opt" },
  ]);
});

test("an unset variable is named, unless it has a default", () => {
  const clues = cluesOf("unset", "e=; echo $a ${b:-x} $e $1 $((RANDOM % 9)) ${c%x}");
  expect(clues.map(({ name }) => name)).toEqual(["a", "RANDOM", "c"]);
});

test("a file that is opened for writing is named", () => {
  expect(cluesOf("redirected", "cat < /dev/null > /tmp/a 2>> /tmp/b; : > /no/c")).toMatchObject([
    { fd: 1, path: "/tmp/a" },
    { fd: 2, path: "/tmp/b" },
  ]);
});
