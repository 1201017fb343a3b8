import type { Pipe } from "../kernel/pipe.ts";
import type { NamedPipe } from "./life-events.ts";
import type { PipeView } from "./recorded-second.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const EXCERPT_LENGTH = 40;

interface Slot extends NamedPipe {
  readonly pipe: Pipe;
  view: PipeView | undefined;
}

/** A to Z, then A2 to Z2, and so on. */
function letterAt(index: number): string {
  const letter = LETTERS.charAt(index % LETTERS.length);
  const round = Math.floor(index / LETTERS.length);
  return round === 0 ? letter : `${letter}${round + 1}`;
}

function isClosed({ pipe }: Slot): boolean {
  return pipe.readers === 0 && pipe.writers === 0;
}

/** The start of a text. A mere slice would keep all of a long one in memory. */
export function excerptOf(text: string): string {
  return text.length > EXCERPT_LENGTH ? structuredClone(text.slice(0, EXCERPT_LENGTH)) : text;
}

/** Gives each new pipe the first letter that no open pipe has, and copies what is in them. */
export class PipeNames {
  private readonly slots: Slot[] = [];
  private readonly byPipe = new Map<Pipe | undefined, Slot>();
  private list: readonly PipeView[] | undefined = undefined;

  add(pipe: Pipe): void {
    const free = this.slots.findIndex(isClosed);
    const index = free < 0 ? this.slots.length : free;
    const slot = { letter: letterAt(index), pipe, view: undefined };
    this.byPipe.delete(this.slots[index]?.pipe);
    this.byPipe.set(pipe, slot);
    this.slots[index] = slot;
    this.list = undefined;
  }

  /** The pipe behind inotify is the kernel's own, and has no name. */
  find(pipe: Pipe | undefined): NamedPipe | undefined {
    return this.byPipe.get(pipe);
  }

  /** To be called when a pipe has been written, read or closed. */
  forget(pipe: Pipe | undefined): void {
    const slot = this.byPipe.get(pipe);
    if (slot) slot.view = undefined;
    this.list = undefined;
  }

  /** The open pipes, by letter. */
  views(): readonly PipeView[] {
    this.list ??= this.slots.filter((slot) => !isClosed(slot)).map((slot) => this.view(slot));
    return this.list;
  }

  private view(slot: Slot): PipeView {
    const { buffer, readers, writers } = slot.pipe;
    slot.view ??= {
      letter: slot.letter,
      bytes: new TextEncoder().encode(buffer).length,
      excerpt: excerptOf(buffer),
      hasWriter: writers > 0,
      hasReader: readers > 0,
    };
    return slot.view;
  }
}
