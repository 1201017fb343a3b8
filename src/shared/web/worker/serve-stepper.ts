/** The worker's side of one stepper. Any error but the user's own ends it, and the page says so. */
import { pagesOf } from "../../course/lesson.ts";
import type { Engine } from "../../engine/engine.ts";
import { InputError } from "../../errors.ts";
import { Session } from "../../replay/session.ts";
import { planScenario } from "../../scenario/plan.ts";
import { readScenario } from "../../scenario/revise.ts";
import { Controller } from "../../ui/controller.ts";
import { decodeFragment } from "../link/fragment.ts";
import { pageHost } from "./host.ts";
import type { StepperReport, StepperRequest, Subject, TerminalSize } from "./messages.ts";
import { RemoteTerminal } from "./remote-terminal.tsx";

function report(message: StepperReport): void {
  postMessage(message);
}

function reportProblem(kind: "cannot-open" | "cannot-link", error: unknown): void {
  if (error instanceof InputError) report({ kind, problem: error.message });
  else reportError(error);
}

class StepperServer {
  private terminal: RemoteTerminal | undefined = undefined;

  constructor(private readonly engines: readonly Engine[]) {}

  async receive(request: StepperRequest): Promise<void> {
    switch (request.kind) {
      case "open":
        return this.open(request.subject, request.size).catch((error) =>
          reportProblem("cannot-open", error),
        );
      case "resize":
        return this.terminal?.resize(request.size);
      case "keys":
        return this.terminal?.type(request.text);
      case "link":
        return this.link().catch((error) => reportProblem("cannot-link", error));
    }
  }

  private async open(subject: Subject, size: TerminalSize): Promise<void> {
    const opening = "opening" in subject ? subject.opening : await decodeFragment(subject.fragment);
    const host = pageHost(this.engines, (name, text) => report({ kind: "download", name, text }));
    if (!("text" in opening.input)) throw new InputError("this page has no lessons");
    const plan = planScenario(readScenario(opening.input.name, opening.input.text));
    const session = new Session(plan, this.engines.slice(0, 4));
    const controller = new Controller(
      session,
      opening.input.name,
      pagesOf(plan, session.engines),
      host,
    );
    controller.turnPage(1);
    this.terminal = new RemoteTerminal(controller, size, report);
    this.terminal.run().catch(reportError);
  }

  private async link(): Promise<void> {
    throw new InputError("this page makes no links");
  }
}

/** Requests are taken in turn, so keys that are typed while the stepper opens wait for it. */
export function serveStepper(engines: readonly Engine[]): void {
  const server = new StepperServer(engines);
  let finished = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<StepperRequest>) => {
    finished = finished.then(() => server.receive(data)).catch(reportError);
  });
}
