/**
 * What the problems on processes and on pipes share. Teachers set these by seed, so never add,
 * remove or reorder a random draw, here or in those two files.
 */
import { two } from "../../libc/strftime.ts";
import type { RandomChoices } from "../random-choices.ts";

/** When a problem's jobs are due. */
export interface JobTime {
  /** The scenario's start, half a minute before. */
  readonly start: string;
  /** The five time fields of a crontab line. */
  readonly schedule: string;
}

export function drawJobTime({ between }: RandomChoices): JobTime {
  const hour = between(1, 20);
  const minute = between(1, 50);
  return {
    start: `2001-01-20T${two(hour)}:${two(minute - 1)}:30`,
    schedule: `${minute} ${hour} * * *`,
  };
}

/** Lengths for `sleep`. They are whole tens, so that a question can be about a time between. */
export const SLEEP_LENGTHS = [10, 20, 30, 40, 50, 60, 70, 80, 90];

export function scriptOf(lines: readonly string[]): string {
  return ["#!/bin/sh", ...lines, ""].join("\n");
}
