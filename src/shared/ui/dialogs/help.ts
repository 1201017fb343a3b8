import { type Binding, keysLabel } from "../../course/keys.ts";
import { grouped } from "../../grouped.ts";
import { line, span } from "../../text/styled-line.ts";
import type { DialogContext } from "../state/dialog-context.ts";
import type { Section } from "./dialog.ts";
import { TextPage } from "./kinds/page.ts";

/** A binding's first key and the first of its reverse, or a range of keys such as 1-9. */
function keysOf({ keys, reverse = [] }: Binding): string {
  if (keys.length > 2) return keysLabel(keys);
  return keysLabel([...keys.slice(0, 1), ...reverse.slice(0, 1)]);
}

function columnOf(groups: readonly (readonly [Binding, ...Binding[]])[]): Section[] {
  const keysWidth = Math.max(...groups.flat().map((binding) => keysOf(binding).length));
  return groups.map((bindings) => ({
    heading: line(bindings[0].group, "accent"),
    lines: bindings.map((binding) => [
      span(keysOf(binding).padEnd(keysWidth + 1), "strong"),
      span(binding.does),
    ]),
  }));
}

export function showHelp(context: DialogContext): void {
  const groups = grouped<Binding>(context.bindings, ({ group }) => group);
  const half = Math.ceil(groups.length / 2);
  const page = new TextPage({
    title: "Keys",
    hint: "A pair's second key goes the other way. → and ← are n and N. Esc closes",
    columns: [columnOf(groups.slice(0, half)), columnOf(groups.slice(half))],
    close: () => context.show(undefined),
  });
  context.show(page);
}
