/** A list with at least one item. */
type Group<Item> = [Item, ...Item[]];

/** Puts together the items that have the same key. Groups come in the order first seen. */
export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Group<Item>[] {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
