/** The kernel's source, to be read. This file brings all that text with it, so import it lazily. */
import listings from "embedded:kernel-listings";
import { ProbedModule } from "./probe.ts";
import type { Declared } from "./source.ts";

/** The kernel's declarations, in reading order. */
export function kernelDeclarations(): Declared[] {
  return listings.flatMap(({ file, json }) => {
    // The kernel has no probes, so the module has no statements and is not registered.
    const module = new ProbedModule(file, 0, json);
    return module.listing.definitions.map((definition) => ({ module, definition }));
  });
}
