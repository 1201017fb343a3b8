/** By binary search, how many items pass a test. Those that pass must all come first. */
export function countLeading<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (test(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of the items that pass, in a list of the same kind. */
export function lastLeading<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean,
): Item | undefined {
  return items[countLeading(items, test) - 1];
}
