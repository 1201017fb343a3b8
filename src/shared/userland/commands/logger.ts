/** logger(1): adds its operands to the system log, or else each line of standard input. */
import { type Program, STDIN, type Task } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { userName } from "../names.ts";
import { inform } from "../output.ts";

const FINAL_NEWLINE = /\n$/;

export const logger: Program = withOptions(
  "t|tag: p|priority: i s|stderr",
  function* (os, { options, operands }): Task<number> {
    const tag = options.get("t") ?? userName(os, os.getuid());
    function log(message: string): void {
      os.syslog(tag, message);
      if (options.has("s")) inform(os, `${tag}: ${message}`);
    }
    if (operands.length > 0) {
      log(operands.join(" "));
      return 0;
    }
    for (;;) {
      const line = yield* os.read(STDIN, true);
      if (!line) return 0;
      os.tick(1);
      log(line.replace(FINAL_NEWLINE, ""));
    }
  },
);
