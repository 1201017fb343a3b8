import fc from "fast-check";
import { expect, test } from "vitest";
import { el_add, el_first, el_head, el_init, el_remove } from "../../src/sysv/elm.ts";

function sublists({ first }) {
  const lists = [[]];
  let notice = first.notice;
  do {
    lists.at(-1).push(notice);
    if (notice.key) lists.push([]);
    notice = notice.right;
  } while (notice !== first.notice);
  return lists.slice(0, -1);
}

const draw = (list) =>
  sublists(list)
    .map(
      (notices) =>
        `[${notices.map(({ event = "#", time }) => event + (time === Infinity ? "inf" : time)).join(" ")}]`,
    )
    .join(" ");

test("splits, merges and slides as the worked example does", () => {
  const list = el_init(2, 0, 10, 4);
  const add = (...items) =>
    items.map((item) =>
      el_add(list, item[0], Number(item.slice(1)), "bd".includes(item[0]) ? "bob" : "alice"),
    );
  add("a3", "b7", "c5");
  expect(draw(list)).toBe("[#0] [a3 c5 b7 #10] [#20] [#inf]");
  add("d4", "e5");
  expect(draw(list)).toBe("[#0] [a3 d4 c5] [e5 b7 #10] [#20] [#inf]");
  add("f25", "g10", "h12", "i34");
  expect(draw(list)).toBe("[#0] [a3 d4 c5] [e5 b7 #10] [g10 h12 #20] [f25 i34 #inf]");
  el_remove(list, "bob");
  expect(draw(list)).toBe("[#0] [a3 c5 e5 #10] [g10 h12 #20] [f25 i34 #inf]");
  expect([1, 2, 3, 4].map(() => el_first(list))).toEqual(["a", "c", "e", "g"]);
  expect(draw(list)).toBe("[#0] [#10] [h12 #20] [f25 i34 #inf]");
  expect(el_first(list)).toBe("h");
  expect(draw(list)).toBe("[#0] [#20] [f25 #30] [i34 #inf]");
});

const owner = fc.constantFrom("a", "b", "c");
const operation = fc.oneof(
  { weight: 5, arbitrary: fc.record({ time: fc.integer({ min: -10, max: 90 }), owner }) },
  { weight: 2, arbitrary: fc.constant("first") },
  fc.record({ remove: owner }),
);

test("behaves as a stable sort does, and keeps its keys true", () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 5 }),
    fc.integer({ min: 2, max: 6 }),
    fc.array(operation, { maxLength: 120, size: "max" }),
    (intervals, limit, operations) => {
      const list = el_init(intervals, 0, 10, limit);
      let model = [];
      for (const [id, each] of operations.entries()) {
        if (each.remove) {
          el_remove(list, each.remove);
          model = model.filter((item) => item.owner !== each.remove);
        } else if (each !== "first") {
          el_add(list, id, each.time, each.owner);
          model = [...model, { id, ...each }].sort((a, b) => a.time - b.time);
        } else if (model.length > 0) {
          expect([el_head(list).time, el_first(list)]).toEqual([model[0].time, model.shift().id]);
        }
        const lists = sublists(list);
        expect(lists.flat().flatMap(({ event }) => event ?? [])).toEqual(
          model.map((item) => item.id),
        );
        expect(
          lists.every(
            (notices) => notices.length === notices.at(-1).key.numnote && notices.length <= limit,
          ),
        ).toBe(true);
        expect(list.index).toHaveLength(intervals + 1);
      }
    },
  );
  fc.assert(property);
});

test("an insertion looks at far fewer times than there are", () => {
  const list = el_init(8, 0, 1000, 10);
  const looks = Array.from({ length: 4000 }, (_, index) =>
    el_add(list, index, (index * 7919) % 8000, ""),
  );
  expect(Math.max(...looks)).toBeLessThan(130);
});
