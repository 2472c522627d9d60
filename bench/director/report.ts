import type { HouseChange } from "earshot";
import { announce } from "../announce.js";
import type { Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { type Death, playOrdeal } from "./ordeal.js";
import { areAllPlanar, hasPlanarity, NO_PLANARITY } from "./planarity.js";

const DEATHS_PER_STAGE = 20;
const LEAST_CHANGED = 0.95;
const KINDS: HouseChange["kind"][] = ["removed", "reconnected", "rotated"];
const FAULTS_SHOWN = 20;

/** Prints what deaths do to a house at each stage of a game, and says whether every invariant held. */
export function benchDirector({ count = 1000, seed = 1 }: Flags): boolean {
  console.log(
    `${count} games from seed ${seed}, with ${DEATHS_PER_STAGE} deaths at each number of items placed.`,
  );
  const canAsk = hasPlanarity();
  const stages: Death[][] = [];
  const faults: string[] = [];
  let arePlanar = canAsk;
  for (let game = 0; game < count; game++) {
    const ordeal = playOrdeal({ seed: seed + game }, DEATHS_PER_STAGE);
    for (const death of ordeal.deaths) (stages[death.placed] ??= []).push(death);
    faults.push(...ordeal.faults);
    arePlanar &&= areAllPlanar(ordeal.houses);
  }
  console.table(Object.fromEntries(stages.map((deaths, placed) => [`${placed} placed`, summarise(deaths)])));
  for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`broken: ${fault}`);

  return announce([
    [`No invariant breaks in ${stages.flat().length} deaths`, faults.length === 0],
    [`Every house is planar${canAsk ? "" : ` (not checked: ${NO_PLANARITY})`}`, arePlanar],
    [
      `At every stage, at least ${100 * LEAST_CHANGED}% of deaths change something`,
      stages.every((deaths) => deaths.filter(didChange).length >= LEAST_CHANGED * deaths.length),
    ],
    [
      "At every stage, all three kinds of change occur",
      stages.every((deaths) => KINDS.every((kind) => shareOf(kind, deaths) > 0)),
    ],
  ]);
}

function didChange({ changes }: Death): boolean {
  return changes.length > 0;
}

function shareOf(kind: HouseChange["kind"], deaths: readonly Death[]): number {
  const all = deaths.flatMap(({ changes }) => changes);
  return all.filter((change) => change.kind === kind).length / all.length;
}

function summarise(deaths: readonly Death[]): Record<string, number> {
  const mean = (of: (death: Death) => number): number =>
    roundTo(deaths.reduce((sum, death) => sum + of(death), 0) / deaths.length, 2);
  return {
    open: mean(({ open }) => open),
    "changed, %": mean((death) => (didChange(death) ? 100 : 0)),
    doors: mean(({ changes }) => changes.length),
    "most used, %": mean(({ hitFavourite }) => (hitFavourite ? 100 : 0)),
    ...Object.fromEntries(KINDS.map((kind) => [`${kind}, %`, roundTo(100 * shareOf(kind, deaths), 2)])),
    loops: mean(({ loops }) => loops),
    "dead ends": mean(({ deadEnds }) => deadEnds),
    depth: mean(({ depth }) => depth),
  };
}
