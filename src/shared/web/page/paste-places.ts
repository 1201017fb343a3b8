/** The reader's place on the paste page, as the browser stores it and as a link holds it. */
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { decodeFragment, encodeFragment } from "../link/fragment.ts";
import { type LinkTarget, targetSchema } from "../link/target.ts";
import { CRONTAB_KEY } from "../storage-keys.ts";
import type { Paste } from "../worker/paste-messages.ts";
import { recall, remember } from "./storage.ts";

export interface PastePlace {
  readonly tab: string;
  readonly paste: Paste;
}

const storedSchema = v.object({ tab: v.string(), paste: targetSchema });
/** A link's fragment is a tab's name, a dot, and then a fragment like the stepper's. */
const LINK = /^#([a-z]+)\.(.*)$/;

function placeOf(tab: string, { input, ...rest }: LinkTarget): PastePlace {
  if ("lesson" in input) throw new InputError("this link is to a lesson, and not to a crontab");
  return { tab, paste: { ...rest, input } };
}

/** What is stored may be missing or damaged. */
export function storedPlace(): PastePlace | undefined {
  try {
    const { tab, paste } = v.parse(storedSchema, JSON.parse(recall(CRONTAB_KEY) ?? ""));
    return placeOf(tab, paste);
  } catch {
    return undefined;
  }
}

/** Replaces what is stored, or only removes it. Says whether a place is now stored. */
export function storePlace(place: PastePlace | undefined): boolean {
  // If the new table is too large to store, the old one must not come back in its place.
  remember(CRONTAB_KEY, undefined);
  if (place) remember(CRONTAB_KEY, JSON.stringify(place));
  return recall(CRONTAB_KEY) !== undefined;
}

export async function linkTo({ tab, paste }: PastePlace): Promise<string> {
  return new URL(`#${tab}.${await encodeFragment(paste)}`, location.href).href;
}

/** The place that the page's address names, if any. Throws an InputError if the link is faulty. */
export async function linkedPlace(): Promise<PastePlace | undefined> {
  const [, tab, fragment = ""] = LINK.exec(location.hash) ?? [];
  return tab === undefined ? undefined : placeOf(tab, await decodeFragment(fragment));
}
