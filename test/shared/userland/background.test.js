import { expect, test } from "vitest";
import { outcomeIn } from "./outcome.js";

test("a shell collects a background command while it waits for another, and keeps its status", () => {
  const line = "(sleep 2; exit 3) & sleep 10; kill -0 $! || echo gone; wait $!; echo $?";
  expect(outcomeIn("/bin/sh", line).stdout).toBe("gone\n3\n");
});
