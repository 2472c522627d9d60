// What a horde's saved state must be, for every step and every call on it to be safe.
import type { Point } from "../../core/point.js";
import { clockShape, isInt32, optionsShape, queueShape, RANDOM_SHAPE } from "../../core/saved-parts.js";
import { allOf, between, orAbsent, orNull, type Shape } from "../../core/shape.js";
import { STILL } from "../../space/bits/compass.js";
import { NOWHERE, type Square, squareCentre } from "../../space/bits/square.js";
import { type Extent, isInside } from "../../space/grid/cells.js";
import { MOST_CRIES } from "./actor.js";
import { HORDE_OPTIONS } from "./options.js";
import { MOST_ACTORS } from "./spawn.js";
import { ABOARD, type Actors, type Beacon, createActors, type HordeState, SILENT } from "./state.js";
import { MOST_BEACONS } from "./vehicle-and-beacons.js";

/** `kindCount` is how many kinds it was saved with. */
export function hordeShape(map: Extent, kindCount: number): Shape {
  const place = allOf("point", (point: Point) => isInside(map, point));
  const square = allOf(isInt32, (at: Square) => isInside(map, squareCentre(at)));
  const range = between(0, Number.MAX_VALUE);
  const noise = { x: Number.isFinite, y: Number.isFinite, square, range, kind: orNull("text") };
  return allOf(
    {
      salt: isInt32,
      random: RANDOM_SHAPE,
      options: optionsShape(HORDE_OPTIONS),
      cries: ["id", MOST_CRIES],
      vehicle: (at) => at === NOWHERE || square,
      beacons: [
        { id: "text", position: place, parent: orNull("text"), pointsTo: orNull(place) },
        MOST_BEACONS,
      ],
      beaconsPlaced: "count",
      rescued: "count",
      caught: "count",
      noises: orAbsent(queueShape(noise)),
    },
    (state: HordeState) => ({
      clock: clockShape(state.options.ticksPerSecond),
      actors: (actors: Actors) => actorsShape(actors, map, kindCount, state.cries.length),
      pursuit: orAbsent({
        lastSeen: (squares: Int32Array) =>
          squares instanceof Int32Array && squares.length === state.actors.kind.length,
        glimpses: [allOf(place, { visibility: range })],
      }),
      beacons: (beacons: Beacon[]) => hasFreshIds(beacons, state.beaconsPlaced) && hasNoLoop(beacons),
    }),
  );
}

function actorsShape({ kind }: Actors, { width, height }: Extent, kinds: number, cries: number): Shape {
  const { length } = kind;
  const rules: Partial<Record<string, (value: number, id: number) => boolean>> = {
    x: (x) => x < width,
    y: (y) => y < height,
    kind: (own) => own < kinds || own === ABOARD,
    heading: (heading) => heading < STILL,
    step: (step, id) => step === STILL || (step < STILL && kind[id] !== ABOARD),
    turned: (turned) => turned <= 1,
    quarry: (quarry) => quarry >= -1 && quarry < length,
    quarryKind: (other) => other < kinds,
    cry: (cry) => cry < cries || cry === SILENT,
  };
  const fields = Object.entries(createActors(0)).map(([field, empty]) => [
    field,
    (values: Int32Array) =>
      values instanceof empty.constructor &&
      values.length === length &&
      length <= MOST_ACTORS &&
      values.every(rules[field] ?? (() => true)),
  ]);
  return Object.fromEntries(fields);
}

/** No two share an id, and none has an id that a later beacon will be given. */
function hasFreshIds(beacons: readonly Beacon[], placed: number): boolean {
  const ids = new Set(beacons.map(({ id }) => id));
  return (
    ids.size === beacons.length && [...ids].every((id) => Number(/^beacon-(\d+)$/.exec(id)?.[1]) <= placed)
  );
}

/** Every chain of parents ends at the vehicle or at a beacon that points nowhere. */
function hasNoLoop(beacons: readonly Beacon[]): boolean {
  const parents = new Map(beacons.map(({ id, parent }) => [id, parent]));
  const ending = new Set<string | null | undefined>([null, "vehicle"]);
  for (const { id } of beacons) {
    const chain = new Set<string>();
    for (let link: string | null | undefined = id; !ending.has(link); link = parents.get(link)) {
      if (!link || chain.has(link)) return false;
      chain.add(link);
    }
    for (const link of chain) ending.add(link);
  }
  return true;
}
