import fc from "fast-check";
import { expect, test } from "vitest";
import { heap_pop, heap_push, heap_remove } from "../../../src/sysv/heap/heap.ts";
import { eventsOf, jobsOf } from "../../helpers.js";

test("an edit reaches heap in the same second, and sysv at the next half hour", () => {
  const rest = {
    duration: "40m",
    crontabs: { alice: "0 3 * * * old\n" },
    events: [{ after: "100s", edit: { user: "alice", text: "3,33 * * * * new\n" } }],
  };
  expect(eventsOf("load", "heap", rest).map(({ elapsed }) => elapsed)).toEqual([0, 100]);
  expect(eventsOf("load", "sysv", rest).map(({ elapsed }) => elapsed)).toEqual([0, 1770]);
  expect(jobsOf("heap", rest)).toEqual(["150 new", "1950 new"]);
  expect(jobsOf("sysv", rest)).toEqual(["1950 new"]);
});

test("an edit on the minute neither loses a run nor makes one up", () => {
  const run = (root) =>
    jobsOf("heap", {
      duration: "2m",
      crontabs: { root },
      events: [{ after: "30s", edit: { user: "root", text: "* * * * * b\n" } }],
    });
  expect([run("* * * * * a\n"), run("0 0 * * * a\n")]).toEqual([["30 b", "90 b"], ["90 b"]]);
});

test("two edits in one second are both seen", () => {
  const edit = (text) => ({ after: "90s", edit: { user: "root", text } });
  expect(
    jobsOf("heap", {
      duration: "3m",
      crontabs: { root: "* * * * * a\n" },
      events: [edit("* * * * * b\n"), edit("* * * * * c\n")],
    }),
  ).toEqual(["30 a", "90 c", "150 c"]);
});

test("a fifth job waits for a worker", () => {
  const root = [50, 20, 50, 50, 1].map((seconds) => `1 12 * * * sleep ${seconds}\n`).join("");
  expect(jobsOf("heap", { crontabs: { root } })).toEqual([
    "30 sleep 50",
    "30 sleep 20",
    "30 sleep 50",
    "30 sleep 50",
    "50 sleep 1",
  ]);
});

test("nothing polls", () => {
  expect(
    eventsOf("sleep", "heap", { duration: "20h", crontabs: { root: "0 12 * * * job\n" } }).map(
      ({ seconds }) => seconds,
    ),
  ).toEqual([86_370]);
});

test("the heap gives up its runs as a stable sort would", () => {
  const os = { note() {} };
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(20), fc.constantFrom("a", "b")), { size: "medium" }),
    (items) => {
      const heap = { runs: [], added: 0 };
      for (const [id, [time, pw_name]] of items.entries())
        heap_push(os, heap, { id, pw: { pw_name } }, time);
      const sorted = [...items.keys()].sort((a, b) => items[a][0] - items[b][0]);
      const early = sorted.splice(0, 3);
      expect(early.map(() => heap_pop(os, heap).entry.id)).toEqual(early);
      heap_remove(os, heap, "b");
      expect([...heap.runs].map(() => heap_pop(os, heap).entry.id)).toEqual(
        sorted.filter((id) => items[id][1] === "a"),
      );
    },
  );
  fc.assert(property);
});
