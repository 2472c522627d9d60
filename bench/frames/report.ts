import { InputError, isBlocked } from "earshot";
import { saveBakedLevel } from "earshot/mesh";
import { announce, type Check } from "../announce.js";
import type { Flags } from "../flags.js";
import { MEGABYTE } from "../heap.js";
import { loadPublicMesh, type MeshName } from "../mesh/levels.js";
import { gridOf } from "../racing/moving-ai.js";
import { roundTo } from "../round-to.js";
import { chromiumHost, type Cost, inNode } from "./hosts.js";
import { FRAMES, type Scene, type Timing } from "./scene.js";
import { SCENES, type SentLevel } from "./stage.js";

/** The worst frame's limit holds for up to so many agents. Times are in milliseconds. */
const TARGET = { agents: 50, worst: 8, create: 150, growth: 12 };

interface Result {
  readonly scene: Scene;
  readonly size: number;
  readonly node: Cost;
  readonly chromium: Timing;
  /** It is no target. It shows how much of a frame is work, and how much is waiting for a core. */
  readonly oneCompiler: Timing;
}

/** Prints what each scene costs from a cold start, and says whether every target was met. `game` picks scenes by name. */
export async function benchFrames({ count = 1, seed = 1, game = "" }: Flags): Promise<boolean> {
  const scenes = SCENES.filter(({ name }) => name.startsWith(game));
  if (scenes.length === 0)
    throw new InputError(
      `No scene begins with "${game}". There are: ${SCENES.map(({ name }) => name).join("; ")}.`,
    );
  console.log(
    `${FRAMES} frames at 60 a second, seed ${seed}. Each figure is the median of ${count} cold runs.`,
  );
  const inChromium = await chromiumHost();
  const results: Result[] = [];
  for (const scene of scenes) {
    const level = await levelToSend(scene.level);
    for (const size of scene.sizes) {
      const job = { scene: scene.name, size, seed, level };
      const node = Array.from({ length: count }, () => inNode(job));
      const oneCompiler = medianOf(Array.from({ length: count }, () => inNode(job, ["--v8-pool-size=1"])));
      const chromium: Timing[] = [];
      while (chromium.length < count) chromium.push(await inChromium(job));
      results.push({ scene, size, node: medianOf(node), chromium: medianOf(chromium), oneCompiler });
    }
  }
  console.table(results.map(rowOf));
  return announce(checksOf(results.filter(({ scene }) => scene.counts !== "walkers")));
}

async function levelToSend(level: Scene["level"]): Promise<SentLevel> {
  if (typeof level === "number") return level;
  const [folder, ...path] = level.split("/");
  if (folder === "meshes")
    return {
      bake: Buffer.from(saveBakedLevel(await loadPublicMesh(path[0] as MeshName))).toString("base64"),
    };
  const grid = gridOf(path.join("/").replace(".map", ""));
  const rowAt = (y: number): string =>
    Array.from({ length: grid.width }, (_, x) => (isBlocked(grid, { x, y }) ? "#" : ".")).join("");
  return { rows: Array.from({ length: grid.height }, (_, y) => rowAt(y)) };
}

function medianOf<Run extends Timing>(runs: readonly Run[]): Run {
  const middle = (field: keyof Run): unknown =>
    runs.map((run) => run[field]).sort((a, b) => Number(a) - Number(b))[runs.length >> 1];
  const fields = Object.keys(runs[0]) as (keyof Run)[];
  return Object.fromEntries(fields.map((field) => [field, middle(field)])) as unknown as Run;
}

function rowOf({ scene, size, node, chromium, oneCompiler }: Result): object {
  const frames = ({ mean, p99, worst }: Timing): string =>
    `${mean.toFixed(2)} / ${p99.toFixed(1)} / ${worst.toFixed(1)}`;
  return {
    scene: scene.name,
    size: `${size} ${scene.counts}`,
    "Node: mean / 99% / worst, ms": frames(node),
    Chromium: frames(chromium),
    "Node, one compiler thread": frames(oneCompiler),
    "create, ms": [node, chromium, oneCompiler].map(({ create }) => Math.round(create)).join(", "),
    "memory, MB": roundTo(node.memory / MEGABYTE, 1),
    "save, kB": Math.round(node.save / 1000),
  };
}

function checksOf(results: readonly Result[]): Check[] {
  const nameOf = ({ scene, size }: Result): string => `${scene.name} (${size})`;
  const all = (claim: string, holds: (result: Result) => boolean, among = results): Check => {
    const misses = among.filter((result) => !holds(result)).map(nameOf);
    return [misses.length === 0 ? claim : `${claim}, but for: ${misses.join("; ")}`, misses.length === 0];
  };
  const few = results.filter(
    ({ scene, size }) => size <= TARGET.agents || !["agents", "actors"].includes(scene.counts),
  );
  const tenthOf = ({ scene, size }: Result): Result | undefined =>
    results.find((other) =>
      scene.level === 808
        ? other.scene.name === "search" && other.size === size
        : other.scene === scene && other.size === size / 10,
    );
  return [
    all("Every scene is still going in its last frame", ({ node }) => node.isBusy),
    all(`No frame in Node is over ${TARGET.worst} ms`, ({ node }) => node.worst <= TARGET.worst, few),
    all(
      `No frame in Chromium is over ${TARGET.worst} ms`,
      ({ chromium }) => chromium.worst <= TARGET.worst,
      few,
    ),
    all(
      `Creating on 256² takes under ${TARGET.create} ms`,
      ({ node, chromium }) => Math.max(node.create, chromium.create) < TARGET.create,
      few.filter(({ scene }) => scene.level === 256),
    ),
    ...(["mean", "memory"] as const).map((field) =>
      all(
        `Ten times as much takes at most ${TARGET.growth} times the ${field === "mean" ? "time" : field}`,
        (result) => result.node[field] <= TARGET.growth * tenthOf(result)!.node[field],
        results.filter(tenthOf),
      ),
    ),
  ];
}
