/** The build makes this module from the kernel's files: see .build/kernel-listings.mjs. */
declare module "embedded:kernel-listings" {
  /** In reading order, each file's path under src/, and its `Listing` as JSON text. */
  const listings: readonly { readonly file: string; readonly json: string }[];
  export default listings;
}
