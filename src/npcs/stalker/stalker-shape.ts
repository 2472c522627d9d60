// What a stalker's save must hold, for every step and every call on it to be safe.
import { GAITS, playerModelShape } from "../../believe/rooms/player-model.js";
import { isSameData } from "../../core/plain-data.js";
import { clockShape, optionsShape, queueShape, RANDOM_SHAPE } from "../../core/saved-parts.js";
import { allOf, between, orAbsent, orNull, passing, type Shape, wholeBetween } from "../../core/shape.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { MOST_DOORS } from "../../space/rooms/create-room-graph.js";
import { checkHouse, type Spot, widthOf } from "../../space/rooms/house.js";
import { DOOR_WEIGHTS } from "./door-weights.js";
import { ALL_STALKER_OPTIONS } from "./options.js";
import type { StalkerState } from "./state.js";

const MOST_ITEMS = 10_000;
/** The chances of a belief add up to 1 only within rounding. */
const ROUNDING = 1e-3;

export function stalkerSaveShape(): Shape {
  // The doors can join one room more than their number.
  const house = allOf({ rooms: ["any", MOST_DOORS + 1], doors: ["any", MOST_DOORS] }, passing(checkHouse));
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
      items: [spot, MOST_ITEMS],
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
    doorScores: [{ door: "text", score: "time", isChosen: "flag", factors: { "*": "time" } }, MOST_DOORS],
    spot: allOf(spot, mayStandAt),
    before: "number",
    facing: (side) => side === 1 || side === -1,
    cameBy: door,
    passing: orNull({ door: "id", seconds: between(0, Number.MAX_SAFE_INTEGER) }),
    swing: orNull("share"),
    blocking: door,
    events: [{ type: "heard|took-door|swung|struck", time: "number" }],
  };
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
