// Scripted players. They walk real rooms, make real noises and ignore the monster.
import {
  createRandom,
  type Doorway,
  type Gait,
  type Random,
  randomFloat,
  randomIndex,
  randomWeighted,
  type RoomGraph,
  roomIn,
  type RoomNoise,
  routeBetween,
  type Spot,
} from "earshot";
import { type Body, openDoor, passDoor, stepTowards } from "./body.js";

const GAITS = ["stand", "walk", "run"] as const;
const SPEEDS = { stand: 0, walk: 1.95, run: 4.275 };
const STRIDE = 0.8;

export interface Manner {
  /** For standing, walking and running: the shares of time, and the mean seconds of a bout. */
  readonly shares: readonly number[];
  readonly bouts: readonly number[];
  /** The chances of what it does on each visit, or "errands" to take the shortest way to one room after another. */
  readonly habits: { readonly explore: number; readonly tryItem: number; readonly goOn: number } | "errands";
}

export const ROAMER: Manner = {
  shares: [0.55, 0.35, 0.1],
  bouts: [4, 3, 1.5],
  habits: { explore: 0.575, tryItem: 1, goOn: 0.74 },
};
export const ERRAND_RUNNER: Manner = { ...ROAMER, habits: "errands" };
export const MOTIONLESS: Manner = { ...ROAMER, shares: [1, 0, 0], bouts: [Infinity, 1, 1] };

interface Stop {
  readonly x: number;
  readonly act?: "item" | Doorway;
}

export interface Player extends Body {
  readonly manner: Manner;
  readonly random: Random;
  gait: Gait;
  boutLeft: number;
  sinceStep: number;
  stops: Stop[];
  errand: string;
}

export interface Surroundings {
  readonly graph: RoomGraph;
  readonly items: readonly Spot[];
}

export function createPlayer(manner: Manner, spot: Spot, seed: number): Player {
  const random = createRandom(seed, "player");
  const gait = GAITS[randomWeighted(random, manner.shares)];
  const boutLeft = boutOf(manner, gait, random);
  return { manner, random, spot, passing: null, gait, boutLeft, sinceStep: 0, stops: [], errand: spot.room };
}

/** Returns the noises that it made. */
export function stepPlayer(player: Player, around: Surroundings, dt: number): RoomNoise[] {
  if (passDoor(player, dt)) return [];
  player.boutLeft -= dt;
  if (player.boutLeft <= 0) changeGait(player);
  const { gait, spot: from } = player;
  if (gait === "stand") return [];

  if (player.stops.length === 0) player.stops = planVisit(player, around);
  const [{ x, act }] = player.stops;
  const arrives = stepTowards(player, x, SPEEDS[gait] * dt);
  const { spot } = player;
  const noises: RoomNoise[] = [];
  player.sinceStep += Math.abs(spot.x - from.x);
  if (player.sinceStep >= STRIDE) {
    player.sinceStep -= STRIDE;
    noises.push({ spot, kind: gait });
  }
  if (!arrives) return noises;
  player.stops.shift();
  if (act === "item") {
    // Only one item is the wanted one. It is put back, so that the house stays the same throughout.
    noises.push({ spot, kind: randomIndex(player.random, around.items.length) === 0 ? "item" : "zap" });
  } else if (act) {
    noises.push({ spot, kind: "door" });
    openDoor(player, around.graph, act);
  }
  return noises;
}

/** With three gaits, only one set of balanced flows between them gives both the shares and the bouts. */
function changeGait(player: Player): void {
  const { manner, random } = player;
  const starts = manner.shares.map((share, gait) => share / manner.bouts[gait]);
  const from = GAITS.indexOf(player.gait);
  const flows = starts.map((_, to) => (to === from ? 0 : starts[from] + starts[to] - starts[3 - from - to]));
  player.gait = GAITS[randomWeighted(random, flows)];
  player.boutLeft += boutOf(manner, player.gait, random);
}

/** From half to one and a half times the mean, which is not the exponential spread that the tracker assumes. */
function boutOf({ bouts }: Manner, gait: Gait, random: Random): number {
  return bouts[GAITS.indexOf(gait)] * (0.5 + randomFloat(random));
}

function planVisit(player: Player, { graph, items }: Surroundings): Stop[] {
  const { manner, random, spot } = player;
  const { habits } = manner;
  const { width, doorways } = roomIn(graph, spot.room);
  const happens = (chance: number): boolean => randomFloat(random) < chance;
  if (habits === "errands") {
    const { via } = routeBetween(graph, spot, { room: player.errand, x: 0 });
    if (via) return [{ x: via.x, act: via }];
    player.errand = graph.rooms[randomIndex(random, graph.rooms.length)].id;
    return [{ x: width * randomFloat(random) }];
  }

  const stops: Stop[] = [];
  if (happens(habits.explore)) stops.push(...nearestFirst([{ x: 0 }, { x: width }], spot.x));
  const itemsHere = items.filter(({ room }) => room === spot.room);
  const [item] = nearestFirst(itemsHere, stops.at(-1)?.x ?? spot.x);
  if (item && happens(habits.tryItem)) stops.push({ x: item.x, act: "item" });
  const [back, ...others] = nearestFirst(doorways, spot.x);
  const exit = others.length > 0 && happens(habits.goOn) ? others[randomIndex(random, others.length)] : back;
  return [...stops, { x: exit.x, act: exit }];
}

function nearestFirst<Place extends { readonly x: number }>(places: readonly Place[], from: number): Place[] {
  return [...places].sort((a, b) => Math.abs(a.x - from) - Math.abs(b.x - from));
}
