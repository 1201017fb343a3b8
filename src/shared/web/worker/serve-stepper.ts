/** The worker's side of one stepper. Any error but the user's own ends it, and the page says so. */
import { InputError } from "../../errors.ts";
import { finishQuickMove } from "../../ui/state/work-loop.ts";
import { decodeFragment, encodeFragment } from "../link/fragment.ts";
import { describeGivenAway } from "../link/given-away.ts";
import { wordedForPage } from "../link/page-wording.ts";
import { type OpenedController, startController, targetOf } from "../link/start-controller.ts";
import { pageHost, type WorkerSurroundings } from "./host.ts";
import {
  ENTER,
  type StepperReport,
  type StepperRequest,
  type Subject,
  type TerminalSize,
} from "./messages.ts";
import { RemoteTerminal } from "./remote-terminal.tsx";

function report(message: StepperReport): void {
  postMessage(message);
}

function reportProblem(kind: "cannot-open" | "cannot-link", error: unknown): void {
  if (error instanceof InputError) report({ kind, problem: error.message });
  else reportError(error);
}

function givenAwayBy({ input, session }: OpenedController): string {
  if ("text" in input) return describeGivenAway("the link", input, session.scenario);
  return session.intervened ? describeGivenAway("the link", undefined, session.scenario) : "";
}

async function reportPlace(controller: OpenedController): Promise<void> {
  try {
    report({ kind: "place", fragment: await encodeFragment(targetOf(controller)) });
  } catch (error) {
    // What is too large for a link cannot be kept either. The page then warns before it is left.
    if (!(error instanceof InputError)) reportError(error);
  }
}

class StepperServer {
  private controller: OpenedController | undefined = undefined;
  private terminal: RemoteTerminal | undefined = undefined;

  constructor(private readonly surroundings: WorkerSurroundings) {}

  async receive(request: StepperRequest): Promise<void> {
    switch (request.kind) {
      case "open":
        return this.open(request.subject, request.size, request.nextLesson).catch((error) =>
          reportProblem("cannot-open", error),
        );
      case "resize":
        return this.terminal?.resize(request.size);
      case "keys":
        return this.terminal?.type(request.text);
      case "turn-page":
        return this.turnPage(request.from);
      case "link":
        // A link may wait for a long move. The next request must not, since it may cancel that.
        this.link().catch((error) => reportProblem("cannot-link", error));
    }
  }

  private turnPage(from: number): void {
    const { terminal, controller } = this;
    if (!terminal?.isBehind && controller?.lesson.reached?.index === from) terminal?.type(ENTER);
  }

  private async open(subject: Subject, size: TerminalSize, nextLesson?: string): Promise<void> {
    const target = "target" in subject ? subject.target : await decodeFragment(subject.fragment);
    const { surroundings } = this;
    const controller = startController(target, {
      ...surroundings,
      ...pageHost(surroundings.engines, (name, text) => report({ kind: "download", name, text })),
      notify: (message) => report({ kind: "notice", text: wordedForPage(message) }),
      nextLesson: nextLesson
        ? { name: nextLesson, open: () => report({ kind: "next-lesson" }) }
        : undefined,
    });
    controller.isLessonApart = true;
    finishQuickMove(controller);
    this.controller = controller;
    this.terminal = new RemoteTerminal(controller, size, report, () => reportPlace(controller));
    this.terminal.run().catch(reportError);
  }

  private async link(): Promise<void> {
    if (!this.controller) return;
    await this.terminal?.catchUp();
    const givenAway = givenAwayBy(this.controller);
    report({ kind: "link", fragment: await encodeFragment(targetOf(this.controller)), givenAway });
  }
}

/** Requests are taken in turn, so keys that are typed while the stepper opens wait for it. */
export function serveStepper(surroundings: WorkerSurroundings): void {
  const server = new StepperServer(surroundings);
  let finished = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<StepperRequest>) => {
    finished = finished.then(() => server.receive(data)).catch(reportError);
  });
}
