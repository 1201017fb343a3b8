/**
 * What `mark` and a submission's process say to each other: one line of JSON for each request, and
 * one for its reply. A reply holds what happened in a case, and never a score.
 */
import * as v from "valibot";
import type { Case } from "../../course/marking/case.ts";
import type { FaultSearch } from "../../course/marking/faults.ts";
import type { CompiledEngine } from "../own-engine/compiled.ts";

/** Replies have a descriptor of their own, so that a submission may print what it likes. */
export const REPLY_FD = 3;

export type Request =
  { readonly load: CompiledEngine } | { readonly run: Case } | { readonly findFaults: FaultSearch };

export const REPLY = v.variant("kind", [
  v.object({ kind: v.literal("loaded"), name: v.string() }),
  v.object({
    kind: v.literal("answers"),
    answers: v.array(
      v.union([v.pipe(v.array(v.string()), v.readonly()), v.pipe(v.number(), v.minValue(0))]),
    ),
  }),
  v.object({
    kind: v.literal("faults"),
    faults: v.array(
      v.object({ elapsed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), text: v.string() }),
    ),
  }),
  v.object({ kind: v.literal("failed"), reason: v.string() }),
  v.object({ kind: v.literal("borrowed") }),
]);

export type Reply = v.InferOutput<typeof REPLY>;
