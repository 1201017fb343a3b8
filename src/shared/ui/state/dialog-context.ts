import type { ActionBinding } from "../../course/keys.ts";
import type { Engine } from "../../engine/engine.ts";
import type { ProgressTask } from "../../progress.ts";
import type { Cursor } from "../../replay/cursor.ts";
import type { FileStore, Saver } from "../../replay/saver.ts";
import type { Dialog } from "../dialogs/dialog.ts";
import type { View } from "./view.ts";

/** What the stepper needs of the real computer. The simulation itself never touches it. */
export interface Host {
  /** Every engine that can be chosen. */
  readonly engines: readonly Engine[];
  /** The programs that the lessons are about, which a saved file may name too. */
  readonly programs?: readonly Engine[];
  readonly files: FileStore;
  /** The keys that work on this host, if they are not the usual ones. */
  readonly bindings?: readonly ActionBinding[];
  /** Lets the user's editor change some text. A web page has no editor, and cannot quit. */
  readonly edit?: (text: string) => string;
  readonly quit?: () => void;
  /** The lesson that comes after this one in the course. */
  readonly nextLesson?: { readonly name: string; open(): void } | undefined;
}

/** What a dialog can do. */
export interface DialogContext extends View {
  readonly host: Host;
  readonly saver: Saver;
  show(dialog: Dialog | undefined): void;
  tell(message: string): void;
  /** Starts work that may take a while. `done` is not called if it is cancelled. */
  begin<Result>(work: ProgressTask<Result>, done: (result: Result) => void): void;
  /** Starts a move, and says `otherwise` if there is nowhere to go. */
  move(work: ProgressTask<Cursor | undefined>, otherwise?: string): void;
  zoomIn(engineIndex: number | undefined): void;
}
