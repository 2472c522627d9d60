import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { reportSkips } from "./test/support/report-skips.js";

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^earshot$/, replacement: source("index.ts") },
      { find: /^earshot\/(\w+)$/, replacement: source("$1/index.ts") },
    ],
  },
  test: {
    include: ["test/**/*.test.js"],
    setupFiles: ["test/support/seed-properties.js"],
    reporters: ["default", reportSkips],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
