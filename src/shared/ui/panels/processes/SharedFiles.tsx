import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Snapshot } from "../../../replay/recorded-second.ts";
import { span, widthOf } from "../../../text/styled-line.ts";
import { visible } from "../../../text/visible.ts";
import { listed, plural } from "../../../words.ts";
import { Line, LOOKS } from "../../components/Line.tsx";
import { briefName, fullName, quoteExcerpt } from "../../pipe-words.ts";
import { fileName } from "./descriptors.ts";
import type { HeldLock, HeldPipe } from "./shared-files.ts";

/** From these widths up, there is room for two pids, for whole words, and for a pipe's ending. */
export const PIPE_WIDTHS = { pids: 32, words: 46, ending: 70 };
const PIDS_SHOWN = 2;
const HOLDERS_SHOWN = 4;

function pidList(pids: readonly number[], most: number): string {
  if (pids.length <= most) return pids.join(" ");
  return most === 1 ? `${pids[0]}…` : `${pids[0]} and ${pids.length - 1} more`;
}

/** One end of a pipe. It may be held by a process that is not in the tree. */
export function holdersOf(pids: readonly number[], isOpen: boolean, width: number): string {
  if (!isOpen) return width >= PIPE_WIDTHS.words ? "closed" : "none";
  return pids.length > 0 ? pidList(pids, width >= PIPE_WIDTHS.pids ? PIDS_SHOWN : 1) : "others";
}

function contentsOf({ bytes, hasWriter }: HeldPipe, isRoomy: boolean): string {
  if (bytes > 0) return isRoomy ? plural(bytes, "byte") : String(bytes);
  if (hasWriter) return isRoomy ? "empty" : " ";
  return isRoomy ? "end of file" : "end";
}

function endingOf({ writers, hasWriter, hasReader, bytes }: HeldPipe): string {
  if (!hasReader) return "a writer gets SIGPIPE";
  if (!hasWriter) return bytes > 0 ? "ends when that is read" : "a read returns nothing";
  if (writers.length === 1) return `ends when ${writers[0]} closes it`;
  if (writers.length !== 2) return "ends when all writers close it";
  return `ends when ${listed(writers.map(String))} close it`;
}

interface PipesProps {
  readonly pipes: readonly HeldPipe[];
  readonly before: Snapshot | undefined;
  /** Whether to say what will end each pipe. */
  readonly hasEndings: boolean;
  readonly width: number;
}

export function hasChanged(pipe: HeldPipe, before: Snapshot | undefined): boolean {
  if (!before) return false;
  const old = before.pipes.find(({ id }) => id === pipe.id);
  const hasSameEnds = old?.hasWriter === pipe.hasWriter && old.hasReader === pipe.hasReader;
  return !hasSameEnds || old.bytes !== pipe.bytes;
}

/** A row for each pipe: `B  103 105 ─→[ empty ]─→ 102   ends when 103 and 105 close it`. */
export function Pipes({ pipes, before, hasEndings, width }: PipesProps): ReactElement {
  const isRoomy = width >= PIPE_WIDTHS.words;
  const rows = pipes.map((pipe) => ({
    pipe,
    name: isRoomy ? fullName(pipe) : briefName(pipe),
    writers: holdersOf(pipe.writers, pipe.hasWriter, width),
    contents: isRoomy ? `[ ${contentsOf(pipe, true)} ]` : `[${contentsOf(pipe, false)}]`,
    readers: holdersOf(pipe.readers, pipe.hasReader, width),
  }));
  const widest = (name: "name" | "writers" | "contents" | "readers"): number =>
    Math.max(...rows.map((row) => row[name].length));
  return (
    <>
      {rows.map(({ pipe, name, writers, contents, readers }) => {
        const isChanged = hasChanged(pipe, before);
        const inlet = `${writers} `.padEnd(widest("writers") + (isRoomy ? 2 : 1), "─");
        const outlet = `${contents.padEnd(widest("contents"), "─")}${isRoomy ? "─" : ""}→`;
        const excerpt = pipe.bytes > 0 ? `  ${quoteExcerpt(pipe.excerpt)}` : "";
        return (
          <Box key={pipe.id} flexShrink={0} columnGap={1}>
            <Box width={widest("name") + 2} flexShrink={0}>
              <Text {...(isChanged ? LOOKS.accent : LOOKS.name)}>
                {isChanged ? ` *${name}` : `  ${name}`}
              </Text>
            </Box>
            <Line spans={[span(`${inlet}→${outlet} ${readers.padEnd(widest("readers"))}`)]} />
            {hasEndings && width >= PIPE_WIDTHS.ending && (
              <Text dimColor wrap="truncate">
                {visible(` ${endingOf(pipe)}${excerpt}`)}
              </Text>
            )}
          </Box>
        );
      })}
    </>
  );
}

export function Lock({ lock, width }: { lock: HeldLock; width: number }): ReactElement {
  const holders = pidList(lock.holders, HOLDERS_SHOWN);
  const label = "  lock";
  const name = fileName(lock.file);
  const wordings = [lock.file.name, name].map((file) => ` ${file} is held by ${holders}`);
  const words = wordings.find((each) => widthOf(label + each) <= width) ?? ` ${name} ${holders}`;
  return <Line spans={[span(label, "name"), span(words)]} />;
}
