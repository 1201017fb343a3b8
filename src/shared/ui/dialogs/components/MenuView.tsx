import { Box } from "ink";
import type { ReactElement } from "react";
import { keysLabel } from "../../../course/keys.ts";
import { line, type StyledLine, span } from "../../../text/styled-line.ts";
import { Line, Lines } from "../../components/Line.tsx";
import type { Menu, MenuChoice, MenuCommand } from "../kinds/menu.ts";
import { Clipped, LeftOut } from "./Clipped.tsx";
import { Prose } from "./Prose.tsx";

const COMMAND_WIDTH = 25;
/** A long list leaves an introduction this many rows. */
const INTRODUCTION_ROWS = 3;

function choiceLine({ key = " ", label }: MenuChoice, isMarked: boolean): StyledLine {
  return [
    span(isMarked ? "▶ " : "  ", "accent"),
    span(`${key}  `, "strong"),
    span(label, isMarked ? "accent" : "plain"),
  ];
}

/** The choices round the marked one. */
function Choices({ menu, height }: { menu: Menu; height: number }): ReactElement {
  const { choices } = menu.description;
  if (choices.length === 0) return <Line spans={line("  (empty)", "dim")} />;
  const overflows = choices.length > height;
  const rows = overflows ? height - 1 : choices.length;
  const first = Math.max(0, Math.min(menu.index - Math.floor(rows / 3), choices.length - rows));
  const shown = choices.slice(first, first + rows);
  return (
    <>
      <Lines lines={shown.map((choice, row) => choiceLine(choice, first + row === menu.index))} />
      {overflows && <LeftOut above={first} below={choices.length - first - rows} />}
    </>
  );
}

function Commands({ commands }: { commands: readonly MenuCommand[] }): ReactElement {
  return (
    <Box flexWrap="wrap" flexShrink={0} marginBottom={1}>
      {commands.map(({ key, label }) => (
        <Box key={key} width={COMMAND_WIDTH}>
          <Line spans={[span(keysLabel([key]), "strong"), span(` ${label}`, "dim")]} />
        </Box>
      ))}
    </Box>
  );
}

interface MenuViewProps {
  readonly menu: Menu;
  readonly width: number;
  readonly height: number;
}

export function MenuView({ menu, width, height }: MenuViewProps): ReactElement {
  const { introduction, commands, choices } = menu.description;
  const commandsInRow = Math.floor(width / COMMAND_WIDTH);
  const commandRows = commands ? Math.ceil(commands.length / commandsInRow) + 1 : 0;
  const room = height - commandRows - (introduction ? 1 : 0);
  const introductionRows = introduction ? Math.max(INTRODUCTION_ROWS, room - choices.length) : 0;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {introduction && (
        <Box flexDirection="column" marginBottom={1}>
          <Clipped height={introductionRows}>
            <Prose text={introduction} />
          </Clipped>
        </Box>
      )}
      {commands && <Commands commands={commands} />}
      <Choices menu={menu} height={room - introductionRows} />
    </Box>
  );
}
