// These load the source, and afresh for each engine, because a program chooses its kernels once.
import { runInNewContext } from "node:vm";
import { centreOf, createGrid, createRandom, isBlocked, randomFloat, randomIndex } from "earshot";
import { afterEach, expect, test, vi } from "vitest";

const ENGINES = {
  absent: undefined,
  // What a content security policy does to a page.
  forbidden: runInNewContext("WebAssembly", {}, { contextCodeGeneration: { wasm: false } }),
};
const MAPS = 60;
const LEAST_NORMAL = 2 ** -126;
/** Denormals, numbers about the one that is flushed to zero, and ordinary ones. */
const MAGNITUDES = [0, 2 ** -145, LEAST_NORMAL, 2e-12, 1e-4, 1];

afterEach(() => vi.unstubAllGlobals());

async function loadOn(engine) {
  vi.stubGlobal("WebAssembly", engine);
  vi.resetModules();
  return {
    ...(await import("../../src/believe/occupancy/beliefs.ts")),
    ...(await import("../../src/believe/occupancy/kernels/scratch-memory.ts")),
    ...(await import("../../src/believe/occupancy/model.ts")),
    ...(await import("../../src/believe/occupancy/predict.ts")),
  };
}

const isCompiled = ({ scratchMemory }) => String(scratchMemory(1).kernels.diffuse).includes("[native code]");

/**
 * The layers after each step of a belief, on a random map with a link and a hiding place. Some belief starts in walls,
 * and every third map has thin walls.
 */
function stepsOn({ beliefOver, createOccupancyModel, predict }, seed) {
  const random = createRandom(seed);
  const [width, height] = [2 + randomIndex(random, 30), 2 + randomIndex(random, 30)];
  const edges = Array.from({ length: seed % 3 === 1 ? width + height : 0 }, (_, i) => {
    const from = { x: randomIndex(random, width - 1), y: randomIndex(random, height - 1) };
    return { from, to: { x: from.x + (i % 2), y: from.y + 1 - (i % 2) }, kind: "fence" };
  });
  const grid = createGrid({
    width,
    height,
    edges,
    blocked: (x) => x > 0 && randomFloat(random) < 0.25,
    links: [{ id: "stairs", from: { x: 0.5, y: 0.5 }, to: { x: 0.5, y: height - 0.5 } }],
    hidingPlaces: [{ id: "locker", position: { x: 0.5, y: 1.5 } }],
  });
  const model = createOccupancyModel(grid, { restlessness: randomFloat(random) });
  const cells = [...grid.flags.keys()].filter(
    (cell) => seed % 4 === 0 || !isBlocked(grid, centreOf(grid, cell)),
  );
  const map = beliefOver(model, cells, Array(cells.length).fill(1));
  for (const layer of [map.still, map.moving]) {
    layer.forEach((mass, slot) => {
      if (mass > 0) layer[slot] = randomFloat(random) * MAGNITUDES[randomIndex(random, MAGNITUDES.length)];
    });
  }
  return [0.001, 0.05, 0.1, 0.7].flatMap((dt) => {
    predict(model, map, dt);
    return [map.still.slice(), map.moving.slice(), map.hidden.slice()];
  });
}

const everyStepOn = (library) => Array.from({ length: MAPS }, (_, seed) => stepsOn(library, seed)).flat();
const bitsOf = (layer) => Buffer.from(layer.buffer).toString("hex");

test.each(Object.keys(ENGINES))(
  "where WebAssembly is %s, belief steps to the same bits as with SIMD",
  async (name) => {
    const simd = await loadOn(WebAssembly);
    const expected = everyStepOn(simd);
    expect(isCompiled(simd)).toBe(true);
    expect(expected.some((layer) => layer.some((mass) => mass > 0 && mass < LEAST_NORMAL))).toBe(true);

    const plain = await loadOn(ENGINES[name]);
    expect(everyStepOn(plain).map(bitsOf)).toEqual(expected.map(bitsOf));
    expect(isCompiled(plain)).toBe(false);
  },
);
