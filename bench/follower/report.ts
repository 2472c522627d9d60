// How well a follower keeps up, and how often guards see it beside one that takes no care.
import { centreOf, type Grid, largestArea } from "earshot";
import { loadMeshLevel } from "earshot/mesh";
import { fileURLToPath } from "node:url";
import { announce } from "../announce.js";
import { beside } from "../built.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { gridOf } from "../racing/moving-ai.js";
import { type Episode, NEAR, type Outcome, playEpisode } from "./episode.js";
import { GAITS } from "./leader.js";

const SECONDS = 120;
const GUARDS = 3;
const LEAST_NEAR = 90;

const LEVELS: Record<string, () => Grid | Promise<Grid>> = {
  house: async () => (await import(beside("../games/hunt/levels/house.js"))).house().grid,
  manor: async () => (await import(beside("../games/hunt/levels/manor.js"))).manor().grid,
  den312d: () => gridOf("dao/den312d"),
  "house.glb": async () =>
    (await loadMeshLevel(fileURLToPath(beside("../../examples/three/public/house.glb")))).grid,
};
const PACES = { walks: GAITS.walk, runs: GAITS.run, "runs silently": { ...GAITS.run, heard: 0 } };

export async function benchFollower({ count = 10, seed = FIRST_REPORTED_SEED }: Flags): Promise<boolean> {
  console.log(
    `% of the time. ${count} episodes of ${SECONDS} s a row, from seed ${seed}. Near is within ${NEAR} cells by path.`,
  );
  const play = async (
    level: string,
    episode: Pick<Episode, "gait" | "guards" | "isNaive">,
  ): Promise<Outcome[]> => {
    const outcomes: Outcome[] = [];
    for (let i = 0; i < count; i++) {
      const grid = await LEVELS[level]();
      const start = centreOf(
        grid,
        largestArea(grid).find((cell) => grid.flags[cell] === 0)!,
      );
      outcomes.push(playEpisode({ grid, start, seed: seed + i, seconds: SECONDS, ...episode }));
    }
    return outcomes;
  };
  const [keepingUp, stealth] = [[], []] as Record<string, string | number>[][];
  for (const level of Object.keys(LEVELS)) {
    for (const [leader, gait] of Object.entries(PACES)) {
      const outcomes = await play(level, { gait });

      keepingUp.push({
        level,
        leader,
        near: mean(outcomes, "near"),
        touching: mean(outcomes, "touching"),
        "longest apart, s": longestOf(outcomes),
      });
    }
    const own = await play(level, { gait: GAITS.walk, guards: GUARDS });
    const naive = await play(level, { gait: GAITS.walk, guards: GUARDS, isNaive: true });
    stealth.push({
      level,
      seen: mean(own, "seen"),
      "seen, naive": mean(naive, "seen"),
      "seen alone": mean(own, "seenAlone"),
      "seen alone, naive": mean(naive, "seenAlone"),
      near: mean(own, "near"),
      "longest apart, s": longestOf(own),
    });
  }
  console.table(keepingUp);
  console.table(stealth);
  return announce([
    [
      `It is near at least ${LEAST_NEAR}% of the time`,
      keepingUp.every(({ near }) => Number(near) >= LEAST_NEAR),
    ],
    ["It is seen less than a naive follower", stealth.every((row) => row.seen < row["seen, naive"])],
  ]);
}

function longestOf(outcomes: readonly Outcome[]): number {
  return Math.round(Math.max(...outcomes.map(({ longestApart }) => longestApart)));
}

function mean(outcomes: readonly Outcome[], field: keyof Outcome): number {
  return (
    Math.round((1000 * outcomes.reduce((sum, outcome) => sum + outcome[field], 0)) / outcomes.length) / 10
  );
}
