import script from "embedded:worker-script";

let address: string | undefined;

/** Starts a new worker. Its script is part of this one, so nothing is fetched. */
export function startWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(address);
}
