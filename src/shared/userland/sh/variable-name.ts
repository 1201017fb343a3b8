const VARIABLE_NAME = /^[a-zA-Z_]\w*$/;

/** Whether a shell variable can have this name: letters, digits and `_`, with no digit first. */
export function isVariableName(text: string): boolean {
  return VARIABLE_NAME.test(text);
}
