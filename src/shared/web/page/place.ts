/**
 * Keeps the reader's place. The browser's history holds it for a reload and for Back. A lesson of
 * the site is also stored, so that it goes on from there when it is opened again.
 */
import { PLACE_KEY } from "../storage-keys.ts";
import { recall, remember } from "./storage.ts";

interface Place {
  /** What the page was opened on. If a teacher has changed that since, the place is of no use. */
  readonly origin: string;
  readonly fragment: string;
}

export class PlaceKeeper {
  constructor(
    private readonly origin: string,
    private readonly lesson: string | undefined,
  ) {}

  /** The fragment of a link to where the reader was. */
  get fragment(): string | undefined {
    const stored = this.lesson && recall(PLACE_KEY + this.lesson);
    const place: Place | undefined = history.state ?? (stored ? JSON.parse(stored) : undefined);
    return place?.origin === this.origin ? place.fragment : undefined;
  }

  keep(fragment: string): void {
    const place: Place = { origin: this.origin, fragment };
    history.replaceState(place, "");
    if (this.lesson) remember(PLACE_KEY + this.lesson, JSON.stringify(place));
  }

  forget(): void {
    history.replaceState(null, "");
    if (this.lesson) remember(PLACE_KEY + this.lesson, undefined);
  }
}
