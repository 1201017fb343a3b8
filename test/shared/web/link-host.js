// Opens targets as a page's worker does, but with a fixed clock and zone.
import { readdirSync, readFileSync } from "node:fs";
import { engines } from "../../../src/index.ts";
import { startController } from "../../../src/shared/web/link/start-controller.ts";

const lessons = new Map(
  readdirSync("docs/lessons")
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => [file.slice(3, -5), readFileSync(`docs/lessons/${file}`, "utf8")]),
);

export const HOST = {
  engines,
  lessons,
  files: { identify: (path) => path, read: () => undefined, write() {} },
  now: () => Date.UTC(2024, 2, 1, 12) / 1000,
  own: [],
  programs: [],
  zoneName: () => "Europe/Berlin",
  notify() {},
};

export function settle(controller) {
  while (controller.busy) controller.work(Infinity);
  return controller;
}

export const open = (target, host = HOST) => settle(startController(target, host));
