// `npm run mutate [FILE…]` breaks each threshold and comparison of the engines' scheduling in turn, and runs their tests.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseSync, Visitor } from "oxc-parser";

const FILES =
  `v7/cron.ts v7/cmp.ts sysv/cron.ts sysv/next.ts sysv/rescan.ts sysv/heap/cron.ts sysv/heap/heap.ts
  vixie/cron.ts vixie/job.ts vixie/freebsd/cron.ts openbsd/cron.ts openbsd/time_jump.ts openbsd/debian/cron.ts
  openbsd/cronie/cron.ts sysv/solaris/cron.ts sysv/solaris/events.ts sysv/solaris/queues.ts sysv/solaris/spool.ts
  sysv/solaris/reap.ts sysv/solaris/table.ts`.split(/\s+/);
const OPPOSITES = { "<": ">=", "<=": ">", ">": "<=", ">=": "<", "===": "!==", "!==": "===" };

/** Each comparison turned round, and each number above 1 that is compared with, moved by one. */
function mutantsOf(file) {
  const source = readFileSync(`src/${file}`, "utf8");
  const mutants = [];
  const add = (node, start, end, text) =>
    mutants.push({
      change: [file, start, end, text],
      title: `${file}:${source.slice(0, start).split("\n").length}  ${source.slice(node.start, start)}${text}${source.slice(end, node.end)}`,
    });
  new Visitor({
    BinaryExpression(node) {
      if (!(node.operator in OPPOSITES)) return;
      const at = source.indexOf(node.operator, node.left.end);
      add(node, at, at + node.operator.length, OPPOSITES[node.operator]);
      const number = node.right.argument ?? node.right;
      const isThreshold = typeof number.value === "number" && number.value > 1;
      if (isThreshold) add(node, number.start, number.end, String(number.value + 1));
    },
  }).visit(parseSync(file, source).program);
  return mutants;
}

const ENGINES = {
  v7: "v7",
  sysv: "sysv|heap|solaris",
  vixie: "vixie|freebsd",
  openbsd: "openbsd|debian|cronie",
};

/** The family's own tests, then its recordings. A mutant that loops for ever has been caught too. */
function passes(file, change) {
  const [family] = file.split("/");
  const options = {
    env: { ...process.env, MUTANT: JSON.stringify(change) },
    timeout: 20_000,
    killSignal: "SIGKILL",
  };
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--bail=1", "--pool=threads"];
  return [[`test/${family}`], ["test/recordings", "-t", `\\b(${ENGINES[family]})[: ]`]].every(
    (suite) => spawnSync(process.execPath, [...vitest, ...suite], options).status === 0,
  );
}

let [tried, missed] = [0, 0];
for (const file of process.argv.length > 2 ? process.argv.slice(2) : FILES) {
  if (!passes(file, [])) throw new Error(`the tests of ${file} fail before anything is broken`);
  for (const { change, title } of mutantsOf(file)) {
    const survives = passes(file, change);
    console.log(survives ? "MISSED" : "caught", title);
    [tried, missed] = [tried + 1, missed + Number(survives)];
  }
}
console.log(`${tried - missed} of ${tried} caught`);
process.exitCode = missed > 0 ? 1 : 0;
