import { bearing, distance, isBlocked, nearestOpen, type Point, pointAt } from "earshot";
import { timeOf } from "../../clock.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { Food, IsleState, Plant, World } from "../state.js";
import { isNear } from "./player.js";

const BERRIES = { most: 3, perBush: 2, reach: 1, regrowSeconds: 25 };
/** In cells. A berry lands a little short of the creature, so that it has to come for it. */
export const TOSS = { range: 6, short: 1.2 };
/** Food is in the air, and cannot be seen as food, for this many seconds. */
export const FLIGHT_SECONDS = 0.4;
const FRUIT_REGROW_SECONDS = 30;
/** Fruit falls this many radians round the tree from the creature, and this many cells out. */
const WINDFALL = { turn: 1, cells: 1.4 };

/** `from` is where the player was a tick ago. A bush that gives nothing says why only as they come to it. */
export function pickBerries(state: IsleState, from: Point): void {
  const time = timeOf(state);
  const isFull = state.player.berries === BERRIES.most;
  const bush = state.bushes.find(
    ({ position, ripeAt }) => ripeAt <= time && isNear(state, position, BERRIES.reach),
  );
  if (isFull || !bush) {
    const hasArrived = state.bushes.some(
      ({ position }) => isNear(state, position, BERRIES.reach) && distance(from, position) >= BERRIES.reach,
    );
    if (hasArrived)
      refuse(state, isFull ? "You can carry no more berries." : "This bush has no berries yet.");
    return;
  }
  clearRefusal(state);
  state.bushes = stripped(state.bushes, bush, time + BERRIES.regrowSeconds);
  state.player = { ...state.player, berries: Math.min(BERRIES.most, state.player.berries + BERRIES.perBush) };
}

/** Always towards the creature: there is nothing else to aim at. */
export function tossBerry(world: World): void {
  const { companion, state } = world;
  const { position, berries } = state.player;
  if (berries === 0) return refuse(state, "You have no berries. Pick some from a bush.");
  clearRefusal(state);
  const length = Math.min(TOSS.range, Math.max(0, distance(position, companion.position) - TOSS.short));
  state.player = { ...state.player, berries: berries - 1 };
  drop(
    world,
    "berry",
    position,
    pointAt(position, bearing(position, companion.position), length),
    FLIGHT_SECONDS,
  );
}

export function shakeTree(world: World, id: string | null): void {
  const { companion, state } = world;
  const tree = state.trees.find((tree) => tree.id === id)!;
  state.trees = stripped(state.trees, tree, timeOf(state) + FRUIT_REGROW_SECONDS);
  // To one side of the creature, and at once, since its plan counts on finding the fruit there.
  drop(
    world,
    "fruit",
    tree.position,
    pointAt(tree.position, bearing(tree.position, companion.position) + WINDFALL.turn, WINDFALL.cells),
    0,
  );
}

export function takeFood(state: IsleState, id: string | null): void {
  state.food = state.food.filter((food) => food.id !== id);
}

function drop(
  { island: { grid }, state }: World,
  kind: Food["kind"],
  from: Point,
  to: Point,
  seconds: number,
): void {
  const position = isBlocked(grid, to) ? nearestOpen(grid, to)! : to;
  state.food = [
    ...state.food,
    { id: `${kind} ${++state.serial}`, position, kind, from, landsAt: timeOf(state) + seconds },
  ];
}

function stripped(plants: readonly Plant[], plant: Plant, ripeAt: number): Plant[] {
  return plants.map((other) => (other === plant ? { ...plant, ripeAt } : other));
}
