import { ProgressBar } from "@inkjs/ui";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { KeyAction } from "../../course/keys.ts";
import { keysLabel, whatKeyDoes } from "../../course/keys.ts";
import { visible } from "../../text/visible.ts";
import type { ReachedStop, View } from "../state/view.ts";
import { LOOKS } from "./Line.tsx";

interface ProgressProps {
  /** How much is done, from 0 to 1. */
  readonly fraction: number;
  readonly width: number;
}

/** The words have a width of their own, so that the bar stays put as the number grows. */
const WORDS_WIDTH = "working: 100%  Esc cancels".length;

/** One row that shows how far a long move has got. */
export function Progress({ fraction, width }: ProgressProps): ReactElement {
  const percent = Math.floor(100 * Math.max(0, Math.min(1, fraction)));
  return (
    <Box width={width} height={1} flexShrink={0} paddingX={1} gap={1} overflow="hidden">
      <Box width={WORDS_WIDTH} flexShrink={0}>
        <Text {...LOOKS.accent}>{`working: ${percent}%  Esc cancels`}</Text>
      </Box>
      <ProgressBar value={percent} />
    </Box>
  );
}

interface Hint {
  readonly keys: string;
  readonly word: string;
  readonly isUrgent?: boolean;
}

const GAP = 2;
/** The words of the hints that are never left out. */
const ALWAYS_SHOWN = ["help", "quit"];

const PROGRAM_HINTS: Partial<Record<KeyAction, string>> = {
  into: "step",
  tab: "tab",
  turn: "who runs next",
  help: "help",
  quit: "quit",
};

function lessonHints({ stop, stops, nextLesson }: View): Hint[] {
  if (!stop) return [];
  if (stop.index === stops.length - 1) {
    return nextLesson
      ? [{ keys: "Enter", word: `next lesson: ${nextLesson}`, isUrgent: true }]
      : [];
  }
  const { asks, choices } = stop.page;
  const enter = { keys: "Enter", word: asks ? "answer" : "next", isUrgent: true };
  if (!asks || choices.length === 0) return [enter];
  return [{ keys: `a-${choices.at(-1)?.letter}`, word: "choose", isUrgent: true }, enter];
}

/** The keys that a lesson's page needs, for as long as the user keeps to it. */
function pageHints({ bindings }: View, { page, index }: ReachedStop): Hint[] {
  const asked = page.asks ? [] : page.keys;
  return [
    ...asked.map((key) => ({ keys: keysLabel([key]), word: whatKeyDoes(bindings, key) })),
    ...(index > 0 ? [{ keys: "Backspace", word: "back" }] : []),
    ...bindings.flatMap(({ keys, hint = "" }) =>
      ALWAYS_SHOWN.includes(hint) ? { keys: keysLabel(keys), word: hint } : [],
    ),
  ];
}

function keyHints({ bindings, session, stop }: View): Hint[] {
  return bindings.flatMap(({ action, group, keys, hint }) => {
    const word = session.isProgram ? PROGRAM_HINTS[action] : hint;
    if (action === "turn" && stop?.page.asks) return [];
    // Nothing moves forward while a question is open.
    if (!word || (group === "Moving" && stop?.page.asks)) return [];
    if (action !== "zoom") return { keys: keys[0] ?? "", word };
    return session.zoomed === undefined
      ? { keys: keysLabel(keys), word }
      : { keys: "0", word: "all" };
  });
}

function hintsWidth(hints: readonly Hint[]): number {
  return hints.reduce((sum, { keys, word }) => sum + `${keys} ${word}`.length + GAP, 0);
}

/** The keys that are worth naming now, the most useful first. */
export function hintsFor(view: View): Hint[] {
  const { stop, setup, session } = view;
  const isOnPage = stop?.cursor === session.cursor && setup === stop.page.setup;
  return [...lessonHints(view), ...(isOnPage ? pageHints(view, stop) : keyHints(view))];
}

interface FooterProps {
  readonly progress: number | undefined;
  readonly message: string | undefined;
  readonly hints: readonly Hint[];
  readonly width: number;
}

/** A long move's progress, or the last message, or else as many of the hints as fit. */
export function Footer({ progress, message, hints, width }: FooterProps): ReactElement {
  if (progress !== undefined) return <Progress fraction={progress} width={width} />;
  if (message) {
    return (
      <Box flexShrink={0} height={1} paddingLeft={1}>
        <Text bold color="cyan" wrap="truncate">
          {visible(message)}
        </Text>
      </Box>
    );
  }
  const shown = [...hints];
  while (hintsWidth(shown) > width) {
    const leastUseful = shown.findLastIndex(({ word }) => !ALWAYS_SHOWN.includes(word));
    shown.splice(leastUseful, 1);
  }
  return (
    <Box flexShrink={0} height={1} paddingLeft={1} gap={GAP}>
      {shown.map(({ keys, word, isUrgent = false }) => (
        <Text key={keys} color={isUrgent ? "cyan" : undefined}>
          <Text bold>{keys}</Text> <Text dimColor={!isUrgent}>{word}</Text>
        </Text>
      ))}
    </Box>
  );
}
