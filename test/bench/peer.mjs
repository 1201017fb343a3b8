// `node peer.mjs croner|cron-parser|library [ENGINE]` lists the runs of year.json, and prints how
// many there are.
import { readFileSync } from "node:fs";

const year = JSON.parse(readFileSync(new URL("year.json", import.meta.url), "utf8"));
const start = new Date(year.start);
const end = new Date(start.getTime() + Number.parseInt(year.duration, 10) * 86_400_000);
const schedules = year.crontabs.root
  .trim()
  .split("\n")
  .map((line) => line.split(" ").slice(0, 5).join(" "));

const peers = {
  async *croner() {
    const { Cron } = await import("croner");
    for (const schedule of schedules) {
      const cron = new Cron(schedule, { timezone: year.zone });
      const dates = [];
      for (let date = cron.nextRun(start); date && date < end; date = cron.nextRun(date))
        dates.push(date);
      yield dates.length;
    }
  },
  async *"cron-parser"() {
    const { CronExpressionParser } = await import("cron-parser");
    for (const schedule of schedules) {
      const cron = CronExpressionParser.parse(schedule, { currentDate: start, tz: year.zone });
      const dates = [];
      for (let date = cron.next().toDate(); date < end; date = cron.next().toDate())
        dates.push(date);
      yield dates.length;
    }
  },
  async *library() {
    const { simulate } = await import("../../dist/index.js");
    yield Array.from(simulate(year, process.argv[3], { events: ["job"] }), ({ clock }) => clock)
      .length;
  },
};

let count = 0;
for await (const dates of peers[process.argv[2]]()) count += dates;
console.log(count);
