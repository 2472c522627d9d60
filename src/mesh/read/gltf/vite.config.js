import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const ROOT = "../../../..";
const notice = (name, file) =>
  `Includes ${name}.\n\n${readFileSync(new URL(`${ROOT}/node_modules/${file}`, import.meta.url), "utf8")}`;
const notices = [
  notice("glTF-Transform", "@gltf-transform/core/LICENSE.md"),
  notice("property-graph", "property-graph/LICENSE"),
];

// gltf-transform.ts says why browsers get a copy.
export default defineConfig({
  build: {
    lib: { entry: "gltf-transform.ts", formats: ["es"], fileName: "gltf-transform" },
    outDir: `${ROOT}/dist/browser`,
    emptyOutDir: true,
    minify: false,
    rolldownOptions: {
      external: /^node:/,
      output: { comments: { jsdoc: false }, postBanner: `/*! ${notices.join("\n")}*/` },
    },
  },
});
