import type { ReactElement } from "react";
import type { Snapshot } from "../../../replay/recorded-second.ts";
import { clip, plain, span, widthOf } from "../../../text/styled-line.ts";
import { visible } from "../../../text/visible.ts";
import { plural } from "../../../words.ts";
import { Line } from "../../components/Line.tsx";
import { briefName, fullName, quoteExcerpt } from "../../pipe-words.ts";
import { hasChanged, holdersOf, PIPE_WIDTHS } from "./SharedFiles.tsx";
import type { HeldPipe } from "./shared-files.ts";

/** The path gives way to the file's name, unless it leaves this many columns for the text. */
const TEXT_ROOM = 18;

interface FifoProps {
  readonly fifo: HeldPipe;
  readonly before: Snapshot | undefined;
  readonly width: number;
}

function cutTo(text: string, room: number): string {
  return plain(clip([span(text)], room));
}

function contentsOf({ bytes, excerpt }: HeldPipe, isRoomy: boolean): string {
  if (bytes === 0) return isRoomy ? "empty" : " ";
  const quoted = visible(quoteExcerpt(excerpt));
  return isRoomy ? quoted : quoted.slice(1, -1);
}

/** A FIFO, with its unread text: `/etc/cron.d/FIFO 101 →[ "caalice·alice·" ]→ 101  26 bytes`. */
export function Fifo({ fifo, before, width }: FifoProps): ReactElement {
  const isRoomy = width >= PIPE_WIDTHS.words;
  const isChanged = hasChanged(fifo, before);
  const mark = isChanged ? " *" : "  ";
  const gap = isRoomy ? " " : "";
  // In a narrow panel the text matters more than a second pid.
  const endWidth = isRoomy ? width : 0;
  const inlet = ` ${gap}${holdersOf(fifo.writers, fifo.hasWriter, endWidth)}${gap}→[${gap}`;
  const outlet = `${gap}]→${gap}${holdersOf(fifo.readers, fifo.hasReader, endWidth)}`;
  const room = width - widthOf(mark + inlet + outlet);

  const wholeContents = contentsOf(fifo, isRoomy);
  const path = visible(fullName(fifo));
  const hasRoomForPath = widthOf(path) + Math.min(widthOf(wholeContents), TEXT_ROOM) <= room;
  const name = hasRoomForPath ? path : cutTo(visible(briefName(fifo)), Math.floor(room / 2));
  const contents = cutTo(wholeContents, room - widthOf(name));

  const size = fifo.bytes > 0 ? `  ${plural(fifo.bytes, "byte")}` : "";
  const hasRoomForSize = widthOf(name + contents + size) <= room;
  return (
    <Line
      spans={[
        span(mark + name, isChanged ? "accent" : "name"),
        span(inlet + contents + outlet),
        span(hasRoomForSize ? size : "", "dim"),
      ]}
    />
  );
}
