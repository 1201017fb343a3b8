/** Rules on what an editor has done to a line without showing it. */
import type { ParsedLine } from "../../engine/engine.ts";
import { type EditorArtifact, findEditorArtifacts } from "../../scenario/editor-artifacts.ts";
import { always, type Suspicion } from "./suspicion.ts";

function describeArtifact({ what, effect }: EditorArtifact): string {
  return `the file has ${what}: ${effect}`;
}

function keptCarriageReturn({ command, env }: ParsedLine): boolean {
  return JSON.stringify([command, env]).includes("\\r");
}

/** For each kind of artifact, whether an engine that accepted the line was misled by it. */
const MISREAD_TESTS: Readonly<Record<EditorArtifact["rule"], (line: ParsedLine) => boolean>> = {
  bom: always,
  crlf: keptCarriageReturn,
  "no-final-newline": () => false,
};

export function lintEditorArtifacts(text: string, hasNewline: boolean): Suspicion[] {
  const artifacts = findEditorArtifacts(hasNewline ? `${text}\n` : text);
  return artifacts.map((artifact) => ({
    rule: artifact.rule,
    column: artifact.column,
    message: describeArtifact(artifact),
    mend: artifact.mend,
    explainsRejection: true,
    misread: MISREAD_TESTS[artifact.rule],
  }));
}
