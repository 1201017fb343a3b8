/** Cron runs the same few commands all year, so what is worked out from them is worth keeping. */

const MOST_RESULTS = 20_000;
const LONGEST_TEXT = 10_000;

/** Makes a function remember its results, within bounds that keep the memory it holds small. */
export function memoize<Result extends object | string>(
  compute: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known) return known;
    const result = compute(text);
    if (results.size > MOST_RESULTS) results.clear();
    if (text.length < LONGEST_TEXT) results.set(text, result);
    return result;
  };
}
