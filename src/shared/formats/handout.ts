/** A lesson in Markdown: each stop with its picture, then the answers, and then the real runs. */
import { keysPressedIn } from "../course/keys.ts";
import { type LessonPage, stopPagesOf } from "../course/lesson.ts";
import { type Start, startsOf } from "../course/starts.ts";
import { grouped } from "../grouped.ts";
import type { Input } from "../input/input.ts";
import { formatScenario } from "../scenario/file.ts";
import type { Illustration } from "../ui/picture/illustrations.ts";
import { clockTime, formatDuration } from "../words.ts";
import { commandLine } from "./command-line.ts";
import { codeBlock, markdownDocument, markdownTable, prose } from "./markdown.ts";

const STARTS_SHOWN = 8;

const PAGE_BREAK = '<div style="break-after: page"></div>';
/** The next stop would give away the answer to a question, so it begins a new page. */
const PAUSE = [
  "*Write down your prediction, and check it under Answers before you read on.*",
  PAGE_BREAK,
];

/** The blanks after a word that ends a sentence. */
const BETWEEN_SENTENCES = /(?<=\S[.?!]) +/;

interface IllustratedPage extends LessonPage, Illustration {}

/** Paper has no keys, so a sentence that tells the reader to press one is left out. */
function withoutKeyPresses(paragraph: string): string {
  const sentences = paragraph.split(BETWEEN_SENTENCES);
  return sentences.filter((sentence) => keysPressedIn(sentence).length === 0).join(" ");
}

function paragraphsOf(text: string): string[] {
  return text
    .split("\n")
    .map(withoutKeyPresses)
    .filter((paragraph) => paragraph.trim() !== "")
    .map((paragraph) => prose(paragraph.trim()));
}

function momentOf({ clock, elapsed }: IllustratedPage): string {
  return `${prose(clock)} (+${formatDuration(elapsed)})`;
}

/** Code that an earlier page has printed is not printed again. */
function picturesOf({ picture, code }: IllustratedPage, printed: Set<string>): string[] {
  const blocks = [codeBlock(picture, "text")];
  if (code === undefined || printed.has(code)) return blocks;
  printed.add(code);
  return [...blocks, codeBlock(code, "text")];
}

/** As on the screen, the last paragraph of the page is the question. It is printed whole. */
function questionOf({ text, choices }: LessonPage, number: number): string[] {
  const paragraphs = text.split("\n");
  const question = prose(paragraphs.pop()?.trim() ?? "");
  const narration = paragraphsOf(paragraphs.join("\n"));
  const blocks = [...narration, `> **Question ${number}.** ${question}`];
  const items = choices.map((choice) => `- ${choice.letter}\\) ${prose(choice.text)}`);
  if (items.length > 0) blocks.push(items.join("\n"));
  return [...blocks, ...PAUSE];
}

function answerOf(page: IllustratedPage, number: number): string[] {
  const correct = page.choices.find(({ isCorrect }) => isCorrect);
  const verdict = correct ? [`**${correct.letter}) ${prose(correct.text)}**`] : [];
  return [`### Answer ${number}: ${momentOf(page)}`, ...verdict, ...paragraphsOf(page.text)];
}

function lessonSections(
  lessonPages: readonly LessonPage[],
  illustrations: readonly Illustration[],
): string[] {
  const pages = lessonPages.flatMap((page, index) => {
    const illustration = illustrations[index];
    return illustration ? { ...page, ...illustration } : [];
  });
  const printed = new Set<string>();
  const lesson: string[] = [];
  const answerPages: IllustratedPage[] = [];
  for (const [index, stop] of stopPagesOf(pages).entries()) {
    const page = pages[stop.first];
    if (!page) continue;
    lesson.push(`### Stop ${index + 1}: ${momentOf(page)}`, ...picturesOf(page, printed));
    const answerPage = stop.answer === undefined ? undefined : pages[stop.answer];
    if (answerPage) {
      answerPages.push(answerPage);
      lesson.push(...questionOf(page, answerPages.length));
    } else {
      lesson.push(...paragraphsOf(page.text));
    }
  }
  if (lesson.length === 0) return [];
  if (answerPages.length === 0) return ["## The lesson", ...lesson];

  if (lesson.at(-1) !== PAGE_BREAK) lesson.push(PAGE_BREAK);
  const answers = answerPages.flatMap((page, index) => [
    ...answerOf(page, index + 1),
    ...picturesOf(page, printed),
  ]);
  return ["## The lesson", ...lesson, "## Answers", ...answers];
}

function listTimes(starts: readonly Start[]): string {
  const times = starts.slice(0, STARTS_SHOWN).map(({ wall }) => clockTime(wall));
  if (starts.length > STARTS_SHOWN) times.push(`… (${starts.length} in all)`);
  return times.join(", ");
}

function runsSection({ plan, engines }: Input): string[] {
  const rows = engines.flatMap((engine) => {
    const perCommand = grouped(startsOf(plan, engine), ({ command }) => command);
    return perCommand.map((starts) => [
      prose(engine.name),
      prose(starts[0].command),
      listTimes(starts),
    ]);
  });
  if (rows.length === 0) return [];
  return ["## What ran", markdownTable(["Engine", "Command", "Started at"], rows, "left")];
}

/** There is one illustration for each of the lesson's pages. */
export function handout(input: Input, illustrations: readonly Illustration[]): string {
  const { lesson: _lesson, title: _title, ...scenario } = input.plan.scenario;
  return markdownDocument([
    `# ${prose(input.title)}`,
    "Follow along with:",
    codeBlock(commandLine("learn", ...input.sourceWords), "sh"),
    "## The scenario",
    codeBlock(formatScenario(scenario), "yaml"),
    ...lessonSections(input.stops, illustrations),
    ...runsSection(input),
  ]);
}
