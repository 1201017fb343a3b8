/** The work of `export`. */

import { questionOf } from "../../analysis/why.ts";
import { choiceOf } from "../../engine/label.ts";
import { InputError } from "../../errors.ts";
import { formatMinute } from "../../libc/strftime.ts";
import { elapsedAt } from "../../scenario/find-time.ts";
import type { Plan } from "../../scenario/plan.ts";
import { Html, html } from "../../text/markup.ts";
import type { Moment } from "../../ui/state/moment.ts";
import { describeGivenAway } from "../../web/link/given-away.ts";
import type { LinkTarget } from "../../web/link/target.ts";
import { type Bundle, stepperElements } from "../../web/site/bundle.ts";
import { ICON } from "../../web/site/frame.ts";
import type { Context } from "../context.ts";
import { loadInput } from "../input/load.ts";
import type { InputArguments, QuestionArguments } from "../options.ts";
import { notify } from "../output.ts";
import { packedForPage } from "../own-engine/load.ts";
import { readBundle } from "./package-files.ts";
import { portableInput } from "./targets.ts";
import { writeExport } from "./write.ts";

/** Forbids every request. The worker is started from text that is in the page. */
const POLICY = [
  "default-src 'none'",
  // Yoga, which lays the screen out, is WebAssembly.
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The `<` of `</script` and `<!--`, either of which would change where a script's element ends. */
const BREAKS_SCRIPT = /<(?=\/script|!--)/gi;

function singlePage(title: string, stepper: Html, bundle: Bundle): string {
  const script = new Html(bundle.script.replace(BREAKS_SCRIPT, "\\x3C"));
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Cronology</title>
${ICON}
<style>${new Html(bundle.style)}</style>
</head>
<body>
${stepper}
<pre id="licences" hidden>Cronology

${bundle.ownLicence}
${bundle.licences}</pre>
<script>${script}</script>
</body>
</html>
`;
  return page.markup;
}

/** Where the stepper opens. A moment that the run lacks is refused now, and not in the page. */
function checkedMoment(plan: Plan, { line, at, table }: QuestionArguments): Moment | undefined {
  if (line !== undefined) {
    // "Yesterday" would be another day by the time that the page is opened.
    const { minute } = questionOf(plan, { line, at, table });
    return { line, at: formatMinute(minute), table };
  }
  if (at === undefined) return undefined;
  elapsedAt(plan, at, -1);
  return { before: at };
}

export async function exportPage(
  context: Context,
  args: InputArguments & QuestionArguments,
  file: string,
): Promise<void> {
  if (file === "" || file === "-") throw new InputError("-o takes a file, such as lesson.html");

  const askedTime = args.line === undefined ? undefined : args.at;
  const input = await loadInput(context, args, { askedTime });
  const portable = portableInput(input, args);
  const target: LinkTarget = {
    input: portable,
    engines: input.engines.map(choiceOf),
    moment: checkedMoment(input.plan, args),
  };
  const programs = input.engines.flatMap((engine) => packedForPage(engine) ?? []);
  writeExport(
    file,
    singlePage(input.title, stepperElements(target, programs), readBundle(context)),
  );
  notify(`wrote ${file}`);
  notify(describeGivenAway(file, portable, input.plan.scenario, programs));
}
