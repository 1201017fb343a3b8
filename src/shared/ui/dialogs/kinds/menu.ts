export interface MenuChoice {
  readonly label: string;
  /** The key that chooses it at once. */
  readonly key?: string | undefined;
  choose(): void;
}

/** A key that acts on the menu as a whole, or on the choice at `index`. */
export interface MenuCommand {
  readonly key: string;
  readonly label: string;
  run(index: number): void;
}

export interface MenuDescription {
  readonly title: string;
  readonly introduction?: string;
  readonly hint?: string;
  readonly choices: readonly MenuChoice[];
  readonly commands?: readonly MenuCommand[];
  /** The choice that is marked at first. */
  readonly start?: number;
  cancel(): void;
}

const MOVES = new Map([
  ["down", 1],
  ["tab", 1],
  ["up", -1],
  ["pagedown", 10],
  ["pageup", -10],
]);

/** Gives the first nine choices their numbers as keys. */
export function numbered(choices: readonly MenuChoice[]): MenuChoice[] {
  return choices.map((choice, index) => ({
    ...choice,
    key: index < 9 ? String(index + 1) : undefined,
  }));
}

/** A list to choose from. */
export class Menu {
  readonly kind = "menu";
  readonly hint: string;
  /** The choice that Enter takes. */
  index = 0;

  constructor(readonly description: MenuDescription) {
    this.hint = description.hint ?? "↑ ↓ and Enter, or a key, to choose   Esc back";
    this.moveTo(description.start ?? 0);
  }

  press(key: string): void {
    const { choices, commands = [], cancel } = this.description;
    const move = MOVES.get(key);
    const command = commands.find((each) => each.key === key);
    const choice = key === "enter" ? choices[this.index] : choices.find((each) => each.key === key);
    if (move) this.moveTo(this.index + move);
    else if (command) command.run(this.index);
    else if (choice) choice.choose();
    else if (key === "escape" || key === "q") cancel();
  }

  private moveTo(index: number): void {
    this.index = Math.max(0, Math.min(this.description.choices.length - 1, index));
  }
}
