import { diffArrays } from "diff";
import { type Declared, declarationsOf } from "../debugger/source.ts";
import { findEngine } from "../engine/choose.ts";
import type { Engine } from "../engine/engine.ts";
import { InputError, unknown } from "../errors.ts";
import { listingOf } from "../ui/listing.ts";
import { line, paint, paragraphs, type StyledLine } from "../ui/text.ts";
import type { Command } from "./context.ts";
import { write } from "./output.ts";
import { Page } from "./page.ts";
import { openKeyboard, openTerminal } from "./tty.ts";

const nameOf = ({ definition }: Declared): string => definition.name;
const placeOf = ({ module, definition }: Declared): string => `${module.file}:${definition.line}`;
const textOf = ({ module, definition }: Declared): string[] =>
  module.listing.lines.slice(definition.commentLine - 1, definition.lastLine);

/** What one engine has that another has not, declaration by declaration. */
function difference(old: Engine, young: Engine): Page {
  const [before, after] = [declarationsOf(old), declarationsOf(young)];
  const only = (these: Declared[], those: Declared[]): Declared[] =>
    these.filter((each) => !those.some(({ definition }) => definition === each.definition));
  const [gone, come] = [only(before, after), only(after, before)];
  const page = new Page().add([line(`--- ${old.name}`, "bad"), line(`+++ ${young.name}`, "good")]);
  for (const [index, declared] of come.entries()) {
    const opening = declared.module.listing.comments.find((comment) => comment.line === 1);
    if (declared.module !== come[index - 1]?.module)
      page.heading(declared.module.file).add(paragraphs(opening?.text ?? "", page.width));
    const former = gone.find((each) => nameOf(each) === nameOf(declared));
    const changes = diffArrays(former ? textOf(former) : [], textOf(declared));
    const marked = changes.flatMap(({ added, removed, value }) =>
      value.map(
        (text): StyledLine =>
          line(
            `${added ? "+" : removed ? "-" : " "}${text}`,
            added ? "good" : removed ? "bad" : "plain",
          ),
      ),
    );
    page.add([
      [],
      line(
        `@@ ${nameOf(declared)}: ${former ? placeOf(former) : "new"} -> ${placeOf(declared)}`,
        "name",
      ),
      ...marked,
    ]);
  }
  const dropped = gone.filter(
    (each) => each.definition.isFunction && !come.some((other) => nameOf(other) === nameOf(each)),
  );
  if (dropped.length > 0)
    page.heading(`No longer used from ${old.name}`).say(dropped.map(nameOf).join(", "));
  return page;
}

export const source: Command = async (context, options) => {
  const engine = findEngine(context.engines, options.name ?? "");
  if (options.diff) {
    const [old, young] = options.function
      ? [engine, findEngine(context.engines, options.function)]
      : [engine.parent, engine];
    if (!old)
      throw new InputError(
        `${engine.name} has no parent: name two engines, as in "cronology source --diff vixie openbsd"`,
      );
    return difference(old, young).print();
  }

  const all = declarationsOf(engine);
  const wanted =
    options.function === undefined ? all : all.filter((each) => nameOf(each) === options.function);
  if (wanted.length === 0)
    throw new InputError(
      unknown(
        "function",
        options.function ?? "",
        all.filter(({ definition }) => definition.isFunction).map(nameOf),
      ),
    );
  const keyboard = process.stdout.isTTY && !options.plain ? openKeyboard() : undefined;
  if (!keyboard) {
    const rows = listingOf(wanted, 108).map((row) => `${paint(row.line, false)}\n`);
    return write(rows.join(""));
  }
  const { Browser } = await import("../ui/browser.ts");
  const browser = new Browser(engine.name, all, wanted[0], () => process.exit(0));
  const redraw = (): void => terminal.draw(browser.draw(terminal.width, terminal.height));
  let scheduled: NodeJS.Immediate | undefined;
  const terminal = await openTerminal(keyboard, {
    redraw,
    key(key) {
      browser.press(key);
      clearImmediate(scheduled);
      scheduled = setImmediate(redraw);
    },
  });
  redraw();
  return undefined;
};
