import { Box } from "ink";
import type { ReactElement } from "react";
import { PanelView } from "./components/PanelView.tsx";
import { PANELS } from "./panels/index.ts";
import type { View } from "./view.ts";

interface ScreenProps {
  readonly view: View;
  readonly width: number;
  readonly height: number;
  /** An open dialog, which takes the place of the panels. It has `height - 1` rows. */
  readonly dialog?: ReactElement | undefined;
}

/** The stepper's whole screen, as a function of the view and the terminal's size. */
export function Screen({ view, width, height, dialog }: ScreenProps): ReactElement {
  return (
    <Box flexDirection="column" width={width} height={height}>
      <Box height={1} />
      {dialog ?? (
        <PanelView
          view={view}
          panel={PANELS[view.tab]}
          engine={view.focus}
          width={width}
          height={height - 2}
        />
      )}
    </Box>
  );
}
