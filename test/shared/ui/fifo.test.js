import stringWidth from "string-width";
import { expect, test } from "vitest";
import { engines, O_RDWR } from "../../../src/index.ts";
import { completeEngine } from "../../../src/shared/engine/own-engine.ts";
import { scenario, typed } from "../../helpers.js";
import { stepper } from "./stepper.js";

const listener = completeEngine(engines, {
  name: "listener",
  base: "vixie",
  *daemon(os) {
    os.mkfifo("/tmp/orders", 0o600);
    const fd = os.open("/tmp/orders", O_RDWR);
    for (let seconds = 60; ; seconds = Infinity) {
      yield* os.poll([fd], seconds);
      yield* os.readBytes(fd, 26);
    }
  },
});

const MESSAGE = `caalice${"\\0".repeat(10)}alice${"\\0".repeat(4)}`;
const EVENTS = [
  typed("1s", "mkfifo /tmp/idle; cat /tmp/idle"),
  { after: "2s", stall: "10s" },
  typed("3s", `printf '${MESSAGE}' > /tmp/orders`),
  typed("20s", "mv /tmp/orders /tmp/moved"),
];

/** A panel at the end of a second, with single spaces. */
function panelAt(elapsed, name, width = 80, events = EVENTS) {
  const opened = stepper(scenario({ events }), [listener]);
  opened.goTo(elapsed, true);
  return opened.panel(name, width, 24).replace(/ +/g, " ");
}

test("the processes panel shows who is blocked in open and poll, and who holds each end", () => {
  const panel = panelAt(1, "processes", 120);
  expect(panel).toMatch(/in poll, 59s more .* 3 reads and writes orders/);
  expect(panel).toMatch(/waiting to open idle .* 3 reads idle/);
  expect(panel).toContain("/tmp/orders 100 →[ empty ]→ 100");
  expect(panel).toContain("/tmp/idle closed →[ empty ]→ 101");
});

test("an unread message is shown, with its padding cut short", () => {
  const panel = panelAt(3, "processes");
  expect(panel).toContain('/tmp/orders 100 →[ "caalice·alice·" ]→ 100 26 bytes');
  expect(panel).toContain("held up, 9s more");
  expect(panel).toContain("· a run of NULs");
  expect(panelAt(3, "processes", 38)).toContain("orders 100→[caalice·alice·]→100");
});

test("a FIFO that has been moved goes by its new path", () => {
  const panel = panelAt(20, "processes");
  expect(panel).toContain("/tmp/moved 100 →[ empty ]→ 100");
  expect(panel).toContain("in poll, no timeout");
});

test("lifelines and the list of files show a FIFO", () => {
  const lifelines = panelAt(12, "lifelines");
  expect(lifelines).toContain("waits to open idle");
  expect(lifelines).toMatch(/←.*orders.*"caalice·alice·"/);
  expect(lifelines).toContain("reads /tmp/orders");
  expect(panelAt(0, "lifelines", 120)).toContain("sleeps in poll");
  expect(panelAt(1, "files")).toMatch(/prw------- root \S+ \/tmp\/orders/);
});

test.each([26, 40, 80])("a FIFO's name and text stay text, and fit %i columns", (width) => {
  const name = "/tmp/日本語\x1b[2J-and-a-long-tail";
  const command = `mkfifo '${name}'; exec 3<> '${name}'; echo '\x9b日本語' >&3; sleep 9`;
  const opened = stepper(scenario({ events: [typed("1s", command)] }), ["vixie"]);
  opened.goTo(1, true);
  for (const panel of ["processes", "lifelines"]) {
    const drawn = opened.paint(width, 24, panel);
    expect(drawn).not.toContain("\x1b[2J");
    expect(drawn).not.toContain("\x9b");
    for (const line of drawn.split("\n")) expect(stringWidth(line)).toBe(width);
  }
});
