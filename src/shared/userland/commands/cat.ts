/** cat(1). It passes text on as it arrives, so it works in a pipeline that never ends. */
import { O_RDONLY, type Os, type Program, STDIN, type Task } from "../../unix.ts";
import { withOptions } from "../getopt.ts";
import { complainOfPath, inputPaths, STANDARD_INPUT } from "../operands.ts";
import { print } from "../output.ts";

function* copyToOutput(os: Os, fd: number, path: string): Task<number> {
  let status = 0;
  for (;;) {
    const chunk = yield* os.read(fd);
    if (chunk === undefined) return complainOfPath(os, "cat", path);
    if (chunk === "") return status;
    const printStatus = yield* print(os, chunk);
    if (printStatus !== 0) status = printStatus;
  }
}

function* printFile(os: Os, path: string): Task<number> {
  if (path === STANDARD_INPUT) return yield* copyToOutput(os, STDIN, path);
  os.assume(path, "file");
  const fd = yield* os.openWaiting(path, O_RDONLY);
  if (fd < 0) return complainOfPath(os, "cat", path);
  const status = yield* copyToOutput(os, fd, path);
  os.close(fd);
  return status;
}

export const cat: Program = withOptions("u", function* (os, { operands }): Task<number> {
  let status = 0;
  for (const path of inputPaths(operands)) {
    const fileStatus = yield* printFile(os, path);
    if (fileStatus !== 0) status = fileStatus;
  }
  return status;
});
