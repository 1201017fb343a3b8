/** The stepper, brought to one moment and left there so that it can be drawn. */
import type { LessonPage } from "../../course/lesson.ts";
import { PANEL_NAMES } from "../../course/panels.ts";
import type { PanelRows, Staging } from "../../course/staging.ts";
import { statementsNamed, stepNames } from "../../debugger/steps.ts";
import { InputError, unknown } from "../../errors.ts";
import { finish } from "../../progress.ts";
import { Breakpoints } from "../../replay/breakpoints.ts";
import { findSnapshot, placed } from "../../replay/cursor.ts";
import type { Session } from "../../replay/session.ts";
import { formatDuration } from "../../words.ts";
import { Controller } from "../controller.ts";
import type { Host } from "../dialog-context.ts";

/** No key is pressed for a picture, so nothing is saved or edited. */
const NO_HOST: Host = {
  engines: [],
  files: { identify: (path) => path, read: () => undefined, write() {} },
  edit: (text) => text,
  quit() {},
};

export class Still extends Controller {
  /** If set, these panels are shown and no others. */
  onlyPanels: PanelRows | undefined = undefined;
  /** If set, this takes the place of the stop's own `about`. */
  onlyAbout: readonly string[] | undefined = undefined;

  constructor(session: Session, title: string, pages: readonly LessonPage[]) {
    super(session, title, pages, NO_HOST);
    if (session.engines.length === 1) this.zoomIn(0);
    this.settle();
  }

  override get staging(): Staging | undefined {
    const own = super.staging;
    const rows = this.onlyPanels;
    if (!rows) return own;
    const hidden = PANEL_NAMES.filter((name) => !rows.flat().includes(name));
    return { tab: undefined, about: [], window: undefined, ...own, rows, hidden };
  }

  override get about(): readonly string[] {
    return this.onlyAbout ?? super.about;
  }

  /** Turns the lesson's pages as far as this one, counted from 0. */
  showPage(index: number): void {
    const reached = this.stop?.index ?? -1;
    for (let next = reached + 1; next <= index; next++) {
      this.turnPage(1);
      this.settle();
    }
  }

  /** Goes to the end of an elapsed second, when everything that happens in it has happened. */
  showSecond(elapsed: number): void {
    const { session } = this;
    session.cursor = placed(session.everyEngine, finish(session.goTo(elapsed)), () => undefined);
    this.settle();
  }

  /** Zooms in on the first engine that has this step, where it next comes to it from `from` on. */
  showStep(name: string, from: number): void {
    const { session } = this;
    const index = session.engines.findIndex((each) => statementsNamed(each, name).length > 0);
    const engine = session.engines[index];
    if (!engine) throw new InputError(unknown("step", name, session.engines.flatMap(stepNames)));

    const statements = statementsNamed(engine, name);
    const breakpoints = new Breakpoints();
    for (const statement of statements) breakpoints.toggle(statement);
    const elapsed = finish(breakpoints.search(session.plan, engine, from - 1, 1, session.duration));
    if (elapsed === undefined) {
      const period = `between +${formatDuration(from)} and the end of the run`;
      throw new InputError(`${engine.name} does not come to the step "${name}" ${period}`);
    }
    this.showSecond(elapsed);
    session.cursor = placed([index], session.cursor, (at) => findSnapshot(at, statements));
    this.zoomIn(index);
  }

  private settle(): void {
    while (this.busy) this.work(Infinity);
    // The controller keeps for its last line what a command must report as an error.
    if (this.message !== undefined) throw new InputError(this.message);
  }
}
