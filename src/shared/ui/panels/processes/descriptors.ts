/** A process's descriptors in a few words: `0 reads A  1,2 write B  3 cron.pid locked`. */
import { grouped } from "../../../grouped.ts";
import type { DescriptorView, ProcessView } from "../../../replay/recorded-second.ts";
import { widthOf } from "../../../text/styled-line.ts";
import { type StageView, shows } from "../../state/view.ts";

const GAP = "  ";

/** Descriptors that lead to the same thing. */
interface Group {
  readonly text: string;
  /** Of groups that do not all fit, those with the highest rank are left out first. */
  readonly rank: number;
  readonly count: number;
}

export function fileName({ name, kind }: DescriptorView): string {
  if (kind === "unnamed") return "unnamed file";
  return name.slice(name.lastIndexOf("/") + 1) || name;
}

/** A thread's descriptors are its leader's, and are shown there. */
export function ownDescriptors({ isThread, descriptors }: ProcessView): readonly DescriptorView[] {
  return isThread ? [] : descriptors;
}

/** A lesson's page may ask for only those that lead to pipes, or for none. */
export function shownDescriptors(process: ProcessView, view: StageView): readonly DescriptorView[] {
  const all = ownDescriptors(process);
  if (shows(view, "descriptors")) return all;
  return shows(view, "pipe-ends") ? all.filter(({ pipe }) => pipe) : [];
}

/** What `count` descriptors like this one lead to. */
function targetOf(descriptor: DescriptorView, hasPaths: boolean, count = 1): string {
  const { kind, name, holdsLock } = descriptor;
  const [reads, writes] = count === 1 ? ["reads", "writes"] : ["read", "write"];
  if (kind === "reading end") return `${reads} ${fileName(descriptor)}`;
  if (kind === "writing end") return `${writes} ${fileName(descriptor)}`;
  if (kind === "both ends") return `${reads} and ${writes} ${fileName(descriptor)}`;
  if (kind === "inotify") return kind;
  const file = hasPaths && kind !== "unnamed" ? name : fileName(descriptor);
  if (kind === "directory") return `directory ${file}`;
  return holdsLock ? `${file} locked` : file;
}

function rankOf({ kind, pipe, holdsLock }: DescriptorView): number {
  if (holdsLock || pipe) return 0;
  return kind === "device" || kind === "unnamed" ? 2 : 1;
}

function groupsOf(descriptors: readonly DescriptorView[], hasPaths: boolean): Group[] {
  return grouped(descriptors, (each) => targetOf(each, hasPaths)).map((group) => ({
    text: `${group.map(({ fd }) => fd).join(",")} ${targetOf(group[0], hasPaths, group.length)}`,
    rank: rankOf(group[0]),
    count: group.length,
  }));
}

function joined(groups: readonly Group[], leftOut: number): string {
  const shown = groups.map(({ text }) => text).join(GAP);
  return leftOut > 0 ? `${shown} (${leftOut} more)` : shown;
}

/** As much as fits: files by their paths, then by their names, then a count of the rest. */
export function describeDescriptors(descriptors: readonly DescriptorView[], width: number): string {
  const whole = joined(groupsOf(descriptors, true), 0);
  if (widthOf(whole) <= width) return whole;

  let groups = groupsOf(descriptors, false);
  let leftOut = 0;
  for (const group of groups.toSorted((a, b) => a.rank - b.rank).toReversed()) {
    if (widthOf(joined(groups, leftOut)) <= width || groups.length === 1) break;
    groups = groups.filter((each) => each !== group);
    leftOut += group.count;
  }
  return joined(groups, leftOut);
}
