import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { reportSkips } from "./test/support/report-skips.js";

const MEDDLERS = [
  "test/believe/kernels.test.js",
  "test/cli/progress.test.js",
  "test/cli/watchdog.test.js",
  "test/decide/timers.test.js",
];

/** Tests that drive a browser, a server, the command line or npm, or that play for a long time. `npm run test:slow` and CI run them. */
const SLOW = [
  "test/{browser,site}/*.test.js",
  "test/bystanders/long-party.test.js",
  "test/cli/{level,mesh,misbehaving-game,own-game,play,play-saves,playtest,queue,replay,report,tune,usage}.test.js",
  "test/docs/examples.test.js",
  "test/examples/play.test.js",
  "test/games/bots.test.js",
  "test/inspector/true-reasons.test.js",
  "test/package/install.test.js",
  "test/ship/{edited-worlds,engines,soak}.test.js",
];

// `npm test` runs the built package, which Node runs several times faster than source that vitest has loaded.
// A bare `npx vitest` runs the source, and needs no build.
export default defineConfig(({ mode }) => {
  const [folder, extension] = mode === "built" ? ["dist/", "js"] : ["", "ts"];
  const file = (path) => fileURLToPath(new URL(`${folder}${path}.${extension}`, import.meta.url));
  // A project that extended this file would load it again without the mode, so each is given its settings.
  const project = (test) => ({
    resolve: {
      alias: [
        { find: /^earshot$/, replacement: file("src/index") },
        { find: /^earshot\/(\w+)$/, replacement: file("src/$1/index") },
        { find: /^\.\.\/\.\.\/((?:games|apps)\/.*)\.js$/, replacement: file("$1") },
      ],
    },
    test: {
      server: { deps: { external: [/\/dist\//] } },
      setupFiles: ["test/support/seed-properties.js"],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      ...test,
    },
  });
  return {
    test: {
      // Loading and compiling the library afresh for each file is slow, so only those that replace globals do it.
      projects: [
        project({
          name: "shared",
          include: ["test/**/*.test.js"],
          exclude: [...MEDDLERS, ...SLOW],
          isolate: false,
        }),
        project({ name: "alone", include: MEDDLERS }),
        project({ name: "slow", include: SLOW, isolate: false }),
      ],
      provide: { mode },
      reporters: ["default", reportSkips],
      maxWorkers: "100%",
    },
  };
});
