/** Saving a session: which name to offer, when to ask first, and what to say afterwards. */
import { reviewLesson } from "../course/review.ts";
import type { Engine } from "../engine/engine.ts";
import type { ProgressTask } from "../progress.ts";
import { toUnixText } from "../scenario/file.ts";
import { readScenario, sameData } from "../scenario/revise.ts";
import type { Scenario } from "../scenario/types.ts";
import { cutShort, plural } from "../words.ts";
import { LOST_BYTE, type SavedText, type ScenarioText, savedText } from "./saved-text.ts";
import type { Session } from "./session.ts";

const LINES_QUOTED = 5;
const LONGEST_QUOTE = 70;
/** The keys that --zone, --start and --for override. */
const OPTION_KEYS = ["zone", "start", "duration"] as const;

function quote(line: string): string {
  return `  ${cutShort(line, LONGEST_QUOTE)}`;
}

/** Counts the lines that only the old text has, and quotes the first few. */
function describeLostLines(oldText: string, newText: string): string {
  const kept = new Set(toUnixText(newText).split("\n"));
  const lines = toUnixText(oldText).split("\n");
  const lost = lines.filter((line) => line.trim() !== "" && !kept.has(line));
  if (lost.length === 0) return "It has no line that the new text lacks.";
  const quoted = lost.slice(0, LINES_QUOTED).map(quote);
  if (lost.length > LINES_QUOTED) quoted.push("  …");
  return [`It will lose ${plural(lost.length, "line")}:`, ...quoted].join("\n");
}

/** Whether options on the command line have replaced any value that a file gave. */
function optionsReplaceValues(written: Scenario, saved: Scenario): boolean {
  return OPTION_KEYS.some((key) => key in written && !sameData(written[key], saved[key]));
}

/** Where files are kept. A failure is an InputError. */
export interface FileStore {
  /** A name that is the same for every path that leads to one file. */
  identify(path: string): string;
  /** Undefined if there is no such file. */
  read(path: string): string | undefined;
  /** Replaces the whole file, or else leaves it as it was. */
  write(path: string, text: string): void;
}

/** The scenario file that a session began with. */
export interface OpenedFile extends ScenarioText {
  /** False for a lesson that ships with the program. */
  readonly isUsersOwn: boolean;
}

/** A file that is ready to be written. */
export interface PendingSave extends SavedText {
  readonly path: string;
  /** If there is one, the user must agree before the file is written. */
  readonly warning: string | undefined;
}

const DEFAULT_NAME = "scenario.yaml";

export class Saver {
  /** The name to offer: that of the last save, or else of the user's own scenario. */
  suggestedName = DEFAULT_NAME;
  /** What each file that was opened or saved should still hold, by its identity. */
  private readonly knownTexts = new Map<string, string>();

  constructor(
    private readonly session: Session,
    private readonly builtIn: readonly Engine[],
    private readonly files: FileStore,
    private readonly opened: OpenedFile | undefined,
  ) {
    if (!opened?.isUsersOwn) return;
    this.suggestedName = opened.path;
    this.knownTexts.set(files.identify(opened.path), opened.text);
  }

  /** Makes the text, and writes nothing. Throws an InputError if it cannot be saved. */
  prepare(path: string): PendingSave {
    const saved = savedText(this.session, this.builtIn, path, this.opened);
    return { ...saved, path, warning: this.warningFor(path, saved) };
  }

  write({ path, text }: PendingSave): void {
    this.files.write(path, text);
    this.knownTexts.set(this.files.identify(path), text);
    this.suggestedName = path;
    this.session.markSaved();
  }

  /** Tests any lesson, and gives what the user should know of the saved file, as paragraphs. */
  *review({ plan, omissions }: PendingSave): ProgressTask<string[]> {
    if (!this.opened) return [...omissions];
    const before = readScenario(this.opened.path, this.opened.text);
    return [
      ...omissions,
      ...(yield* reviewLesson(before, plan, [...this.builtIn, ...this.session.engines])),
    ];
  }

  private warningFor(path: string, saved: SavedText): string | undefined {
    const present = this.files.read(path);
    if (present === undefined) return undefined;
    const reason = this.reasonToAsk(path, present, saved);
    return reason && `${reason} ${describeLostLines(present, saved.text)}`;
  }

  private reasonToAsk(path: string, present: string, { plan }: SavedText): string | undefined {
    const known = this.knownTexts.get(this.files.identify(path));
    if (known === undefined && present === this.opened?.text && present.includes(LOST_BYTE)) {
      return `It has a byte that is not UTF-8, which will be replaced by ${LOST_BYTE}.`;
    }
    if (known === undefined) return "It is not the scenario that you opened.";
    if (known !== present) return "It has changed on disk since you opened or saved it.";
    if (optionsReplaceValues(readScenario(path, present), plan.scenario)) {
      return "The options that you gave will replace its own values.";
    }
    return undefined;
  }
}
