/** The small programs that the lessons are about. Their source is in docs/programs. */
import packed from "embedded:programs";
import type { Engine } from "./shared/engine/engine.ts";
import { unpackProgram } from "./shared/programs/module-script.ts";
import { vixie } from "./vixie/index.ts";

export const programs: readonly Engine[] = packed.map((program) => unpackProgram(program, vixie));
