import { describe, expect, inject, test } from "vitest";
import { open } from "../open.js";
import { DONE, installed, saved } from "../saved.js";
import { KEYS } from "../session.mjs";

const { enter, escape: esc, tab } = KEYS;
const size = inject("terminalSize");

describe(`at ${size.join("x")}`, () => {
  test("each act becomes an event, and the saved scenario gives the same screen", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`g1:52${enter}ic1:40${enter}`, "01:40:00");
    await ui.type(`g+10m${enter}is${enter}`, "stalled, 4m left");
    await ui.type(`g+20m${enter}ikhup${enter}g+30m${enter}ib${enter}`, /╰ ▷ not running/);
    await ui.type(`g+1h${enter}`, "+1h ");
    const { events } = await saved(ui);
    expect(events).toEqual([
      { after: "5m", clock: "+1h" },
      { after: "1m30s", clock: "-12m" },
      { after: "10m", stall: "4m" },
      { after: "20m", signal: "hup" },
      { after: "30m", reboot: "2m" },
    ]);
    const again = await open("saved.yaml --at +1h", size, { cwd: ui.cwd });
    await again.settled();
    await ui.settled();
    expect(again.rows.slice(0, -1)).toEqual(ui.rows.slice(0, -1));
  });

  test("a shell prompt, and a mistake that stays to be mended", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`!alice$ id -un; crontab -l${enter}`, "no crontab for alice");
    await ui.type(`${esc}is4 parsecs${enter}`, "has an unknown unit");
    expect(ui.text).toContain("> 4 parsecs");
  });

  test("field by field, with each engine's reading as it is typed", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`ea6*/5${tab}9-17`, /vixie, openbsd: Every 5 minutes, between 09:00 and 17:59/);
    expect(ui.text).toMatch(
      /sysv: not read as a job[\s\S]*next: Sat 20 Jan 09:00, Sat 20 Jan 09:05/,
    );
    await ui.type(`${enter}work${enter}xa2hourly${enter}i`, DONE);
    expect((await installed(ui)).text).toBe(
      "30 2 * * * backup\n0,30 * * * * echo poll\n0 * * * * hourly\n",
    );
  });
});
