/** The Web Worker of a page. Ink, the engines and all long work run here. */

import lessons from "embedded:lessons";
import { engines } from "./engines.ts";
import { programs } from "./programs.ts";
import { unpackProgram } from "./shared/programs/module-script.ts";
import type { PackedProgram } from "./shared/programs/packed-program.ts";
import { findZone } from "./shared/time/zone.ts";
import { servePaste } from "./shared/web/worker/paste-answers.ts";
import { serveStepper } from "./shared/web/worker/serve-stepper.ts";
import { vixie } from "./vixie/index.ts";

/** The user's programs that came with the page. web/page/start-worker.ts puts them before this. */
declare const PAGE_PROGRAMS: readonly PackedProgram[];

function zoneName(): string {
  const { timeZone = "UTC" } = Intl.DateTimeFormat().resolvedOptions();
  return findZone(timeZone)?.name ?? "UTC";
}

const surroundings = {
  engines,
  programs,
  own: PAGE_PROGRAMS.map((program) => unpackProgram(program, vixie)),
  lessons: new Map(lessons),
  now: (): number => Math.floor(Date.now() / 1000),
  zoneName,
};

serveStepper(surroundings);
servePaste(surroundings);
