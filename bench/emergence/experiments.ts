// Things that no rule asks for. Each is measured twice on a seed: with its supposed cause, and without.
import {
  ABOARD,
  centreOf,
  createGrid,
  createHorde,
  createRandom,
  EAST,
  generateTerrain,
  isBlocked,
  landVehicle,
  largestArea,
  liftOff,
  type Point,
  randomBetween,
  removeBeacon,
} from "earshot";
import { countWho, createTown, distanceTo, idsOf, landAndChain, tick, type Town } from "./worlds.js";

export interface Experiment {
  readonly claim: string;
  readonly control: string;
  readonly measure: (seed: number, hasCause: boolean) => number;
}

const PRESETS = ["open", "mazy", "cavern"] as const;
const OUTBREAK = { side: 40, zombies: 3, survivors: 60, ticks: 5000 };
const LANDING_TICKS = 30;
const RESCUE_TICKS = 200;
/** Three times a survivor's range. */
const FAR = 15;
const CHASE = { side: 64, wanderers: 12, nearest: 14, furthest: 18, gap: 4, ticks: 20 };

export const EXPERIMENTS: readonly Experiment[] = [
  {
    claim: "Left alone, everyone turns (% of maps)",
    control: "a wall across the map",
    measure: everyoneTurns,
  },
  {
    claim: "A landing draws zombies (reach the site)",
    control: "no landing",
    measure: (seed, lands) => drawnToSite(seed, lands, "zombie"),
  },
  {
    claim: "A landing draws survivors (reach the site)",
    control: "no landing",
    measure: (seed, lands) => drawnToSite(seed, lands, "survivor"),
  },
  { claim: "A chain rescues from afar (rescued)", control: "no beacons", measure: rescuedFromAfar },
  { claim: "A stale chain misleads (reach the old site)", control: "beacons taken up", measure: misled },
  { claim: "Flight pulls in wanderers (join the chase)", control: "nothing to flee", measure: pulledIn },
];

export const SWITCHES: readonly Experiment[] = [
  ["groans"],
  ["screams"],
  ["pointing"],
  ["groans", "screams", "pointing"],
].map((names) => ({
  claim: `${names.join(" + ")} (% rescued)`,
  control: "every switch off",
  measure(seed, isOn) {
    const town = createTown(seed, Object.fromEntries(names.map((name) => [name, isOn])));
    const survivors = idsOf(town.horde, "survivor");
    landAndChain(town);
    return (100 * countRescued(town, survivors)) / survivors.length;
  },
}));

/** The zombies start in the north. */
function everyoneTurns(seed: number, isConnected: boolean): number {
  const { side, zombies, survivors, ticks } = OUTBREAK;
  const terrain = generateTerrain({
    width: side,
    height: side,
    seed,
    preset: PRESETS[seed % PRESETS.length],
  });
  const floor = largestArea(terrain).map((cell) => centreOf(terrain, cell));
  const wall = floor[floor.length >> 1].y;
  const grid = isConnected
    ? terrain
    : createGrid({
        width: side,
        height: side,
        blocked: (x, y) => y + 0.5 === wall || isBlocked(terrain, { x, y }),
      });
  const places = floor.filter(({ y }) => y !== wall);
  const survivor = Array.from(
    { length: survivors },
    (_, i) => places[Math.floor(((i + 0.5) * places.length) / survivors)],
  );
  const horde = createHorde(grid, { seed, actors: { zombie: places.slice(0, zombies), survivor } });
  for (let i = 0; i < ticks && horde.counts.survivor > 0; i++) tick(horde);
  return horde.counts.survivor === 0 ? 100 : 0;
}

function drawnToSite(seed: number, lands: boolean, kind: string): number {
  const town = createTown(seed);
  if (lands) landVehicle(town.horde, town.site);
  return countArrivals(town, kind, idsOf(town.horde, kind), LANDING_TICKS);
}

function rescuedFromAfar(seed: number, hasChain: boolean): number {
  const town = createTown(seed);
  if (hasChain) landAndChain(town);
  else landVehicle(town.horde, town.site);
  return countRescued(town, farSurvivors(town));
}

function misled(seed: number, leavesChain: boolean): number {
  const town = createTown(seed);
  landAndChain(town);
  liftOff(town.horde);
  if (!leavesChain) for (const { id } of town.horde.beacons) removeBeacon(town.horde, id);
  return countArrivals(town, "survivor", farSurvivors(town), RESCUE_TICKS);
}

/** One survivor on a plain, with wanderers all round who are too far off to sense it. */
function pulledIn(seed: number, isScared: boolean): number {
  const { side, wanderers, nearest, furthest, gap, ticks } = CHASE;
  const random = createRandom(seed, "wanderers");
  const middle = side / 2;
  const ring = Array.from({ length: wanderers }, (): Point => {
    const [angle, away] = [randomBetween(random, 0, 2 * Math.PI), randomBetween(random, nearest, furthest)];
    return { x: middle + away * Math.cos(angle), y: middle + away * Math.sin(angle) };
  });
  const horde = createHorde(createGrid({ width: side, height: side, blocked: () => false }), {
    seed,
    actors: {
      survivor: [{ x: middle, y: middle, heading: EAST }],
      zombie: isScared ? [...ring, { x: middle + gap, y: middle }] : ring,
    },
  });
  const [survivor] = idsOf(horde, "survivor");
  return countWho(
    horde,
    idsOf(horde, "zombie").slice(0, wanderers),
    ticks,
    (id) => horde.actors.quarry[id] === survivor,
  );
}

function farSurvivors({ horde, site }: Town): number[] {
  return idsOf(horde, "survivor").filter((id) => distanceTo(horde, id, site) > FAR);
}

function countRescued({ horde }: Town, ids: readonly number[]): number {
  return countWho(horde, ids, RESCUE_TICKS, (id) => horde.actors.kind[id] === ABOARD);
}

/** A survivor who gets there as a zombie does not count. */
function countArrivals({ horde, site }: Town, kind: string, ids: readonly number[], ticks: number): number {
  const isItself = (id: number): boolean =>
    horde.actors.kind[id] === ABOARD || horde.kinds[horde.actors.kind[id]] === kind;
  return countWho(horde, ids, ticks, (id) => isItself(id) && distanceTo(horde, id, site) <= 1);
}
