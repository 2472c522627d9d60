import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

// What the import map in index.html offers a user's game. They share the page's chunks, so there is one library.
const LIBRARY = {
  earshot: file("../../src/index.ts"),
  levels: file("../../src/levels/index.ts"),
  mesh: file("../../src/mesh/index.ts"),
  playtest: file("../../src/playtest/index.ts"),
  inspector: file("../../src/inspector/index.ts"),
};

export default defineConfig({
  base: "./",
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../../dist/playground",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // In kB. three.js is one chunk, which only a 3D level loads.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: { page: file("index.html"), ...LIBRARY },
      // glTF-Transform names Node's modules but uses none here, and the baker may share a chunk with the rest of earshot/mesh.
      onLog(level, log, handle) {
        const isKnown =
          /externalized.*@gltf-transform/.test(log.message) || log.code === "INEFFECTIVE_DYNAMIC_IMPORT";
        if (!isKnown) handle(level, log);
      },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) => (name in LIBRARY ? "library/[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
