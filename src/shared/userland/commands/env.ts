/** env(1): changes the environment, and then runs a command in it or prints it. */
import type { Environment, Program } from "../../unix.ts";
import { execvp } from "../execvp.ts";
import { withOptions } from "../getopt.ts";
import { printLines } from "../output.ts";

export const env: Program = withOptions("i", (os, { options, operands }) => {
  const words = [...operands];
  let environment: Environment = os.environ;
  if (options.has("i")) {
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
