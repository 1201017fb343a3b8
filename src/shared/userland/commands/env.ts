/** env(1): changes the environment, and then runs a command in it or prints it. */
import type { Environment, Program } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { optionValues, withLeadingOptions } from "../getopt.ts";
import { printLines } from "../output.ts";

export const env: Program = withLeadingOptions("i|ignore-environment u|unset:", (os, args) => {
  const words = [...args.operands];
  const unset = optionValues(args, "u");
  const kept = Object.entries(os.environ).filter(([name]) => !unset.includes(name));
  let environment: Environment = Object.fromEntries(kept);
  if (args.options.has("i")) {
    environment = {};
  } else if (words[0] === "-") {
    // A lone dash is the old spelling of -i.
    environment = {};
    words.shift();
  }
  while (words[0]?.includes("=")) {
    const [name = "", ...valueParts] = words[0].split("=");
    environment = { ...environment, [name]: valueParts.join("=") };
    words.shift();
  }
  if (words.length > 0) return execvp(os, "env", words, environment);
  const lines = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  return printLines(os, lines);
});
