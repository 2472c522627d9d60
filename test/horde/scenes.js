import {
  ABOARD,
  createHorde,
  createRandom,
  HORDE_OPTIONS,
  isBlocked,
  landVehicle,
  liftOff,
  NOWHERE,
  placeBeacon,
  pointBeacon,
  randomFloat,
  randomIndex,
  removeBeacon,
  ruleNamesOf,
  setDoor,
  squareX,
  squareY,
  stepHorde,
} from "earshot";
import { cellsOf, gridOf, symbolAt } from "../support/maps.js";

const FACING = ">v<^";
const DEFAULTS = Object.fromEntries(
  Object.entries(HORDE_OPTIONS).map(([name, option]) => [name, option.default]),
);

export const SWITCHES = { groans: true, screams: true, pointing: true };

/**
 * A horde from a picture. `Z` is a zombie and `> v < ^` are survivors, who get their ids in reading order, zombies
 * first. `V` is the vehicle, `B` a beacon that points to it, and `b` one that points nowhere.
 */
export function hordeOf(rows, { actors, ...spec } = {}) {
  const survivor = cellsOf(rows, FACING).map((cell) => ({
    ...cell,
    heading: FACING.indexOf(symbolAt(rows, cell)),
  }));
  const horde = createHorde(gridOf(rows), {
    actors: { zombie: cellsOf(rows, "Z"), survivor, ...actors },
    ...spec,
  });
  for (const cell of cellsOf(rows, "V")) landVehicle(horde, cell);
  for (const cell of cellsOf(rows, "B")) placeBeacon(horde, cell, "vehicle");
  for (const cell of cellsOf(rows, "b")) placeBeacon(horde, cell);
  return horde;
}

export function tick(horde, count = 1) {
  for (let i = 0; i < count; i++) stepHorde(horde, 1 / DEFAULTS.ticksPerSecond);
  return horde;
}

/** One actor, as a plain object. */
export function actorOf(horde, id) {
  const { actors, kinds } = horde;
  const [kind, goal] = [actors.kind[id], actors.goal[id]];
  return {
    kind: kind === ABOARD ? "aboard" : kinds[kind],
    x: actors.x[id],
    y: actors.y[id],
    heading: actors.heading[id],
    fear: actors.fear[id],
    goal: goal === NOWHERE ? null : { x: squareX(goal), y: squareY(goal) },
    target: actors.quarry[id] < 0 ? null : actors.quarry[id],
    rule: ruleNamesOf(horde)[kind]?.[actors.rule[id] - 1] ?? null,
  };
}

export const everybody = (horde) => Array.from(horde.actors.kind, (_, id) => actorOf(horde, id));

/** Rules that keep an actor where it is, or walk it one way. */
export const STANDS = { rules: [] };
export const walks = (way) => ({ rules: [{ name: "walk", act: (self) => self.step(way) }] });

/** A random map, crowd and set of options. The widths lie on both sides of a word's 32 cells. Every third has thin walls. */
export function randomWorld(seed) {
  const random = createRandom(seed, "world");
  const pick = (items) => items[randomIndex(random, items.length)];
  const [width, height] = [pick([1, 7, 31, 32, 33, 64, 70]), pick([2, 9, 20, 40, 66])];
  const symbols = pick([".", "......#", "..........####~+/"]);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x + y === 0 ? "." : pick(symbols))).join(""),
  );
  const floor = cellsOf(rows, "./");
  const edges = floor.filter(({ x, y }) => x < 1 || y < 1 || x > width - 1 || y > height - 1);
  const crowd = (most) =>
    Array.from({ length: 1 + randomIndex(random, most) }, () => pick(pick([floor, floor, edges])));
  const options = {
    ...DEFAULTS,
    zombieRange: seed % 32,
    survivorRange: pick([randomIndex(random, 32), 5, 31]),
    mostFear: pick([1, 4, 255]),
    loseInterest: pick([0, 0.1, 1]),
    keepHeading: randomFloat(random),
    boardRange: pick([0, 1, 1.5]),
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, pick([true, false])])),
  };
  const spec = { seed, ...options, actors: { survivor: crowd(40), zombie: crowd(8) } };
  const thinWalls = (seed % 3 === 2 ? floor : []).flatMap((from) => {
    const to = pick([
      { ...from, x: from.x + 1 },
      { ...from, y: from.y + 1 },
    ]);
    const kind = pick(["wall", "window", "fence", null, null, null]);
    return kind && to.x < width && to.y < height ? { from, to, kind } : [];
  });
  return { horde: createHorde(gridOf(rows, { edges: thinWalls }), spec), options };
}

/** Perhaps does one thing that a player could. The same seed does the same to hordes that are alike. */
export function meddle(horde, seed) {
  const { grid, beacons, vehicle } = horde;
  const random = createRandom(seed, "meddle");
  const pick = (items) => items[randomIndex(random, items.length)];
  const cell = { x: randomIndex(random, grid.width) + 0.5, y: randomIndex(random, grid.height) + 0.5 };
  const isFree =
    !isBlocked(grid, cell) && !beacons.some(({ position: { x, y } }) => x === cell.x && y === cell.y);
  const roots = vehicle ? ["vehicle", "vehicle", null] : [null];
  const place = () => isFree && placeBeacon(horde, cell, pick([...roots, ...beacons.map(({ id }) => id)]));
  const deeds = [
    () => isFree && landVehicle(horde, cell),
    () => liftOff(horde),
    place,
    place,
    () => beacons.length > 0 && pointBeacon(horde, pick(beacons).id, pick(roots)),
    () => beacons.length > 0 && removeBeacon(horde, pick(beacons).id),
    () => grid.doors.length > 0 && setDoor(grid, pick(grid.doors).id, { open: pick([true, false]) }),
  ];
  deeds[randomIndex(random, 2 * deeds.length)]?.();
}
