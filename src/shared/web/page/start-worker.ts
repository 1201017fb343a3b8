import script from "embedded:worker-script";
import { packedProgramsCode } from "../../programs/packed-program.ts";

let address: string | undefined;

/** Code can come only with the page itself. A link can do no more than name it. */
function programsOfPage(): string {
  const json = document.getElementById("programs")?.textContent ?? "[]";
  return `const PAGE_PROGRAMS = ${packedProgramsCode(JSON.parse(json))};\n`;
}

/** Starts a new worker. Its script is part of this one, so nothing is fetched. */
export function startWorker(): Worker {
  address ??= URL.createObjectURL(
    new Blob([programsOfPage(), script], { type: "text/javascript" }),
  );
  return new Worker(address);
}
