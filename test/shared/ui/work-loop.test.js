import { expect, onTestFinished, test, vi } from "vitest";
import { WorkLoop } from "../../../src/shared/ui/state/work-loop.ts";
import { stepper } from "./stepper.js";

test("play keeps the speed that it names", async () => {
  const { controller } = stepper(
    { start: "2001-01-20T12:00:00", duration: "1h", crontabs: { root: "0 3 * * * job\n" } },
    ["v7"],
  );
  vi.useFakeTimers();
  const loop = new WorkLoop(controller);
  onTestFinished(() => {
    loop.stop();
    vi.useRealTimers();
  });
  controller.lookAhead = () => true;
  loop.press("space");
  await vi.advanceTimersByTimeAsync(2010);
  expect(controller.session.cursor.elapsed).toBe(120);
});
