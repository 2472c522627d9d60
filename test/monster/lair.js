// A ring of four rooms with doors two cells wide, a locker in the south-east and a vent from the north-west to there.
import { createGrid, createWorld, monsterKind, setDoor, stepWorld } from "earshot";
import { centre } from "../support/maps.js";

export const LOCKER = centre(21, 21);
const DOORS = {
  north: [
    [11, 5],
    [11, 6],
  ],
  south: [
    [11, 16],
    [11, 17],
  ],
  west: [
    [5, 11],
    [6, 11],
  ],
  east: [
    [16, 11],
    [17, 11],
  ],
};

export function lair({ locked = [], ...spec } = {}) {
  const room = (id, x, y) => ({ id, bounds: { x, y, width: 10, height: 10 } });
  return createGrid({
    width: 23,
    height: 23,
    blocked: (x, y) => x % 11 === 0 || y % 11 === 0,
    doors: Object.entries(DOORS).map(([id, cells]) => ({
      id,
      cells: cells.map(([x, y]) => centre(x, y)),
      locked: locked.includes(id),
    })),
    zones: [room("den", 1, 1), room("hall", 12, 1), room("cellar", 1, 12), room("study", 12, 12)],
    hidingPlaces: [{ id: "locker", position: LOCKER }],
    links: [{ id: "vent", from: centre(2, 2), to: centre(20, 13), needs: "vents", length: 4 }],
    ...spec,
  });
}

/** The monster stands in the den and faces east, unless `agent` says otherwise. */
export function haunted(settings = {}, agent = {}, grid = lair(), seed = 1) {
  const agents = [{ position: centre(3, 5), facing: 0, ...agent }];
  return createWorld(grid, { seed, kinds: { monster: monsterKind(settings) }, agents });
}

export const prey = (position, more) => ({ targets: [{ id: "player", position, ...more }] });

/** Plays for so many seconds, or until `until` holds, and opens doors on request. It returns the events. */
export function play(world, seconds, inputAt = () => ({}), until = () => false) {
  const events = [];
  for (let tick = 0; tick < seconds * 30 && !until(world.agents[0], events); tick++) {
    const news = stepWorld(world, 1 / 30, inputAt(tick));
    for (const { type, door } of news) if (type === "open-door") setDoor(world.grid, door, { open: true });
    events.push(...news);
  }
  return events;
}

export const has = (type) => (_, events) => events.some((event) => event.type === type);
