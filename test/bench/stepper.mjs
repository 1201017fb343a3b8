import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { MAIN } from "../terminal/session.mjs";
import { here, mb, median, ms, node, table, times } from "./measure.mjs";

/** The most that a key should take, as a multiple of a bare Ink frame. */
const GOAL = 2;
const FRAME_END = "\u001b[?2026l";
const SELECTIONS = ["v7,sysv,vixie,openbsd", "heap,freebsd,debian,cronie"];

/**
 * Starts a program in a 160x48 pseudo-terminal. `type` gives the milliseconds until a frame that
 * holds `wanted` is whole.
 */
async function start(args) {
  const began = performance.now();
  const { CI: _, ...env } = process.env;
  const child = spawn(process.execPath, args, {
    cols: 160,
    rows: 48,
    env: { ...env, TERM: "xterm-256color", NODE_ENV: "production" },
  });
  const frame = (wanted = "") =>
    new Promise((resolve) => {
      let seen = "";
      const listener = child.onData((data) => {
        seen += data;
        const wantedAt = seen.indexOf(wanted);
        if (wantedAt < 0 || !seen.includes(FRAME_END, wantedAt)) return;
        listener.dispose();
        resolve(performance.now());
      });
    });
  const first = (await frame()) - began;
  await pause(1000);
  async function type(keys, wanted) {
    const sent = performance.now();
    child.write(keys);
    const taken = (await frame(wanted)) - sent;
    await pause(40);
    return taken;
  }
  async function repeat(key) {
    const all = [];
    while (all.length < 40) all.push(await type(key));
    return median(all);
  }
  return { child, first, type, repeat };
}

export async function stepper() {
  const bare = node(["-e", ""], 9).ms;
  const ink = await start([here("bare-ink.mjs")]);
  const inkFrame = await ink.repeat("x");
  ink.child.kill();
  const row = table(
    `The stepper at 160x48, on the year's table. A bare Ink frame takes ${ms(inkFrame)}`,
    ...[
      "Engines",
      "First frame, over bare Node",
      "`n`",
      "`N`",
      "`w`",
      `Slowest key, to bare Ink (goal: ${GOAL}×)`,
      "Jump to day 7",
      "Back to day 6",
    ],
  );
  for (const engines of SELECTIONS) {
    const sittings = [];
    for (let count = 0; count < 3; count++) {
      const ui = await start([MAIN, here("year.json"), "-e", engines]);
      const keys = [await ui.repeat("n"), await ui.repeat("N"), await ui.repeat("w")];
      const jump = async (time) => {
        await ui.type(`g+${time}`, time);
        const taken = await ui.type("\r", `+${time}  `);
        await pause(1000);
        return taken;
      };
      sittings.push([ui.first - bare, ...keys, await jump("6d23h"), await jump("5d23h")]);
      ui.child.kill();
    }
    const [first, n, back, w, week, earlier] = sittings[0].map((_, column) =>
      median(sittings.map((each) => each[column])),
    );
    row(
      engines,
      ms(first),
      ms(n),
      ms(back),
      ms(w),
      times(Math.max(n, back, w) / inkFrame),
      ms(week),
      ms(earlier),
    );
  }
}

export async function play() {
  const row = table(
    "Ten minutes of play, at an hour a second",
    "Engines",
    "Memory before",
    "After",
  );
  const watched = SELECTIONS.map(async (engines) => {
    const { child } = await start([MAIN, here("year.json"), "-e", engines]);
    const resident = () =>
      Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024;
    const before = resident();
    child.write("++ ");
    await pause(600_000);
    row(engines, mb(before), mb(resident()));
    child.kill();
  });
  await Promise.all(watched);
}
