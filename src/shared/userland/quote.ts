/**
 * Quotes a text so that a shell reads it back as one word, with nothing expanded. Single quotes
 * protect every character but the single quote, so `it's` becomes `'it'\''s'`.
 */
export function shellQuote(text: string): string {
  const escaped = text.replaceAll("'", "'\\''");
  return `'${escaped}'`;
}
