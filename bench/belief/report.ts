import {
  beliefOver,
  createGrid,
  createOccupancyModel,
  createRandom,
  largestArea,
  predict,
  randomFloat,
} from "earshot";
import { announce } from "../announce.js";
import { beside } from "../built.js";
import type { Flags } from "../flags.js";
import { race } from "../racing/race.js";
import { ratio, rowsOf } from "../racing/verdicts.js";

const { plainKernels }: typeof import("../../dist/src/believe/occupancy/kernels/plain.js") = await import(
  beside("believe/occupancy/kernels/plain.js")
);
const { scratchMemory }: typeof import("../../dist/src/believe/occupancy/kernels/scratch-memory.js") =
  await import(beside("believe/occupancy/kernels/scratch-memory.js"));
const { passabilityOf }: typeof import("../../dist/src/believe/occupancy/model.js") = await import(
  beside("believe/occupancy/model.js")
);

const TARGET = 12;
const SIDE = 256;
const WALL_SHARE = 0.2;
/** At the default walking speed, the longest `predict` that spreads the moving layer just once. */
const ONE_STEP_SECONDS = 0.05;
const [RATE, LEAST] = [0.2, 1e-12];
const STEPS_PER_JOB = 10;

/** Prints what a step of belief costs, beside copying a layer, and says whether the target was met. */
export function benchBelief({ count = 300, seed = 1 }: Flags): boolean {
  const random = createRandom(seed);
  const grid = createGrid({ width: SIDE, height: SIDE, blocked: () => randomFloat(random) < WALL_SHARE });
  const model = createOccupancyModel(grid);
  const floor = largestArea(grid);
  const belief = beliefOver(
    model,
    floor,
    floor.map(() => randomFloat(random)),
  );
  const [layer, passability] = [belief.moving.slice(), passabilityOf(model, belief).counts];

  // As in `predict`, the layer is copied in and out again, with room round it.
  const span = 4 * Math.ceil(layer.length / 4 + belief.width);
  const [from, to, waysAt] = [1, 2, 3].map((place) => place * span);
  const stepOn = ({ kernels, floats, bytes }: ReturnType<typeof scratchMemory>) => {
    const stepped = new Float32Array(layer.length);
    return (): Float32Array => {
      floats.set(layer, from);
      bytes.set(passability, 4 * waysAt);
      kernels.diffuse(4 * from, 4 * to, 4 * waysAt, layer.length, belief.width, RATE, LEAST);
      stepped.set(floats.subarray(to, to + layer.length));
      return stepped;
    };
  };
  const memory = new ArrayBuffer(16 * span);
  const copy = new Float32Array(layer.length);
  const steps: Record<string, () => Float32Array> = {
    "Copying a layer": () => (copy.set(layer), copy),
    "A layer's step, SIMD": stepOn(scratchMemory(20 * span)),
    "A layer's step, JavaScript": stepOn({
      kernels: plainKernels(memory),
      floats: new Float32Array(memory),
      bytes: new Uint8Array(memory),
    }),
    "All of predict, on two layers": () => (predict(model, belief, ONE_STEP_SECONDS), belief.moving),
  };
  const results = race(
    Object.entries(steps).map(([name, step]) => ({
      name,
      run() {
        for (let i = 1; i < STEPS_PER_JOB; i++) step();
        return step();
      },
    })),
    1,
    count,
  );

  console.log(`${count} rounds of ${STEPS_PER_JOB} steps on ${SIDE} × ${SIDE} cells, seed ${seed}.`);
  console.table(rowsOf(results, "step", STEPS_PER_JOB));
  const [copying, simd, plain] = results;
  const cost = ratio(simd, copying);
  return announce([
    [
      "SIMD and JavaScript give the same bits",
      simd.answers[0].every((mass, i) => Object.is(mass, plain.answers[0][i])),
    ],
    [`A layer's step costs at most ${TARGET} × its copy: ${cost.toFixed(1)}`, cost <= TARGET],
  ]);
}
