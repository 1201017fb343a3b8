/** true(1) and false(1). */

export function trueCommand(): number {
  return 0;
}

export function falseCommand(): number {
  return 1;
}
