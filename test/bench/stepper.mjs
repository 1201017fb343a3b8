import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { MAIN } from "../terminal/session.mjs";
import { here, mb, median, ms, node, table, times } from "./measure.mjs";
import { jump, LARGE_COLUMNS, largeScenario, repeat, timeLarge } from "./sitting.mjs";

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
  async function type(keys, wanted) {
    const sent = performance.now();
    child.write(keys);
    const taken = (await frame(wanted)) - sent;
    await pause(40);
    return taken;
  }
  return { child, first, type };
}

export async function stepper() {
  const bare = node(["-e", ""], 9).ms;
  const tours = [];
  for (let count = 0; count < 9; count++) {
    const tour = await start([MAIN]);
    tours.push(tour.first);
    tour.child.kill();
  }
  const tourRow = table("The first frame", "", "Time", "Times bare Node");
  tourRow("the tour", ms(median(tours)), times(median(tours) / bare));
  const ink = await start([here("bare-ink.mjs")]);
  await pause(1000);
  const inkFrame = median(await repeat(ink, "x"));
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
      await pause(1000);
      const keys = [];
      for (const key of "nNw") keys.push(median(await repeat(ui, key)));
      sittings.push([ui.first - bare, ...keys, await jump(ui, "6d23h"), await jump(ui, "5d23h")]);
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
  await largeTable(bare);
}

async function largeTable(bare) {
  const row = table(
    "The stepper on 5,000 hourly lines, while the timeline is being worked out",
    ...["Engines", "First frame, over bare Node", ...LARGE_COLUMNS],
  );
  for (const engines of SELECTIONS) {
    const ui = await start([MAIN, largeScenario(), "-e", engines]);
    row(engines, ms(ui.first - bare), ...(await timeLarge(ui)));
    ui.child.kill();
  }
}

export async function play() {
  const row = table(
    "Ten minutes of play, at an hour a second",
    "Engines",
    "Memory before",
    "After one minute",
    "After ten",
  );
  const watched = SELECTIONS.map(async (engines) => {
    const { child } = await start([MAIN, here("year.json"), "-e", engines]);
    const resident = () =>
      Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024;
    await pause(1000);
    const before = resident();
    child.write("++ ");
    await pause(60_000);
    const early = resident();
    await pause(540_000);
    row(engines, mb(before), mb(early), mb(resident()));
    child.kill();
  });
  await Promise.all(watched);
}
