/** Who did what: a column for each process, with time going down. */
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { strftime } from "../../libc/strftime.ts";
import type { Life } from "../../replay/life-events.ts";
import { line, type StyledLine, span } from "../../text/styled-line.ts";
import { visible } from "../../text/visible.ts";
import { Line, Lines } from "../components/Line.tsx";
import { pageOfStory, type Story, type StoryPage, storyAt } from "./lifelines/page.ts";
import {
  drawFoot,
  drawRow,
  PITCH,
  pitchFor,
  type SpacedColumns,
  STROKES,
} from "./lifelines/picture.ts";
import type { LifelineRow } from "./lifelines/rows.ts";
import { States } from "./lifelines/states.ts";
import type { Panel, PanelPlace, PanelProps } from "./panel.ts";

/** A row of headings, and a last row for the present. */
const EXTRA_ROWS = 2;
const TALLEST = 60;
const MARGIN = "↑999 more  ".length;
/** The columns that are kept for words, after the last line. */
const WORDS_WIDTH = { least: 18, fair: 23 };

/** The time of each row that is in a new second. An earlier day is given by its date. */
function timesOf(rows: readonly LifelineRow[], today: string): string[] {
  let shownDay: string | undefined;
  return rows.map(({ events: [{ elapsed, clock, zone }] }, index) => {
    if (elapsed === rows[index - 1]?.events[0].elapsed) return "";
    const tm = zone.localtime(clock);
    const day = strftime("%F", tm);
    const isNewDay = day !== (shownDay ?? today);
    shownDay = day;
    return strftime(isNewDay ? "%a %R" : "%T", tm);
  });
}

interface HeadingsProps {
  readonly spaced: SpacedColumns;
  nameOf(life: Life): string;
}

/** A column is headed by its first process. A later one is named where it is born. */
function Headings({ spaced, nameOf }: HeadingsProps): ReactElement {
  const lives = spaced.columns.flatMap((column) => column[0]?.life ?? []);
  return (
    <Box flexShrink={0} height={1}>
      {lives.map((life, index) => (
        <Box
          key={life.born}
          paddingRight={1}
          {...(index < lives.length - 1 && { width: spaced.pitch, flexShrink: 0 })}
        >
          <Text bold wrap="truncate">
            {life.pid} {visible(nameOf(life))}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

/** The left margin: how much is above the page, the time of each row, and how much is below. */
function marginOf(story: Story, { from, until }: StoryPage, today: string): string[] {
  const later = story.rows.length - until;
  let above = "";
  if (from > 0) above = story.isPartial ? "↑ earlier" : `↑${from} more`;
  else if (story.isPartial) above = "not kept";
  const times = timesOf(story.rows.slice(from, until), today);
  return [above, ...times, later > 0 ? `↓${later} more` : "now"];
}

/** Draws the page that the panel has room for. */
function drawPage(story: Story, props: PanelProps) {
  const width = props.width - MARGIN;
  const most = Math.max(2, 1 + Math.floor((width - WORDS_WIDTH.least) / PITCH.least));
  const fair = Math.max(2, 1 + Math.floor((width - WORDS_WIDTH.fair) / PITCH.fair));
  const page = pageOfStory(story, -props.view.scroll, {
    height: Math.max(1, Math.min(story.rowsWanted, props.height - EXTRA_ROWS)),
    most,
    fair,
  });
  const rows = story.rows.slice(page.from, page.until);
  const spaced = { columns: page.columns, pitch: pitchFor(rows, page.columns, width) };

  const states = new States();
  for (const row of story.rows.slice(0, page.from)) states.pass(row);
  const picture: StyledLine[] = [];
  for (const [index, row] of rows.entries()) {
    picture.push(drawRow(row, index, spaced, states));
    states.pass(row);
  }
  const foot = drawFoot(rows.length, spaced, states);
  return { page, spaced, states, picture, foot };
}

function Lifelines(props: PanelProps): ReactElement {
  const story = storyAt(props);
  if (story.rows.length === 0) return <Text dimColor> No process has done anything lately.</Text>;

  const { page, spaced, states, picture, foot } = drawPage(story, props);
  const isLatest = page.until === story.rows.length;
  function nameOf(life: Life): string {
    const now = story.present.find((each) => each.life === life)?.name;
    const then = states.nameOf(life);
    return (isLatest ? (now ?? then) : (then ?? now)) ?? "";
  }

  const { snapshot, position, elapsed } = props.atCursor;
  const today = strftime("%F", position.second.zone.localtime(snapshot.epoch + elapsed));
  const margin = marginOf(story, page, today).map((text) => text.padStart(MARGIN - 1));
  const idle = page.leftOut > 0 ? `  ${page.leftOut} more, idle` : "";
  return (
    <Box flexShrink={0}>
      <Box width={MARGIN} flexShrink={0}>
        <Text dimColor>{margin.join("\n")}</Text>
      </Box>
      <Box flexDirection="column" width={props.width - MARGIN}>
        <Headings spaced={spaced} nameOf={nameOf} />
        <Lines lines={picture} />
        <Line spans={[...foot, span(idle, "dim")]} />
      </Box>
    </Box>
  );
}

function rows(place: PanelPlace): number {
  return Math.min(TALLEST, storyAt(place).rowsWanted + EXTRA_ROWS);
}

function caption(props: PanelProps): StyledLine | undefined {
  const story = storyAt(props);
  if (story.rows.length === 0) return undefined;
  const { picture, foot } = drawPage(story, props);
  const spans = [...picture.flat(), ...foot];
  const drawn = Object.entries(STROKES).filter(([, stroke]) =>
    spans.some(({ text, style }) => style === stroke.style && text.includes(stroke.text)),
  );
  const legend = drawn.map(([state, { text }]) => `${text} ${state}`);
  return line(["time runs down", ...legend].join("   "), "dim");
}

export const lifelinesPanel: Panel = {
  scope: "engine",
  narrowest: 60,
  title: () => "who did what",
  caption,
  rows,
  Component: Lifelines,
};
