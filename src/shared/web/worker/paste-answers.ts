/** `check`, `compare` and `why` for a pasted text, by the code that the commands use. */

import { type Comparison, compare } from "../../analysis/compare.ts";
import { type Answer, questionOf } from "../../analysis/why.ts";
import { lineage } from "../../debugger/source.ts";
import { labelOf } from "../../engine/label.ts";
import { InputError } from "../../errors.ts";
import { reportPage } from "../../formats/check-text.ts";
import { enginesAgree } from "../../formats/compare-summary.ts";
import { comparisonPage } from "../../formats/compare-text.ts";
import { tellNotices } from "../../formats/notices.ts";
import { Page } from "../../formats/page.ts";
import { addExplanation } from "../../formats/why.ts";
import { CHECK_HANDLING, type InputHandling } from "../../input/input.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { checkWithMending } from "../../lint/check.ts";
import { diagnose } from "../../lint/diagnose.ts";
import type { ProgressTask } from "../../progress.ts";
import { type StyledLine, span } from "../../text/styled-line.ts";
import { visible } from "../../text/visible.ts";
import { dayAndTime, formatDuration, plural } from "../../words.ts";
import { describeGivenAway } from "../link/given-away.ts";
import { wordedForPage } from "../link/page-wording.ts";
import {
  type LinkSurroundings,
  type ResolvedTarget,
  resolveTarget,
  settledInput,
} from "../link/resolve-target.ts";
import type { TextInput } from "../link/target.ts";
import type { WorkerSurroundings } from "./host.ts";
import type { StepperRequest } from "./messages.ts";
import { fromNow, inputOf, jobsIn, usualTime, withPossibleStart } from "./paste-input.ts";
import type {
  AnswerName,
  AnswerPart,
  Paste,
  PasteQuestion,
  PasteReport,
  PasteRequest,
} from "./paste-messages.ts";

/** Mends are reworded before they are wrapped, which could cut their advice in two. */
function withPageMends<Found extends Pick<Answer, "findings">>(found: Found): Found {
  const findings = found.findings.map((each) => ({ ...each, mend: wordedForPage(each.mend) }));
  return { ...found, findings };
}

function comparisonVerdict(comparison: Comparison): StyledLine {
  const { plan, engines, differences } = comparison;
  const from = dayAndTime(plan.zone.localtime(plan.start).tm_minutes);
  const period = span(` over ${formatDuration(plan.duration)} from ${from}, ${plan.zone.name}.`);
  if (!enginesAgree(comparison)) {
    const disagreements = differences.filter(({ kind }) => kind === "disagreement");
    const lines = new Set(disagreements.map(({ line }) => `${line.table} ${line.origin.line}`));
    return [
      span("The engines "),
      span(`disagree about ${plural(lines.size, "line")}`, "bad"),
      period,
    ];
  }
  if (differences.some(({ kind }) => kind === "trouble")) {
    return [span("Some runs "), span("meet trouble", "bad"), period];
  }
  if (engines.length === 1) return [span("No run "), span("meets trouble", "good"), period];
  return [span("The engines "), span("agree on every run", "good"), period];
}

/** The formats give their own advice in dim type. The user's text is not reworded. */
function withPageAdvice(spans: StyledLine): StyledLine {
  return spans.map((each) => (each.style === "dim" ? span(wordedForPage(each.text), "dim") : each));
}

type Reporter = (report: PasteReport) => void;

class PasteAnswers {
  readonly input: TextInput;
  private readonly engines: readonly string[] | undefined;

  constructor(
    private readonly request: PasteRequest,
    private readonly surroundings: LinkSurroundings,
    private readonly report: Reporter,
  ) {
    this.input = inputOf(request.paste.input, surroundings.notify);
    // Unless the user has chosen, a crontab is run by today's crons and by their ancestors. Older
    // ones would refuse many a sound table.
    const { engines } = surroundings;
    const lineages = engines.filter(({ current }) => current).flatMap(lineage);
    const wanted = engines.filter((engine) => lineages.includes(engine));
    const usual = this.input.kind === "crontab" ? wanted.map(({ name }) => name) : undefined;
    this.engines = request.paste.engines ?? usual;
  }

  *check(): ProgressTask<void> {
    const read = this.read(fromNow(this.input), CHECK_HANDLING);
    this.report({ kind: "jobs", jobs: jobsIn(read) });
    const options = { known: this.surroundings.engines, named: true, brief: true };
    const { report, onceMended } = yield* checkWithMending(read, read.engines, options);
    const checked = {
      name: this.input.name,
      isCrontab: read.isCrontab,
      command: undefined,
      areEnginesNamed: true,
      report: withPageMends(report),
      onceMended: onceMended && withPageMends(onceMended),
    };
    const page = yield* reportPage(checked, this.request.width);
    const [verdict = [], ...lines] = page.lines;
    this.report({ kind: "verdict", verdict: [span("This "), ...verdict] });
    this.answer("check", read, [{ lines }]);
  }

