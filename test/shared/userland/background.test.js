import { expect, test } from "vitest";
import { outcomeIn } from "./outcome.js";

test("a shell collects a background command while it waits for another, and keeps its status", () => {
  const line = "(sleep 2; exit 3) & sleep 10; kill -0 $! || echo gone; wait $!; echo $?";
  expect(outcomeIn("/bin/sh", line).stdout).toBe("gone\n3\n");
});

test("`wait PID` collects the other background commands too, and may be repeated", () => {
  const line = "sleep 1 & a=$!; (sleep 5; exit 3) & wait $!; kill -0 $a || wait $!; echo $?";
  expect(outcomeIn("/bin/sh", line).stdout).toBe("3\n");
});

test("`wait` for a process that is not a child returns at once", () => {
  const line = "sleep 20 & wait 1; echo $?; kill -0 $! && echo running";
  expect(outcomeIn("/bin/sh", line).stdout).toBe("127\nrunning\n");
});

test.each([
  ["/bin/sh", "3\n"],
  ["/bin/bash", "127\n"],
])("under %s, `wait PID` after a bare `wait` gives %j", (shell, status) => {
  expect(outcomeIn(shell, "(sleep 1; exit 3) & wait; wait $!; echo $?").stdout).toBe(status);
});
