/**
 * The one table of keys. The handler, the hint line, the help and docs/keys.md all come from it.
 */

export interface Binding<Action extends string = string> {
  readonly action: Action;
  readonly group: string;
  /** Keys for the action, and keys for its reverse. */
  readonly keys: readonly string[];
  readonly reverse?: readonly string[];
  readonly does: string;
  /** Its word on the hint line, if it is there. */
  readonly hint?: string;
}

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

function inGroup<const Action extends string>(
  group: string,
  bindings: readonly Omit<Binding<Action>, "group">[],
): Binding<Action>[] {
  return bindings.map((binding) => ({ ...binding, group }));
}

export const BINDINGS = [
  ...inGroup("Moving", [
    { action: "outline", keys: ["l"], reverse: ["L"], does: "next step of the loop", hint: "loop" },
    {
      action: "over",
      keys: ["n", "right"],
      reverse: ["N", "left"],
      does: "next statement",
      hint: "code",
    },
    { action: "into", keys: ["s"], reverse: ["S"], does: "step into calls" },
    { action: "out", keys: ["f"], reverse: ["F"], does: "finish this call" },
    { action: "wake", keys: ["w"], reverse: ["W"], does: "next wake-up", hint: "wake" },
    { action: "job", keys: ["r"], reverse: ["R"], does: "next run of a job" },
    {
      action: "disagreement",
      keys: ["d"],
      reverse: ["D"],
      does: "next disagreement",
      hint: "differ",
    },
    { action: "continue", keys: ["c"], reverse: ["C"], does: "next breakpoint" },
    { action: "go", keys: ["g"], does: "go to a time" },
    { action: "ends", keys: ["end"], reverse: ["home"], does: "the end, the start" },
    { action: "play", keys: ["space"], reverse: ["<"], does: "play or pause", hint: "play" },
    { action: "speed", keys: ["+", "="], reverse: ["-"], does: "faster, slower" },
    { action: "lesson", keys: ["enter"], reverse: ["backspace"], does: "the lesson's next stop" },
  ]),
  ...inGroup("Stopping", [
    { action: "break", keys: ["b"], does: "break at this source line" },
    { action: "breakLine", keys: ["B"], does: "break at a table line" },
    { action: "select", keys: ["down"], reverse: ["up"], does: "choose a source line" },
    { action: "forks", keys: ["k"], does: "follow forks, or not" },
  ]),
  ...inGroup("Looking", [
    { action: "zoom", keys: DIGITS, does: "zoom in on an engine", hint: "zoom" },
    { action: "all", keys: ["0", "escape"], does: "all engines; cancel" },
    {
      action: "focus",
      keys: ["j", "tab"],
      reverse: ["J", "shift-tab"],
      does: "focus the next engine",
    },
    { action: "tab", keys: ["t"], reverse: ["T"], does: "next tab", hint: "tab" },
    { action: "process", keys: ["p"], reverse: ["P"], does: "choose a process" },
    { action: "scroll", keys: ["pagedown"], reverse: ["pageup"], does: "scroll the tab" },
    { action: "maximise", keys: ["m"], does: "enlarge the tab" },
    { action: "timeline", keys: ["]"], reverse: ["["], does: "timeline in, out" },
    { action: "engines", keys: ["v"], does: "choose the engines" },
    { action: "why", keys: ["y"], does: "why did a line run?" },
  ]),
  ...inGroup("Acting", [
    { action: "intervene", keys: ["i"], does: "set the clock, stall…", hint: "act" },
    { action: "turn", keys: ["x"], does: "choose who runs next" },
    { action: "shell", keys: ["!"], does: "type a command" },
    { action: "edit", keys: ["e"], does: "edit a table" },
    { action: "undo", keys: ["u"], does: "undo" },
    { action: "save", keys: ["o"], does: "save as a scenario" },
    { action: "help", keys: ["?"], does: "help", hint: "help" },
    { action: "quit", keys: ["q"], does: "quit", hint: "quit" },
  ]),
];

export type KeyAction = (typeof BINDINGS)[number]["action"];

/** A binding whose action is one that the stepper has. */
export type ActionBinding = Binding<KeyAction>;

const LABELS: Readonly<Record<string, string>> = {
  right: "→",
  left: "←",
  up: "↑",
  down: "↓",
  home: "Home",
  end: "End",
  enter: "Enter",
  backspace: "Bksp",
  escape: "Esc",
  tab: "Tab",
  "shift-tab": "Shift-Tab",
  pagedown: "PgDn",
  pageup: "PgUp",
};

export function keysLabel(keys: readonly string[] = []): string {
  return keys === DIGITS ? "1-9" : keys.map((key) => LABELS[key] ?? key).join(" ");
}

export function findBinding(
  bindings: readonly ActionBinding[],
  key: string,
): { readonly action: KeyAction; readonly direction: 1 | -1 } | undefined {
  const binding = bindings.find(
    ({ keys, reverse }) => keys.includes(key) || reverse?.includes(key),
  );
  return binding && { action: binding.action, direction: binding.keys.includes(key) ? 1 : -1 };
}

/** A few words for one key, as in `previous wake-up`. */
export function whatKeyDoes(bindings: readonly ActionBinding[], key: string): string {
  const forward = bindings.find(({ keys }) => keys.includes(key));
  if (forward) return forward.does;
  const does = bindings.find(({ reverse }) => reverse?.includes(key))?.does ?? "";
  return does.startsWith("next ") ? does.replace("next", "previous") : "step back";
}

/** `Press n`, `press !` or `press Enter`. The `a` of `press a button` is no key. */
const KEY_PRESS = /\b[Pp]ress (Enter|[^\saA])(?!\w)/g;

/** The keys that some text tells its reader to press. */
export function keysPressedIn(text: string): string[] {
  return [...text.matchAll(KEY_PRESS)].flatMap(([, key]) => key ?? []);
}
