/**
 * A user's table, for people who do not know the syntax. Changes are a draft until they are
 * installed.
 */
import { InputError } from "../../errors.ts";
import type { Intervention } from "../../replay/session.ts";
import { mended } from "../../scenario/editor-artifacts.ts";
import { isAssignment, isComment } from "../../scenario/table-text.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { readTime } from "../../userland/at/time.ts";
import { shellQuote } from "../../userland/quote.ts";
import type { DialogContext } from "../dialog-context.ts";
import { Facts } from "../facts.ts";

import { around, clip, line, type StyledLine, span } from "../text.ts";
import { menu, prompt } from "./basic.ts";
import type { Dialog } from "./dialog.ts";
import { act } from "./intervene.ts";
import { jobForm } from "./job-form.ts";

const PRESETS: Readonly<Record<string, string>> = {
  "Each minute": "* * * * *",
  "Each hour": "0 * * * *",
  "Each day": "0 3 * * *",
  "Each week": "0 3 * * 0",
  "At boot": "@reboot",
  "Field by field": "* * * * *",
};

const TEMPLATES: Readonly<Record<string, string>> = {
  backup: "30 2 * * * flock -n /tmp/backup.lock sleep 600 && echo backed up",
  "clean-up": "0 4 * * 0 rm -f /tmp/*.old",
  report: "0 9 * * 1-5 ls -l /tmp | mail -s report root",
};

const ATRUN = "0,5,10,15,20,25,30,35,40,45,50,55 * * * * /usr/libexec/atrun";

/** A user's table as it is on the disk now: on the focused machine, or failing that on another. */
function linesOf(context: DialogContext, user: string): string[] {
  const { session } = context;
  const pw = session.plan.accounts.find(({ pw_name }) => pw_name === user);
  const texts = [context.focus, ...session.engines.keys()].flatMap((engineIndex) => {
    const { engine, snapshot } = new Facts(session, engineIndex);
    const path =
      pw && (engine.variants?.[session.plan.scenario.variant ?? ""] ?? engine).layout.userTable(pw);
    return snapshot.files.find((file) => file.path === path)?.text ?? [];
  });
  return texts[0] ? texts[0].replace(/\n$/, "").split("\n") : [];
}

const install = (user: string, lines: readonly string[]): Intervention => ({
  install: { user, text: lines.map((each) => `${each}\n`).join("") },
});

class TableEditor implements Dialog {
  readonly hint = "↑ ↓ choose a line   Esc close";
  private lines: string[];
  private readonly original: string;
  private index = 0;

  constructor(
    private readonly context: DialogContext,
    private readonly user: string,
  ) {
    this.lines = linesOf(context, user);
    this.original = this.lines.join("\n");
  }

  get title(): string {
    return `The table of ${this.user}${this.changed ? ", not yet installed" : ""}`;
  }

  body(width: number, height: number): StyledLine[] {
    const keys = (...pairs: string[]): StyledLine =>
      pairs.flatMap((pair) => [
        span(pair.slice(0, pair.indexOf(" ")), "strong"),
        span(`${pair.slice(pair.indexOf(" "))}   `, "dim"),
      ]);
    const rows = this.lines.map((text, index) =>
      clip(
        [
          span(index === this.index ? "▶ " : "  ", "accent"),
          span(text, index === this.index ? "accent" : "plain"),
        ],
        width,
      ),
    );
    return [
      keys("a add a job", "t from a template", "o one-off job", "u another user"),
      keys("Enter change", "x delete", "s keep as template", "E $EDITOR", "i install"),
      [],
      ...(rows.length > 0 ? around(rows, this.index, height - 3) : [line("  (empty)", "dim")]),
    ];
  }

  press(key: string): void {
    const actions: Record<string, () => unknown> = {
      down: () => this.select(this.index + 1),
      up: () => this.select(this.index - 1),
      a: () => this.offer("Add a job", PRESETS),
      t: () =>
        this.offer("Start from a template", { ...TEMPLATES, ...this.context.session.templates }),
      o: () => this.askOneOff(),
      u: () => this.leave(() => this.askUser()),
      enter: () => this.change(),
      x: () => this.replace(this.lines.toSpliced(this.index, 1)),
      s: () => this.keepTemplate(),
      E: () =>
        this.replace(
          mended(this.context.host.edit(`${this.lines.join("\n")}\n`))
            .replace(/\n$/, "")
            .split("\n"),
        ),
      i: () => act(this.context, [install(this.user, this.lines)]),
      escape: () => this.leave(() => this.context.show(undefined)),
    };
    if (Object.hasOwn(actions, key)) actions[key]?.();
  }

