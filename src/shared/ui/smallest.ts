/** The smallest terminal on which the stepper can be drawn. */
export const SMALLEST = { width: 80, height: 24 } as const;
