import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

// What the import map in index.html offers a user's game. They share the page's chunks, so there is one library.
const LIBRARY = {
  earshot: file("../../src/index.ts"),
  levels: file("../../src/levels/index.ts"),
  playtest: file("../../src/playtest/index.ts"),
  inspector: file("../../src/inspector/index.ts"),
};

export default defineConfig({
  base: "./",
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../../dist/playground",
    emptyOutDir: true,
    rolldownOptions: {
      input: { page: file("index.html"), ...LIBRARY },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) => (name in LIBRARY ? "library/[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
