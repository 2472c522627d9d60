import { chase, createGrid, defineKind, investigate, patrol, search, selector, stepWorld } from "earshot";
import { centre } from "../support/maps.js";
import { obeyDoors, TICK } from "../support/squads.js";

/** Rooms of 9 × 9 cells, each with a door in the middle of every inner wall. */
export function rooms(across, down, { door = {}, ...spec } = {}) {
  const doors = [];
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const [x, y] = [10 * column, 10 * row];
      if (column > 0) doors.push({ id: `west ${column},${row}`, cells: [centre(x, y + 5)], ...door });
      if (row > 0) doors.push({ id: `north ${column},${row}`, cells: [centre(x + 5, y)], ...door });
    }
  }
  const blocked = (x, y) => x % 10 === 0 || y % 10 === 0;
  return createGrid({ width: 10 * across + 1, height: 10 * down + 1, blocked, doors, ...spec });
}

export const yard = (width = 30, height = 9, spec = {}) =>
  createGrid({ width, height, blocked: () => false, ...spec });

export const beastKind = (settings) =>
  defineKind(
    {
      name: "beast",
      parts: ["body", "sight", "hearing", "belief"],
      tree: selector(chase(), search(), investigate(), patrol()),
    },
    settings,
  );

export const FACTIONS = {
  security: { hunts: ["player", "monster"], allies: ["staff"], sharedBelief: true },
  staff: { reports: ["player"], fears: ["monster"], allies: ["security"] },
  monster: { hunts: ["player", "security", "staff"] },
};

/** Steps for some seconds, or until `until` holds, and returns the events. `input` may be a function of the time. */
export function play(world, seconds, input = {}, { until, each, doors = true } = {}) {
  const events = [];
  for (let frame = 0; frame < Math.round(seconds / TICK); frame++) {
    const news = stepWorld(world, TICK, typeof input === "function" ? input(world.time) : input);
    if (doors) obeyDoors(world.grid, news);
    events.push(...news);
    each?.(news);
    if (until?.(news)) break;
  }
  return events;
}

export const agentOf = (world, id) => world.agents.find((agent) => agent.id === id);
export const only = (type, events) => events.filter((event) => event.type === type);
