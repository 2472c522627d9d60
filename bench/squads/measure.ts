import { GCProfiler, getHeapStatistics } from "node:v8";
import { ACTIVITIES, FRAME_SECONDS, type Play, type Scene, stage } from "./scene.js";

export const FRAMES = 720;
const FRAMES_A_TICK = 2;

type Outcome = Pick<Cost, "bytes" | "collecting" | "busy">;

export interface Cost {
  readonly scene: Scene;
  /** Of a frame, in milliseconds. */
  readonly mean: number;
  readonly p99: number;
  readonly worst: number;
  /** Allocated for each guard in each tick of the second half, when play is steady. */
  readonly bytes: number;
  /** The milliseconds that collecting it takes, in each second of play. */
  readonly collecting: number;
  /** The share of the guards who end in the state that the scene should keep them in. */
  readonly busy: number;
}

/** The scenes take turns, round after round. A frame does the same work in every round, so its least time is the one least disturbed. */
export function measure(scenes: readonly Scene[], rounds: number): Cost[] {
  const times = scenes.map(() => new Float64Array(FRAMES).fill(Infinity));
  let ends: Outcome[] = [];
  for (let round = 0; round < rounds; round++) ends = scenes.map((scene, i) => run(scene, times[i]));
  return scenes.map((scene, i) => {
    const sorted = times[i].toSorted();
    const mean = sorted.reduce((sum, time) => sum + time) / FRAMES;
    return { scene, mean, p99: sorted[Math.ceil(0.99 * FRAMES) - 1], worst: sorted[FRAMES - 1], ...ends[i] };
  });
}

function run(scene: Scene, least: Float64Array): Outcome {
  const play = stage(scene);
  timeFrames(play, least.subarray(0, FRAMES / 2));
  const steady = least.subarray(FRAMES / 2);
  const { bytes, milliseconds } = garbageOf(() => timeFrames(play, steady));
  return {
    bytes: bytes / scene.guards / (steady.length / FRAMES_A_TICK),
    collecting: milliseconds / (steady.length * FRAME_SECONDS),
    busy: play.squad.guards.filter(({ state }) => state === ACTIVITIES[scene.activity]).length / scene.guards,
  };
}

function timeFrames({ frame }: Play, least: Float64Array): void {
  for (let i = 0; i < least.length; i++) {
    const start = performance.now();
    frame();
    least[i] = Math.min(least[i], performance.now() - start);
  }
}

/** What the heap grows by or is rid of meanwhile, and how long the collections take. */
function garbageOf(work: () => void): { bytes: number; milliseconds: number } {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const garbage = { bytes: getHeapStatistics().used_heap_size - before, milliseconds: 0 };
  for (const { beforeGC, afterGC, cost } of collections.stop().statistics) {
    garbage.bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    garbage.milliseconds += cost / 1000;
  }
  return garbage;
}
