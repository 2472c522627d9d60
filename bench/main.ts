import { parseArgs } from "node:util";
import { InputError } from "earshot";
import { benchBelief } from "./belief/report.js";
import { benchCrowd } from "./crowd/report.js";
import { benchDirector } from "./director/report.js";
import { benchEmergence } from "./emergence/report.js";
import { benchEscape } from "./escape/report.js";
import { benchFairness } from "./fairness/report.js";
import type { Flags } from "./flags.js";
import { benchFollower } from "./follower/report.js";
import { benchFrames } from "./frames/report.js";
import { benchHorde } from "./horde/report.js";
import { benchMeshSearch, benchMeshSpeed, benchMeshTruth } from "./mesh/report.js";
import { benchMonster } from "./monster/report.js";
import { benchPacing } from "./pacing/report.js";
import { benchPaths } from "./paths/report.js";
import { benchPlans } from "./plans/report.js";
import { benchPlaytest } from "./playtest/report.js";
import { benchRecording } from "./recording/report.js";
import { benchLearning } from "./search/learning.js";
import { benchBaselines, benchSearch } from "./search/report.js";
import { benchSight } from "./sight/report.js";
import { benchSoak } from "./soak/report.js";
import { benchTracker } from "./tracker/report.js";
import { benchTrees } from "./trees/report.js";

const BENCHMARKS: Record<string, (flags: Flags) => boolean | Promise<boolean>> = {
  paths: benchPaths,
  sight: benchSight,
  trees: benchTrees,
  plans: benchPlans,
  belief: benchBelief,
  search: benchSearch,
  escape: benchEscape,
  baselines: benchBaselines,
  learning: benchLearning,
  monster: benchMonster,
  pacing: benchPacing,
  tracker: benchTracker,
  director: benchDirector,
  playtest: benchPlaytest,
  frames: benchFrames,
  crowd: benchCrowd,
  follower: benchFollower,
  "mesh-truth": benchMeshTruth,
  "mesh-search": benchMeshSearch,
  "mesh-speed": benchMeshSpeed,
  horde: benchHorde,
  emergence: benchEmergence,
  recording: benchRecording,
  fairness: benchFairness,
  soak: benchSoak,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: "string" }, seed: { type: "string" }, game: { type: "string" } },
});
const { game, ...figures } = values;
const numbers = Object.entries(figures).map(([name, text]) => [name, Number(text)] as const);
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);

if (
  names.every((name) => Object.hasOwn(BENCHMARKS, name)) &&
  numbers.every(([, n]) => Number.isInteger(n) && n > 0)
) {
  try {
    const metTargets: boolean[] = [];
    for (const name of names)
      metTargets.push(await BENCHMARKS[name]({ ...Object.fromEntries(numbers), game }));
    process.exitCode = metTargets.every(Boolean) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
} else {
  console.error(
    `Usage: npm run bench -- [${Object.keys(BENCHMARKS).join(" | ")}] [--count N] [--seed N] [--game NAME]`,
  );
  process.exitCode = 2;
}
