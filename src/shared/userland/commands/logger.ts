/** logger(1): adds its operands to the system log, or else each line of standard input. */
import { type Program, STDIN, type Task } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { userName } from "../names.ts";

const FINAL_NEWLINE = /\n$/;

export const logger: Program = withOptions(
  "t: p: i s",
  function* (os, { options, operands }): Task<number> {
    const tag = options.get("t") ?? userName(os, os.getuid());
    if (operands.length > 0) {
      os.syslog(tag, operands.join(" "));
      return 0;
    }
    for (;;) {
      const line = yield* os.read(STDIN, true);
      if (!line) return 0;
      os.tick(1);
      os.syslog(tag, line.replace(FINAL_NEWLINE, ""));
    }
  },
);
