/** Reading integers from a command's words. */

const HEXADECIMAL = /^0[xX][\da-fA-F]{1,16}$/;
const OCTAL = /^0[0-7]{0,22}$/;
const DECIMAL = /^[1-9]\d{0,19}$/;
const SIGN = /^[+-]/;
const DIGITS = /^\d+$/;

/** Whether a text is one or more decimal digits, and nothing else. */
export function isDigits(text: string): boolean {
  return DIGITS.test(text);
}

function parseUnsigned(text: string): bigint | undefined {
  if (OCTAL.test(text)) return BigInt(`0o${text}`);
  if (HEXADECIMAL.test(text) || DECIMAL.test(text)) return BigInt(text);
  return undefined;
}

/**
 * Reads an integer as C writes it, which is how printf and the shell's arithmetic do: `42`, `052`
 * or `0x2a`, with an optional sign. Anything else gives undefined.
 */
export function parseInteger(text: string): bigint | undefined {
  const trimmed = text.trim();
  const magnitude = parseUnsigned(trimmed.replace(SIGN, ""));
  if (magnitude === undefined) return undefined;
  return trimmed.startsWith("-") ? -magnitude : magnitude;
}
