import { describe, expect, inject, test } from "vitest";
import { open } from "../open.js";
import { KEYS } from "../session.mjs";

const { enter, escape: esc, tab, down, right, left, pageUp, pageDown } = KEYS;
const size = inject("terminalSize");

describe(`at ${size.join("x")}`, () => {
  describe("moving", () => {
    test("over, into and out of calls, each way", async () => {
      const ui = await open("forward.yaml -e vixie", size);
      await ui.type("1w", /▶ +cron\.load_database/);
      const awake = await ui.settled();
      await ui.type("s", /▶ +const \{ SPOOL_DIR/);
      await ui.type("F", (s) => s.text === awake);
      await ui.type("sf", /▶ +cron_tick/);
      await ui.type(left, (s) => s.text === awake);
      await ui.type(right, /▶ +cron_tick/);
      await ui.type("S", (s) => !s.shows(/▶ +cron_tick/));
      expect(ui.text).toContain("load_database");
      await ui.type("n", /▶ +cron_tick/);
    });

    test("by the steps of the loop, each way", async () => {
      const ui = await open("forward.yaml -e vixie,v7", size);
      expect(ui.text).toMatch(/▶start the queue.*▶reload if newer/);
      expect(ui.text).toContain("cron starts commands");
      await ui.type("wl", /▶queue matches/);
      await ui.type("l", /▶count a minute/);
      await ui.type("L", /▶queue matches/);
    });

    test("into a forked child, when asked", async () => {
      const ui = await open("forward.yaml -e vixie", size);
      await ui.type("1r", /▶ +const pid = os\.fork/);
      await ui.type("ks", "in child 102");
      expect(ui.text).toMatch(/▶ +leave_daemon/);
    });

    test("to breakpoints, on a source line and on a table line", async () => {
      const ui = await open("forward.yaml -e vixie", size);
      await ui.type("c", "set a breakpoint first");
      await ui.type(`1w${down}b`, "breakpoint set at vixie/cron.ts");
      await ui.type("ccc", "01:53:00");
      expect(ui.text).toMatch(/▶ +cron_tick/);
      await ui.type("C", "01:52:00");
      await ui.type("b", "breakpoint removed");
      await ui.type("B1", "c stops where line 1 starts its job");
      await ui.type("c", "02:56:00");
      await ui.type("c", "there is no later breakpoint");
    });

    test("why, and from there to the deciding step", async () => {
      const ui = await open("forward.yaml", size);
      await ui.type(`y2${enter}`, "Why, for");
      await ui.type(`${esc}y22:00${enter}`, "4 openbsd 1997: skipped");
      await ui.type("4", /▶ +if \(is_chosen/);
      expect(ui.text).toContain("02:56:01");
    });

    test("why, with what check finds on the line", async () => {
      const files = { table: "0 3 * * * prune --keep 10% --quiet\n" };
      const ui = await open("table --start 2025-06-02T02:50 --for 1h -e debian", size, { files });
      await ui.type(`y3:00${enter}`, "Why, for");
      expect(ui.text).toContain("check finds: an unescaped % ends the command");
    });
  });

  describe("side by side", () => {
    test("four loops, the table and the ruler, with costs and runs in their tabs", async () => {
      const ui = await open("forward.yaml", size);
      expect(ui.rows[1]).toMatch(/1 v7 1979.*2 sysv 1979.*3 vixie 1994.*4 openbsd 1997/);
      await ui.until(/30 2 \* \* \* backup +not yet/);
      await ui.type("T", "[ran]");
      expect(ui.text).toMatch(/openbsd .*ø/);
      await ui.type(`g1:55${enter}T`, /wake-ups +5 .* 0 .* 5 .* 4 /);
      await ui.type(`tt${tab}`, "[2 sysv 1979]");
      await ui.type("]]", "the timeline shows 30m");
    });

    test("all nine can be reached", async () => {
      const ui = await open("forward.yaml -e all", size);
      await ui.type(tab.repeat(7), "[8 cronie");
      await ui.type(tab, "[9 solaris");
      await ui.type("d", "They disagree on");
      await ui.type("8", "cronie/cron.ts");
    });
  });

  test("zoomed in: values in words, the stack, and every tab", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`g+5m30s${enter}4w`, "02:56:01");
    await ui.type("nnn", /timeDiff is 61/);
    expect(ui.text).toMatch(/virtualTime +01:55/);
    await ui.type(`g3:31${enter}t`, "[processes]");
    expect(ui.text).toMatch(/101 root +.*cron/);
    await ui.type("t", /-rw------- root +00:50:30 +\/var\/cron\/tabs\/root/);
    await ui.type("tW", "101  <... sleep resumed>) = 0");
    await ui.type("t", "CMD (echo poll)");
    await ui.type("t", "to root: Cron <root@pdp> echo poll");
    await ui.type("t", "SIGCHLD");
    await ui.type("pp", "101 cron, openbsd/cron.ts");
  });

  test("a tab can be enlarged and scrolled, and 0 shows all the engines again", async () => {
    const ui = await open("forward.yaml", size);
    await ui.type(`g3:31${enter}3w`, /▶ +cron\.load_database/);
    await ui.type("tt", "[files]");
    await ui.type("~", "quit");
    const top = await ui.settled();
    await ui.type("m", (s) => !s.shows(/▶ +cron\.load_database/));
    await ui.type("m", (s) => s.text === top);
    await ui.type(pageDown, "above (PgUp)");
    await ui.type(pageUp, (s) => s.text === top);
    await ui.type("0", /1 v7 1979.*2 sysv 1979/);
  });

  test("each engine draws its own idea", async () => {
    const ui = await open("forward.yaml -e all", size);
    await ui.type(`g1:55${enter}1`, "EXACT");
    await ui.type("2", /notices.*keys.*index/);
    await ui.type("3", /minute +55 ✗[\s\S]*queue empty/);
    await ui.type("4", /negative.*small.*medium/);
    await ui.type("5", /the heap[\s\S]*poll #/);
    expect(ui.text).toContain("sysv/heap/");
  });

  test("a lesson asks before it tells", async () => {
    const ui = await open("learn clock-back", size);
    await ui.until(/● 02:30[\s\S]*Enter answer/);
    const asking = await ui.settled();
    await ui.type(enter, (s) => s.text !== asking && s.text.includes("paused"));
    expect(await ui.settled()).not.toContain("Enter answer");
    await ui.type(KEYS.backspace, (s) => s.text === asking);
  });

  test("the source browser searches, jumps to a definition and comes back", async () => {
    const ui = await open("source vixie daemon", size, { first: "▶" });
    await ui.type(`/cron_tick(${enter}`, /▶ +\d+ +cron_tick/);
    await ui.type(enter, /▶ +\d+ .*function cron_tick/);
    await ui.type(KEYS.backspace, /▶ +\d+ +cron_tick/);
    // In the outline, an arrow moves to the next function, and not to the next line.
    await ui.type(`o${down}${enter}`, /▶ +\d+ .*function cron_sync/);
    ui.child.write("q");
    expect(await ui.exited).toBe(0);
  });

  test("a student's engine is stepped through its source", async () => {
    const mine = `export default { name: "mine", base: "vixie", *daemon(os) {
      for (;;) {
        os.stat("/etc/passwd");
        yield* os.sleep(77);
      }
    } };`;
    const ui = await open("forward.yaml -e ./mine.mjs,vixie", size, {
      files: { "mine.mjs": mine },
    });
    await ui.type("1w", "+1m17s");
    await ui.type("n", /4▶ +yield\* os\.sleep\(77\)/);
    expect(ui.text).toContain("mine");
  });
});
