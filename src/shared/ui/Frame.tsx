import { Box, Transform } from "ink";
import type { ReactElement } from "react";
import { paint } from "./text.ts";
import type { Pane, Screen } from "./view.ts";

/**
 * Ink remembers the size of every distinct text for ever, which in ten minutes of play is a great
 * deal of text. So each pane is laid out as constant blanks, and its real lines are put in by a
 * transform, which Ink does not remember.
 */
function PaneView({ pane, color }: { readonly pane: Pane; readonly color: boolean }): ReactElement {
  return (
    <Box width={pane.width} height={pane.lines.length} flexShrink={0}>
      <Transform transform={(_blank, row) => paint(pane.lines[row] ?? [], color)}>
        {pane.lines.map(() => " ").join("\n")}
      </Transform>
    </Box>
  );
}

/** A screen's bands from top to bottom, and each band's panes from left to right. */
export function Frame({
  screen,
  color,
}: {
  readonly screen: Screen;
  readonly color: boolean;
}): ReactElement {
  return (
    <Box flexDirection="column">
      {screen.map((band, row) => (
        <Box key={row} flexShrink={0}>
          {band.map((pane, column) => (
            <PaneView key={column} pane={pane} color={color} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
