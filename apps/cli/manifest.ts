import { createRequire } from "node:module";

export const MANIFEST: { readonly description: string; readonly version: string } = createRequire(
  import.meta.url,
)("earshot/package.json");
