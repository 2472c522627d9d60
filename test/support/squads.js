import { chanceAt, centreOf, setDoor, stepSquad, tracksOf } from "earshot";

export const TICK = 1 / 30;

export const player = (position, more) => ({ targets: [{ id: "player", position, ...more }] });

/** Opens and closes the doors that guards ask for, as a game would. */
export function obeyDoors(grid, events) {
  for (const { type, door } of events) {
    if (type === "open-door" || type === "close-door") setDoor(grid, door, { open: type === "open-door" });
  }
}

/**
 * Steps for some seconds, or until `until` holds, and returns the events. `input` may be a function.
 * Barks are left out unless they are asked for.
 */
export function run(
  squad,
  seconds,
  input = {},
  { until, each, dt = TICK, doors = true, barks = false } = {},
) {
  const events = [];
  for (let frame = 0; frame < Math.round(seconds / dt); frame++) {
    const news = stepSquad(squad, dt, typeof input === "function" ? input(squad.time) : input).filter(
      ({ type }) => barks || type !== "bark",
    );
    if (doors) obeyDoors(squad.grid, news);
    events.push(...news);
    each?.(news);
    if (until?.(news)) break;
  }
  return events;
}

export const typesOf = (events) => events.map(({ type }) => type).filter((type) => type !== "bark");
export const has = (type) => (events) => typesOf(events).includes(type);

/** Shows the player until it is spotted, and then takes it away, which starts a search. */
export function startSearch(squad, position) {
  run(squad, 10, player(position), { until: has("spotted") });
  run(squad, 5, {}, { until: has("lost") });
}

/** The belief in the cells that `where` picks, for the first track. */
export function beliefIn(squad, where = () => true, track = tracksOf(squad)[0]) {
  const centres = Array.from(squad.grid.flags, (_, cell) => centreOf(squad.grid, cell));
  return centres.filter(where).reduce((sum, centre) => sum + chanceAt(squad.grid, track.belief, centre), 0);
}

/** All that a game can read of the guards. */
export const snapshot = (squad) => structuredClone(squad.guards);

export const HOUSE = [
  "###############################",
  "#.........#.........#.........#",
  "#.........#.........#.........#",
  "#.............##..............#",
  "#...##....#...##....#....#....#",
  "#.........#.........#....#....#",
  "#.........#.........#.........#",
  "####.###########.########.#####",
  "#.........#.........#.........#",
  "#.........#.........#...##....#",
  "#....#....#...................#",
  "#....#..............#.........#",
  "#.........#.........#.........#",
  "###############################",
];
