import { ProgressBar } from "@inkjs/ui";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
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
