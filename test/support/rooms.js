// A block of rooms of 9 × 9 cells, each with a gap in the middle of every inner wall, for tests of teams.
import { createGrid } from "earshot";
import { centre } from "./maps.js";

export function block(across, down, spec = {}) {
  const [width, height] = [10 * across + 1, 10 * down + 1];
  const isOuter = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const blocked = (x, y) => isOuter(x, y) || (x % 10 === 0 && y % 10 !== 5) || (y % 10 === 0 && x % 10 !== 5);
  return createGrid({ width, height, blocked, ...spec });
}

/** The middle of a room. */
export const room = (column, row) => centre(10 * column + 5, 10 * row + 5);

export const rolesOf = ({ agents }) => agents.map(({ role }) => role);
