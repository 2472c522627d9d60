// What a stalker's save must hold, for every step and every call on it to be safe.
import { playerModelShape } from "../../believe/rooms/player-model-save.js";
import { GAITS } from "../../believe/rooms/player-model.js";
import { isSameData } from "../../core/plain-data.js";
import { clockShape, optionsShape, queueShape, RANDOM_SHAPE } from "../../core/saved-parts.js";
import { allOf, between, orAbsent, orNull, passing, type Shape, wholeBetween } from "../../core/shape.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import type { Behavior } from "../../decide/behavior.js";
import { checkHouse, type Spot, widthOf } from "../../space/rooms/house.js";
import { DOOR_WEIGHTS } from "./door-weights.js";
import { ALL_STALKER_OPTIONS } from "./options.js";
import type { StalkerState } from "./state.js";

/** A room graph takes at most 1,000 doors, which can join one room more than that. */
const MOST = { doors: 1000, rooms: 1001, items: 10_000 };
/** The chances of a belief add up to 1 only within rounding. */
const ROUNDING = 1e-3;

export function stalkerSaveShape(): Shape {
  const house = allOf({ rooms: ["any", MOST.rooms], doors: ["any", MOST.doors] }, passing(checkHouse));
  return allOf(
    { outline: "text", stalker: { lore: { house }, isRitualDone: "flag" } },
    ({ stalker }: { stalker: StalkerState }) => {
      const ids = new Set(stalker.lore.house.rooms.map(({ id }) => id));
      const room: Shape = (id) => ids.has(id);
      const spot = { room, x: "number" };
      const range = orAbsent(between(0, Number.MAX_VALUE));
      const noise = { spot, kind: "walk|run|door|item|zap|house", range, time: "number" };
      return { stalker: stateShape(stalker, room, spot), noises: queueShape(noise) };
    },
  );
}

/** The behaviour is left out, since one that does not fit is restarted. */
function stateShape({ lore: { house }, isRitualDone }: StalkerState, room: Shape, spot: Shape): Shape {
  const mayStandAt = ({ room: id, x }: Spot): boolean =>
    (isRitualDone || id !== house.start) &&
    x >= 0 &&
    x <= widthOf(house.rooms.find((each) => each.id === id)!);
  const door = orNull("id");
  return {
    options: optionsShape(ALL_STALKER_OPTIONS),
    doorWeights: shapeOfEach(DOOR_WEIGHTS, shapeOfEach(DOOR_WEIGHTS.searching, "number")),
    clock: clockShape(TICKS_PER_SECOND),
    random: RANDOM_SHAPE,
    lore: {
      playerModel: playerModelShape(),
      items: [spot, MOST.items],
      unlocked: orNull(allOf([room], (ids: string[]) => ids.length > 0)),
    },
    belief: {
      rooms: allOf(["text"], (ids: string[]) =>
        isSameData(
          ids,
          house.rooms.map(({ id }) => id),
        ),
      ),
      states: (states) => isDistribution(states, GAITS.length * house.rooms.length),
    },
    silentTicks: wholeBetween(0, TICKS_PER_SECOND),
    quarry: orNull({ x: "number", velocity: "number", time: "number" }),
    suspect: orNull(room),
    doubtTicks: "count",
    lastSound: orNull({ door, volume: "time", time: "number" }),
    name: "searching|stalking|pursuing|wandering|fleeing",
    hunger: "share",
    doorScores: [{ door: "text", score: "time", isChosen: "flag", factors: { "*": "time" } }, MOST.doors],
    spot: allOf(spot, mayStandAt),
    before: "number",
    facing: isSide,
    cameBy: door,
    passing: orNull({ door: "id", seconds: between(0, Number.MAX_SAFE_INTEGER) }),
    swing: orNull("share"),
    blocking: door,
    events: [{ type: "heard|took-door|swung|struck", time: "number" }],
  };
}

/** A copy of the stalker's machine in which each action that has a memory declares its shape. */
export function withMemoryShapes<Context>(node: Behavior<Context>): Behavior<Context> {
  const memories: Partial<Record<string, Shape>> = {
    "take a door": { door: orNull("id"), ticks: "count", hasLookedIn: "flag" },
    "get in range": { crowded: "number", side: orNull(isSide) },
    swing: { seconds: between(0, Number.MAX_SAFE_INTEGER) },
  };
  return { ...node, remembers: memories[node.name], children: node.children.map(withMemoryShapes) };
}

function isSide(side: unknown): boolean {
  return side === 1 || side === -1;
}

function isDistribution(chances: unknown, length: number): boolean {
  return (
    chances instanceof Float64Array &&
    chances.length === length &&
    chances.every((chance) => chance >= 0) &&
    Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < ROUNDING
  );
}

function shapeOfEach(example: object, shape: Shape): Shape {
  return Object.fromEntries(Object.keys(example).map((field) => [field, shape]));
}