  private get changed(): boolean {
    return this.lines.join("\n") !== this.original;
  }

  private readonly back = (): void => this.context.show(this);

  private select(index: number): void {
    this.index = Math.max(0, Math.min(this.lines.length - 1, index));
  }

  private replace(lines: string[], index: number = this.index): void {
    this.lines = lines;
    this.select(index);
    this.back();
  }

  private offer(title: string, starts: Readonly<Record<string, string>>): void {
    const add = (text: string): void => this.replace([...this.lines, text], this.lines.length);
    const choices = Object.entries(starts).map(([name, text]) => ({
      label: `${name.padEnd(16)}${text}`,
      choose: () =>
        this.context.show(
          jobForm(this.context, this.user, text, name === "Field by field", add, this.back),
        ),
    }));
    this.context.show(menu(title, choices, this.back));
  }

  private change(): void {
    const text = this.lines[this.index];
    if (text === undefined) return this.offer("Add a job", PRESETS);
    const accept = (changed: string): void => this.replace(this.lines.with(this.index, changed));
    const isJob = !isComment(text) && !isAssignment(text);
    this.context.show(
      isJob
        ? jobForm(this.context, this.user, text, true, accept, this.back)
        : prompt("Change the line", "A variable or a comment.", text, accept, this.back),
    );
  }

  private keepTemplate(): void {
    const { session } = this.context;
    const text = this.lines[this.index];
    const keep = (name: string): void => {
      if (!/^[\w -]+$/.test(name) || name in Object.prototype || name === "prototype")
        throw new InputError("use a name of letters, digits, spaces and dashes");
      session.templates = { ...session.templates, [name]: text ?? "" };
      this.back();
    };
    if (text !== undefined)
      this.context.show(
        prompt(
          "Keep as a template",
          "Its name. Templates are saved with the scenario.",
          "",
          keep,
          this.back,
        ),
      );
  }

  /** `at` only leaves a file, so root's table is given a line for `atrun` if it has none. */
  private askOneOff(): void {
    const { context, user } = this;
    const submit = (when: string, command: string): void => {
      if (command === "") throw new InputError("type a command, or press Esc");
      const root = user === "root" ? this.lines : linesOf(context, "root");
      const lacksAtrun = !root.some((text) => text.includes("atrun"));
      const tables = [
        ...(this.changed && !(user === "root" && lacksAtrun) ? [install(user, this.lines)] : []),
        ...(lacksAtrun ? [install("root", [...root, ATRUN])] : []),
      ];
      act(context, [
        ...tables,
        { run: { user, command: `at ${shellQuote(when)}`, stdin: `${command}\n` } },
      ]);
    };
    const askCommand = (when: string): void => {
      const simulation = new Simulation(
        context.session.plan,
        new Facts(context.session, context.focus).engine,
        { events: [] },
      );
      if (readTime(simulation.detachedOs(), when.toLowerCase()) === undefined)
        throw new InputError("at takes a time such as 14:30, 2pm tomorrow or now + 5 minutes");
      context.show(
        prompt(
          "A one-off job",
          `The command to run at ${when}.`,
          "",
          (command) => submit(when, command),
          this.back,
        ),
      );
    };
    context.show(
      prompt(
        "A one-off job",
        "When: 14:30, 2pm tomorrow, or now + 5 minutes. It starts when cron next runs " +
          "atrun after that.",
        "now + 5 minutes",
        askCommand,
        this.back,
      ),
    );
  }

  private askUser(): void {
    const choices = this.context.session.plan.accounts.map(({ pw_name }) => ({
      label: pw_name,
      choose: () => editTable(this.context, pw_name),
    }));
    this.context.show(menu("Whose table?", choices, this.back));
  }

  private leave(next: () => void): void {
    if (!this.changed) return next();
    const choices = [
      { key: "i", label: "Install it", choose: () => this.press("i") },
      { key: "d", label: "Discard the changes", choose: next },
    ];
    this.context.show(menu("The table has changed", choices, this.back));
  }
}

export function editTable(
  context: DialogContext,
  user: string = context.session.plan.crontabs[0]?.pw.pw_name ?? "root",
): void {
  context.show(new TableEditor(context, user));
}
