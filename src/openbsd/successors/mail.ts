/** What changed, and why: output is no longer ASCII, so the mail says how it is encoded. */
import type { Entry } from "../../vixie/entry.ts";

/** The headers that say how the body is encoded. */
export function mime_headers({ envp }: Entry): string[] {
  return [
    "MIME-Version: 1.0",
    `Content-Type: ${envp.CONTENT_TYPE ?? "text/plain; charset=US-ASCII"}`,
    `Content-Transfer-Encoding: ${envp.CONTENT_TRANSFER_ENCODING ?? "8bit"}`,
  ];
}
