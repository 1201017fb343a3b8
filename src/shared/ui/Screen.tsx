import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { visible } from "../text/visible.ts";
import { formatDuration } from "../words.ts";
import { Footer, hintsFor } from "./components/Footer.tsx";
import { LessonBox, lessonHeight } from "./components/LessonBox.tsx";
import { LOOKS } from "./components/Line.tsx";
import { Stage } from "./components/Stage.tsx";
import { DialogView } from "./dialogs/components/DialogView.tsx";
import { SMALLEST } from "./smallest.ts";
import { EngineAtCursor } from "./state/engine-at-cursor.ts";
import { SPEEDS, type View } from "./state/view.ts";

interface HeaderProps {
  readonly title: string;
  readonly isUnsaved: boolean;
  /** The engine that has the focus. */
  readonly focused: EngineAtCursor;
  readonly playing: View["playing"];
  readonly speed: number;
}

/** The title, and the focused machine's clock. */
function Header({ title, isUnsaved, focused, playing, speed }: HeaderProps): ReactElement {
  const movement = `${playing > 0 ? "playing" : "rewinding"} ${SPEEDS[speed]?.label}`;
  return (
    <Box flexShrink={0} height={1} paddingX={1} gap={2}>
      <Box flexGrow={1}>
        <Text bold wrap="truncate">
          {visible(title)}
          {isUnsaved && " *"}
        </Text>
      </Box>
      <Box flexShrink={0} gap={2}>
        <Text bold>{focused.clock}</Text>
        <Text>+{formatDuration(focused.elapsed)}</Text>
        {playing === 0 ? (
          <Text {...LOOKS.dim}>paused</Text>
        ) : (
          <Text {...LOOKS.good}>{movement}</Text>
        )}
      </Box>
    </Box>
  );
}

/** However long a lesson's text is, the panels keep this many rows. */
const FEWEST_STAGE_ROWS = 8;

interface ScreenProps {
  readonly view: View;
  readonly width: number;
  readonly height: number;
}

/** All that is under the header. An open dialog takes the whole of it. */
function Body({ view, width, height }: ScreenProps): ReactElement {
  const { dialog, message, progress, session, stops } = view;
  const stop = view.isLessonApart ? undefined : view.stop;
  if (dialog) return <DialogView dialog={dialog} message={message} width={width} height={height} />;
  const lessonRows = stop ? Math.min(lessonHeight(stop, width), height - 1 - FEWEST_STAGE_ROWS) : 0;
  return (
    <>
      <Stage view={view} width={width} height={height - lessonRows - 1} />
      {stop && (
        <LessonBox
          stop={stop}
          pageCount={stops.length}
          hasStrayed={stop.cursor !== session.cursor}
          width={width}
          height={lessonRows}
        />
      )}
      <Footer progress={progress} message={message} hints={hintsFor(view)} width={width} />
    </>
  );
}

/** The stepper's whole screen, as a function of the view and the terminal's size. */
export function Screen({ view, width, height }: ScreenProps): ReactElement {
  if (width < SMALLEST.width || height < SMALLEST.height) {
    return (
      <Box width={width} height={height} overflow="hidden">
        <Text>
          Cronology needs {SMALLEST.width}x{SMALLEST.height}, and this terminal is {width}x{height}.
          Make it larger, or quit with q and use --plain.
        </Text>
      </Box>
    );
  }
  return (
    <Box flexDirection="column" width={width} height={height}>
      <Header
        title={view.title}
        isUnsaved={view.session.unsaved}
        focused={new EngineAtCursor(view.session, view.focus)}
        playing={view.playing}
        speed={view.speed}
      />
      <Body view={view} width={width} height={height - 1} />
    </Box>
  );
}