  *compare(): ProgressTask<void> {
    const read = this.read(withPossibleStart(this.input, this.surroundings), {});
    const run = { input: settledInput(read), engines: read.engines.map(({ name }) => name) };
    this.report({ kind: "run", run });
    const comparison = yield* compare(read.plan, read.engines);
    tellNotices(comparison.notices, read.engines, this.surroundings.notify);
    const { lines } = comparisonPage(undefined, comparison, this.request.width);
    this.report({ kind: "verdict", verdict: comparisonVerdict(comparison) });
    this.answer("compare", read, [{ lines }], run);
  }

  *why(typed: PasteQuestion): ProgressTask<void> {
    const input = fromNow(this.input);
    const at = typed.at?.trim() || usualTime(this.read(input, CHECK_HANDLING), typed);
    const read = this.read(input, { everyEngine: true, keepsArtifacts: true, askedTime: at });
    const { plan, engines, mending } = read;
    const question = questionOf(plan, { ...typed, at });
    const known = this.surroundings.engines;
    const explanation = yield* diagnose(plan, engines, question, known);
    const onceMended = mending && {
      ...mending,
      explanation: yield* diagnose(mending.plan, engines, question, known),
    };

    const moment = { ...typed, at: formatMinute(explanation.minute) };
    const settled = settledInput(read);
    const page = new Page(this.request.width);
    const parts: AnswerPart[] = [];
    const answers = explanation.answers.map(withPageMends);
    addExplanation(page, { ...explanation, answers }, onceMended, {
      folded: [],
      addStepper(group, raw): void {
        const stepped = raw ? { ...settled, options: { ...settled.options, raw } } : settled;
        // The stepper refuses a crontab that its engine does not read.
        const readers = group.filter(({ cause }) => !read.isCrontab || cause.kind !== "unread");
        const steps = readers.map(({ engine, label }) => {
          return { label, target: { input: stepped, engines: [engine], moment } };
        });
        parts.push({ lines: page.lines.splice(0), steps });
      },
    });
    this.answer("why", read, [...parts, { lines: page.lines }], { moment });
  }

  /** Every answer is for the engines that are ticked, whatever its command would choose. */
  private read(input: TextInput, handling: InputHandling): ResolvedTarget {
    const { surroundings } = this;
    const quietly = { ...surroundings, notify(): void {} };
    const engines =
      this.engines ?? resolveTarget({ input }, {}, quietly).engines.map(({ name }) => name);
    return resolveTarget({ input, engines }, handling, surroundings);
  }

  /** `fixed` is what the answer's link must hold to mean the same on another day. */
  private answer(
    name: AnswerName,
    { plan, engines }: ResolvedTarget,
    styled: readonly AnswerPart[],
    fixed: Partial<Paste> = {},
  ): void {
    const { input } = this;
    const parts = styled.map((part) => ({ ...part, lines: part.lines.map(withPageAdvice) }));
    const link = { input, engines: engines.map((engine) => engine.name), ...fixed };
    const givenAway = describeGivenAway("the link", input, plan.scenario);
    this.report({ kind: "answer", name, parts, link, givenAway });
  }
}

function finishReporting(task: ProgressTask<void>, report: Reporter): void {
  let reported = -1;
  for (const done of task) {
    const percent = Math.floor(done * 100);
    if (percent !== reported) report({ kind: "progress", done });
    reported = percent;
  }
}

export function answerPaste(
  request: PasteRequest,
  surroundings: WorkerSurroundings,
  report: Reporter,
): void {
  const tell = (kind: "notice" | "problem", message: string): void =>
    report({ kind, text: visible(wordedForPage(message)) });
  const notify = (message: string): void => tell("notice", message);
  const engines = surroundings.engines.map((engine) => {
    return { name: engine.name, label: labelOf(engine), isCurrent: engine.current === true };
  });
  const answers = new PasteAnswers(request, { ...surroundings, notify }, report);
  report({ kind: "choices", engines, isScenario: answers.input.kind === "scenario" });

  const question = request.paste.moment;
  const tasks = question ? [answers.why(question)] : [answers.check(), answers.compare()];
  try {
    for (const task of tasks) finishReporting(task, report);
    report({ kind: "finished" });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell("problem", error.message);
  }
}

export function servePaste(surroundings: WorkerSurroundings): void {
  addEventListener("message", ({ data }: MessageEvent<PasteRequest | StepperRequest>) => {
    if (data.kind === "paste") answerPaste(data, surroundings, (report) => postMessage(report));
  });
}
