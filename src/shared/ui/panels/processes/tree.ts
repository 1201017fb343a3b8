/** The processes that a panel is to show, as a tree. */
import { INIT_PID } from "../../../kernel/process-table.ts";
import { isInvolved } from "../../../replay/life-events.ts";
import type { ProcessView, Snapshot } from "../../../replay/recorded-second.ts";
import { type StageView, shows } from "../../state/view.ts";
import type { PanelPlace } from "../panel.ts";

export interface ProcessTree {
  readonly view: StageView;
  readonly snapshot: Snapshot;
  readonly elapsed: number;
  /** The pid of the process that has the processor. */
  readonly running: number | undefined;
  /** Each is followed by its descendants. */
  readonly processes: readonly ProcessView[];
  readonly chosen: number | undefined;
  /** The machine one statement earlier, if that was in this second and changes are marked. */
  readonly before: Snapshot | undefined;
}

export function treeAt({ view, engine, atCursor }: PanelPlace): ProcessTree {
  const { snapshot, elapsed, resting, position } = atCursor;
  const running = resting ? undefined : snapshot.pid;
  const chosen = engine === view.focus ? view.process : undefined;

  // A process is kept with its ancestors. From the end of the list, children come first.
  const kept = new Set([INIT_PID, running, chosen]);
  for (const { pid, ppid, life } of snapshot.processes.toReversed()) {
    if (isInvolved(life, view.about, elapsed)) kept.add(pid);
    if (kept.has(pid)) kept.add(ppid);
  }
  const processes = snapshot.processes.filter(({ pid }) => kept.has(pid));
  const isLastStepKnown = !(resting && position.second.isCut);
  const marksChanges = isLastStepKnown && shows(view, "changes");
  const before = marksChanges ? position.snapshots[position.index - 1] : undefined;
  return { view, snapshot, elapsed, running, chosen, processes, before };
}

/** The edges that lead to each process, such as `│ └ `. Each generation takes `indent` columns. */
export function edgesOf(processes: readonly ProcessView[], indent: number): string[] {
  const edges: string[] = [];
  /** For each depth, whether a later process at that depth hangs from the same parent. */
  const continues: boolean[] = [];
  for (const { depth } of processes.toReversed()) {
    let edge = "";
    for (let level = 1; level < depth; level++) {
      edge += (continues[level] ? "│" : " ").padEnd(indent);
    }
    if (depth > 0) edge += (continues[depth] ? "├" : "└").padEnd(indent);
    edges.push(edge);
    continues.length = depth;
    continues[depth] = true;
  }
  return edges.toReversed();
}
