import { InputError } from "../../../errors.ts";
import { afterKey, isCharacter } from "../../typing.ts";

export interface PromptDescription {
  readonly title: string;
  readonly help: string;
  /** Text that is offered at first. Typing replaces it, and Backspace edits it. */
  readonly suggestion?: string;
  /** If this throws an InputError, the prompt shows it, and the text stays to be mended. */
  accept(text: string): void;
  cancel(): void;
}

/** Asks for one line. */
export class Prompt {
  readonly kind = "prompt";
  readonly hint = "Enter to accept   Ctrl-U to clear   Esc back";
  text: string;
  problem = "";
  private isUntouched = true;

  constructor(readonly description: PromptDescription) {
    this.text = description.suggestion ?? "";
  }

  press(key: string): void {
    if (key === "escape") return this.description.cancel();
    if (key === "enter") return this.submit();
    const replacesSuggestion = this.isUntouched && isCharacter(key);
    this.text = afterKey(replacesSuggestion ? "" : this.text, key);
    this.isUntouched = false;
  }

  private submit(): void {
    try {
      this.description.accept(this.text.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.problem;
    }
  }
}
