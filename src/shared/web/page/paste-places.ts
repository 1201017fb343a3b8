/** The reader's place on the paste page, as the browser stores it and as a link holds it. */
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { decodeFragment, encodeFragment } from "../link/fragment.ts";
import { type LinkTarget, targetSchema } from "../link/target.ts";
import type { Paste } from "../worker/paste-messages.ts";

export interface PastePlace {
  readonly tab: string;
  readonly paste: Paste;
}

export const STORAGE_KEY = "cronology-crontab";
const storedSchema = v.object({ tab: v.string(), paste: targetSchema });
/** A link's fragment is a tab's name, a dot, and then a fragment like the stepper's. */
const LINK = /^#([a-z]+)\.(.*)$/;

function placeOf(tab: string, { input, ...rest }: LinkTarget): PastePlace {
  if ("lesson" in input) throw new InputError("this link is to a lesson, and not to a crontab");
  return { tab, paste: { ...rest, input } };
}

/** A browser may refuse its storage, and what is stored may be damaged. */
export function storedPlace(): PastePlace | undefined {
  try {
    const { tab, paste } = v.parse(storedSchema, JSON.parse(localStorage[STORAGE_KEY]));
    return placeOf(tab, paste);
  } catch {
    return undefined;
  }
}

/** Replaces what is stored, or only removes it. Says whether the browser allowed that. */
export function storePlace(place: PastePlace | undefined): boolean {
  try {
    // If the new table is too large to store, the old one must not come back in its place.
    localStorage.removeItem(STORAGE_KEY);
    if (place) localStorage.setItem(STORAGE_KEY, JSON.stringify(place));
    return true;
  } catch {
    return false;
  }
}

export async function linkTo({ tab, paste }: PastePlace): Promise<string> {
  return new URL(`#${tab}.${await encodeFragment(paste)}`, location.href).href;
}

/** The place that the page's address names, if any. Throws an InputError if the link is faulty. */
export async function linkedPlace(): Promise<PastePlace | undefined> {
  const [, tab, fragment = ""] = LINK.exec(location.hash) ?? [];
  return tab === undefined ? undefined : placeOf(tab, await decodeFragment(fragment));
}
