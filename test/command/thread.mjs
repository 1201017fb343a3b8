// The thread in which index.mjs runs commands. Its `process` is its own, so it may be changed freely.
import { openSync } from "node:fs";
import { createRequire } from "node:module";
import { devNull } from "node:os";
import { Readable, Writable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import v8 from "node:v8";
import { workerData } from "node:worker_threads";
import { Modules } from "./modules.mjs";

const { main, port, replies } = workerData;

/** The events for which a command may listen. Its listeners must not outlive it. */
const EVENTS = ["exit", "uncaughtException", "SIGINT", "SIGTERM", "SIGHUP"];
/**
 * A user's engine stays registered in the modules that loaded it, so a command with a word like
 * this gets modules of its own. Other commands leave no trace, and share modules that are warm.
 */
const OWN_ENGINE = /\.\/|\.m?[jt]s\b/i;
/** Only a command that compiles a user's engine imports this package. */
const COMPILER = "esbuild";

/** Ink's colour library reads FORCE_COLOR only as it loads, which here is once for all commands. */
async function setColors(imported) {
  if (imported !== "ink") return;
  const path = createRequire(import.meta.resolve("ink")).resolve("chalk");
  const { default: chalk } = await import(pathToFileURL(path));
  chalk.level = Number(process.env.FORCE_COLOR);
}

let sharedModules = new Modules(setColors);
/** What the running command has written, in order. Undefined once it has exited. */
let writes;

// V8's flags belong to the whole process, and so to the tests too.
v8.setFlagsFromString = () => {};

function replaceStream(name, stream) {
  Object.defineProperty(process, name, { value: stream, configurable: true });
}

for (const name of ["stdout", "stderr"]) {
  const stream = new Writable({
    write(bytes, _encoding, done) {
      writes?.push({ stream: name, text: bytes.toString() });
      done();
    },
  });
  // The command asks whether its output is a plain file.
  stream.fd = openSync(devNull, "w");
  replaceStream(name, stream);
}

/** The status and the output, after the exit handlers have had their say. */
function finish() {
  const status = process.exitCode ?? 0;
  for (const listener of process.listeners("exit")) listener(status);
  const result = { status, writes };
  writes = undefined;
  return result;
}

async function run({ words, input, env }) {
  writes = [];
  process.argv = [process.execPath, fileURLToPath(main), ...words];
  process.env = env;
  process.exitCode = undefined;
  replaceStream("stdin", Readable.from([Buffer.from(input)]));

  const modules = words.some((word) => OWN_ENGINE.test(word))
    ? new Modules(setColors)
    : sharedModules;
  let result;
  process.exit = (status = process.exitCode) => {
    process.exitCode = status;
    result ??= finish();
    throw new Error("the command has exited");
  };
  try {
    await modules.run(main);
    result ??= finish();
  } catch (error) {
    result ??= { error };
  }

  for (const event of EVENTS) process.removeAllListeners(event);
  process.stdout.removeAllListeners("error");
  // esbuild starts its helper in the folder where it was imported, so that must not be gone by then.
  if (modules.uses(COMPILER)) await (await import(COMPILER)).transform("");
  // The words are only a hint, and may not have given a user's engine away.
  if (sharedModules.uses(COMPILER)) sharedModules = new Modules(setColors);
  return result;
}

port.on("message", async (request) => {
  port.postMessage(await run(request));
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
});
