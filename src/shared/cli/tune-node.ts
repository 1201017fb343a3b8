/** Two settings of the command's own process. The library leaves its host's process alone. */
import { setFlagsFromString } from "node:v8";

/**
 * A simulation makes garbage without pause, and V8 would let that grow to three times what is in
 * use before collecting it. With this flag, V8 collects once the heap has grown by a half.
 */
const HEAP_GROWTH = "--heap-growing-percent=50";

/** memfs asks the host who we are, twelve times for each file that it makes. It never changes. */
function rememberIdentity(): void {
  if (!process.getuid || !process.getgid) return;
  const uid = process.getuid();
  const gid = process.getgid();
  process.getuid = (): number => uid;
  process.getgid = (): number => gid;
}

export function tuneNode(): void {
  setFlagsFromString(HEAP_GROWTH);
  rememberIdentity();
}
