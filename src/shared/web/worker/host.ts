/** What a web page can do for the stepper. It has no editor, and nothing to quit to. */
import { posix } from "node:path";
import { type ActionBinding, BINDINGS } from "../../course/keys.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import type { FileStore } from "../../replay/saver.ts";
import type { Host } from "../../ui/state/dialog-context.ts";
import type { LinkSurroundings } from "../link/resolve-target.ts";

/** Tab is how a user moves about a page, so only j changes the focus. */
const PAGE_BINDINGS = BINDINGS.flatMap((binding): ActionBinding[] => {
  if (binding.action === "quit") return [];
  if (binding.action === "focus") return [{ ...binding, keys: ["j"], reverse: ["J"] }];
  return [binding];
});

/** What a worker knows of where it runs. Each request adds its own way to give notices. */
export type WorkerSurroundings = Omit<LinkSurroundings, "notify">;

type Download = (name: string, text: string) => void;

/** A download overwrites nothing, so no file seems to exist. */
function downloads(download: Download): FileStore {
  return {
    identify: (path) => path,
    read: () => undefined,
    write(path, text) {
      const name = posix.basename(path);
      if (name === "") throw new InputError("give the file a name");
      download(name, text);
    },
  };
}

export function pageHost(engines: readonly Engine[], download: Download): Host {
  return { engines, files: downloads(download), bindings: PAGE_BINDINGS };
}
