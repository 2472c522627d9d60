import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";

const preactLicence = readFileSync(new URL("../../node_modules/preact/LICENSE", import.meta.url), "utf8");

// Preact goes in, so that a user installs nothing. The library's own core stays out, so that there is one InputError.
export default defineConfig({
  build: {
    lib: { entry: "index.ts", formats: ["es"], fileName: "index" },
    outDir: "../../dist/inspector",
    emptyOutDir: true,
    minify: false,
    rolldownOptions: {
      external: /\/core\//,
      makeAbsoluteExternalsRelative: false,
      output: {
        paths: (id) => `../src/core/${basename(id)}`,
        postBanner: `/*! Includes Preact.\n\n${preactLicence}*/`,
      },
    },
  },
});
