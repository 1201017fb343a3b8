// Makes a picture of the real screen:
//   npx tsx test/terminal/picture.mjs OUT.svg COLUMNSxROWS KEYS [light] [-- ARGUMENTS]
import { writeFileSync } from "node:fs";
import { TerminalSession } from "./session.mjs";
import { drawTerminal, THEMES } from "./svg.mjs";

const args = process.argv.slice(2);
const separator = args.includes("--") ? args.indexOf("--") : args.length;
const [file, size, keys, theme = "dark"] = args.slice(0, separator);
const [columns, rows] = size.split("x").map(Number);
const session = new TerminalSession(args.slice(separator + 1), { columns, rows });
await session.until("quit");
const before = await session.settled();
session.child.write(keys.replaceAll("⏎", "\r"));
if (keys) await session.until(({ text }) => text !== before);
await session.settled();
writeFileSync(file, drawTerminal(session.terminal, THEMES[theme]));
await session.close();
