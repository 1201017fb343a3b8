import type { PasteReport, PasteRequest } from "../worker/paste-messages.ts";
import { startWorker } from "./start-worker.ts";

/** Answers one request at a time, away from the page. */
export class PasteWorker {
  private worker: Worker | undefined = undefined;
  private isBusy = false;

  constructor(private readonly receive: (report: PasteReport) => void) {}

  ask(request: PasteRequest): void {
    this.abandon();
    this.isBusy = true;
    try {
      this.worker ??= this.start();
      this.worker.postMessage(request);
    } catch (error) {
      this.fail(String(error));
    }
  }

  /** A busy worker reads no messages, so the only way to stop its work is to end it. */
  abandon(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private start(): Worker {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<PasteReport>) => {
      if (worker !== this.worker) return;
      if (data.kind === "finished" || data.kind === "problem") this.isBusy = false;
      this.receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "this page is not allowed to start a Web Worker");
    };
    return worker;
  }

  private fail(reason: string): void {
    this.abandon();
    this.receive({ kind: "problem", text: `The simulation has stopped: ${reason}` });
  }
}
