import { type Horde, type HordeOptions, stepHorde } from "earshot";
import { announce, type Check } from "../announce.js";
import type { Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { KdbushIndex, YukaIndex } from "./indexes.js";
import { bytesAllocated, bytesHeld } from "./memory.js";
import { earshot, endAlike, type Entrant, race, type Result, rival, TICKS } from "./race.js";
import { CELLS_PER_ACTOR, mapFor, stage } from "./scene.js";

const [FEW, MANY] = [10_000, 100_000];
const TARGET = { lead: 8, growth: 13, pile: 3, bytes: 64 };
/** Each peer races with whichever of these settings suits it best. */
const NODE_SIZES = [4, 8, 16, 32, 64];
const CELLS_PER_SIDE = [6, 8, 12, 16];
const SWITCHES = { groans: true, screams: true, pointing: true };

type Stage = (layout?: "spread" | "piled", options?: Partial<HordeOptions>) => Horde;

/** Prints what a tick costs, beside the same rules on two peers' indexes, and says whether every target was met. */
export function benchHorde({ count = 5, seed = 1 }: Flags): boolean {
  console.log(`${count} rounds of ${TICKS} ticks, seed ${seed}, with ${CELLS_PER_ACTOR} cells to an actor.`);
  const [few, many] = [FEW, MANY].map((actors): Stage => {
    const grid = mapFor(actors, seed);
    return (layout = "spread", options = {}) => stage(grid, actors, seed, layout, options);
  });
  return announce([...checkTimes(few, many, count), ...checkMemory(few, FEW), ...checkMemory(many, MANY)]);
}

function checkTimes(few: Stage, many: Stage, rounds: number): Check[] {
  const onKdbush = (scene: Stage, nodeSize: number): Entrant => rival(scene, () => new KdbushIndex(nodeSize));
  const nodeSize = quickest(NODE_SIZES, (size) => onKdbush(few, size));
  const entrants = [few, many].flatMap((scene) => [
    earshot(scene),
    earshot(() => scene("piled")),
    onKdbush(scene, nodeSize),
  ]);
  const results = race(entrants, rounds);
  const [small, large] = [results.slice(0, 3), results.slice(3)];

  // Yuka goes last, so that kdbush is timed with code that has only ever seen kdbush.
  const { width } = few().grid;
  const onYuka = (cells: number): Entrant => rival(few, () => new YukaIndex(width, cells));
  const cells = quickest(CELLS_PER_SIDE, onYuka, 1);
  const [beside, yuka] = race([earshot(few), onYuka(cells)], rounds);

  const rowsOf = (actors: number, [spread, piled, kdbush]: Result[]): object[] => [
    rowOf("Earshot", actors, spread, spread),
    rowOf("Earshot, piled up", actors, piled, spread),
    rowOf(`kdbush, nodes of ${nodeSize}`, actors, kdbush, spread),
  ];
  console.table([
    ...rowsOf(FEW, small),
    rowOf(`Yuka, ${cells} × ${cells} cells`, FEW, yuka, beside),
    ...rowsOf(MANY, large),
  ]);

  const checksOf = (actors: number, [spread, piled, kdbush]: Result[]): Check[] => [
    [`${actors} actors end alike on kdbush`, endAlike(spread, kdbush)],
    [
      `${actors} actors run at least ${TARGET.lead} × as fast as on kdbush: ${ratio(kdbush, spread).toFixed(1)}`,
      ratio(kdbush, spread) >= TARGET.lead,
    ],
    [
      `${actors} actors piled up cost at most ${TARGET.pile} × as much: ${ratio(piled, spread).toFixed(1)}`,
      ratio(piled, spread) <= TARGET.pile,
    ],
  ];
  const growth = ratio(large[0], small[0]);
  return [
    [`${FEW} actors end alike on Yuka`, endAlike(beside, yuka)],
    ...checksOf(FEW, small),
    ...checksOf(MANY, large),
    [
      `Ten times the actors cost at most ${TARGET.growth} × as much: ${growth.toFixed(1)}`,
      growth <= TARGET.growth,
    ],
  ];
}

function checkMemory(scene: Stage, actors: number): Check[] {
  const [plain, noisy] = [{}, SWITCHES].map((switches) => {
    const horde = (): Horde => scene("spread", { ...switches, ticksPerSecond: 1000 });
    const stepped = horde();
    stepHorde(stepped, 0.01);
    return { held: bytesHeld(stepped) / actors, allocated: bytesAllocated(horde, TICKS / 2) };
  });
  const both = (of: "held" | "allocated"): string =>
    `${plain[of].toFixed(1)} (${noisy[of].toFixed(1)} with every switch on)`;
  return [
    [`${actors} actors hold at most ${TARGET.bytes} bytes each: ${both("held")}`, plain.held <= TARGET.bytes],
    [
      `${actors} actors allocate under a byte a tick: ${both("allocated")}`,
      Math.max(plain.allocated, noisy.allocated) < 1,
    ],
  ];
}

function quickest(settings: readonly number[], entrantFor: (setting: number) => Entrant, rounds = 3): number {
  const times = race(settings.map(entrantFor), rounds).map(({ milliseconds }) => milliseconds);
  return settings[times.indexOf(Math.min(...times))];
}

function ratio(result: Result, base: Result): number {
  return result.milliseconds / base.milliseconds;
}

function rowOf(name: string, actors: number, result: Result, base: Result): object {
  return {
    name,
    actors,
    "ms a tick": roundTo(result.milliseconds, 2),
    "ns an actor": Math.round((1e6 * result.milliseconds) / actors),
    "× Earshot": roundTo(ratio(result, base), 2),
  };
}
