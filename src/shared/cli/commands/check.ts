import { InputError } from "../../errors.ts";
import type { CheckedInput } from "../../formats/check-text.ts";
import { commandLine, optionWords } from "../../formats/command-line.ts";
import { jsonDocument } from "../../formats/json.ts";
import { CHECK_HANDLING, type Input } from "../../input/input.ts";
import { checkWithMending } from "../../lint/check.ts";
import { reportJson } from "../../lint/report-json.ts";
import { inTurn, type ProgressTask } from "../../progress.ts";
import type { Context } from "../context.ts";
import { EXIT_STATUS } from "../exit.ts";
import { inputName } from "../files.ts";
import { loadInput } from "../input/load.ts";
import { formatOption, INPUT_OPTIONS, type InputArguments, OPTIONAL_INPUT } from "../options.ts";
import { notify, outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
import { defineSubcommand } from "../subcommand.ts";
import { usageError, withOptions } from "../usage.ts";
import { withProgress } from "../with-progress.ts";

const USAGE = "check <input..>";

/** An input that could not be checked, and why not. */
interface UnreadInput {
  readonly name: string;
  readonly error: string;
}

/** yargs leaves the inputs after the first in `_`, as it does those that follow `--`. */
function inputNames(args: { input: string | undefined; _?: (string | number)[] }): string[] {
  const [_commandName, ...others] = (args._ ?? []).map(String);
  return args.input === undefined ? others : [args.input, ...others];
}

interface CheckArguments extends InputArguments {
  readonly format?: string | undefined;
}

/** An input that has been read, with the arguments that name it. */
interface LoadedInput {
  readonly args: CheckArguments;
  readonly input: Input;
}

/** Any error that is not the input's fault is thrown again. */
function asUnread(name: string, error: unknown): UnreadInput {
  if (!(error instanceof InputError)) throw error;
  return { name, error: error.message };
}

async function tryLoading(
  context: Context,
  args: CheckArguments,
): Promise<LoadedInput | UnreadInput> {
  try {
    return { args, input: await loadInput(context, args, CHECK_HANDLING) };
  } catch (error) {
    return asUnread(args.input, error);
  }
}

function* checkInput(context: Context, { args, input }: LoadedInput): ProgressTask<CheckedInput> {
  const named = input.engineList !== undefined;
  const options = { known: context.engines, named, brief: args.format !== "json" };
  const { report, onceMended } = yield* checkWithMending(input, input.engines, options);
  // Naming the engines changes what counts as an error, so -e is repeated only if it was given.
  const words = [...input.sourceWords, ...input.timeWords, ...optionWords("-e", input.engineList)];
  return {
    name: inputName(args.input),
    isCrontab: input.isCrontab,
    command: commandLine("check", ...words),
    areEnginesNamed: named,
    report,
    onceMended,
  };
}

function* tryChecking(
  context: Context,
  loaded: LoadedInput | UnreadInput,
): ProgressTask<CheckedInput | UnreadInput> {
  if ("error" in loaded) return loaded;
  try {
    return yield* checkInput(context, loaded);
  } catch (error) {
    return asUnread(loaded.args.input, error);
  }
}

function hasError({ report }: CheckedInput): boolean {
  return report.findings.some(({ severity }) => severity === "error");
}

/** One input gives its result alone. Several give a list, in which each names its file. */
function resultsJson(results: readonly (CheckedInput | UnreadInput)[]): unknown {
  const [only] = results;
  if (results.length === 1 && only && "report" in only) {
    return reportJson(only.report, only.onceMended);
  }
  return results.map((result) =>
    "report" in result
      ? { file: result.name, ...reportJson(result.report, result.onceMended) }
      : { file: result.name, error: result.error },
  );
}

async function printPages(checked: readonly CheckedInput[]): Promise<void> {
  const { reportPage } = await import("../../formats/check-text.ts");
  for (const [index, input] of checked.entries()) {
    if (index > 0) await write("\n");
    await printPage(withProgress(reportPage(input, outputWidth())));
  }
}

export const checkCommand = defineSubcommand({
  command: "check [input]",
  describe: "Find what is wrong with one or more crontabs",
  builder: (parser) =>
    withOptions(parser.strict(false).strictOptions(), {
      ...INPUT_OPTIONS,
      input: OPTIONAL_INPUT,
      format: formatOption("text", "json"),
    })
      .usage(`$0 ${USAGE}\n\nFind what is wrong with one or more crontabs`)
      .example("$0 check /etc/cron.d/*", "Exits with 1 if a job would not work"),

  async handler(args, context) {
    const names = inputNames(args);
    if (names.length === 0) throw usageError("name a crontab or a scenario", USAGE);

    const loaded: (LoadedInput | UnreadInput)[] = [];
    for (const input of names) loaded.push(await tryLoading(context, { ...args, input }));
    const results = withProgress(inTurn(loaded, (each) => tryChecking(context, each)));
    const checked = results.filter((result) => "report" in result);
    // A bad option gives every input the same complaint.
    const complaints = new Set(
      results.flatMap((result) => ("error" in result ? result.error : [])),
    );
    for (const complaint of complaints) notify(complaint);

    // The status is settled before anything is printed, since the reader may leave at any time.
    if (checked.some(hasError)) process.exitCode = EXIT_STATUS.faultFound;
    else if (complaints.size > 0) process.exitCode = EXIT_STATUS.badInput;

    if (names.length === 1 && checked.length === 0) return;
    if (args.format === "json") await write(jsonDocument(resultsJson(results)));
    else await printPages(checked);
  },
});
