/** JSON as the commands print it. */

/** JSON.stringify lets DEL and the C1 controls through, and a terminal may act on them. */
const UNESCAPED_CONTROL = /[\u007f-\u009f]/g;

/** JSON that is safe to print on a terminal. */
export function toJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, undefined, indent);
  return json.replace(UNESCAPED_CONTROL, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** A command's whole output, indented. */
export function jsonDocument(value: unknown): string {
  return `${toJson(value, 2)}\n`;
}
