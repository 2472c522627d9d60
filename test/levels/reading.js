import { fileURLToPath } from "node:url";
import { getCell, InputError } from "earshot";

export const fixture = (path) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

export const centre = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

/** A level's terrain, one string to a row. */
export function rowsOf({ grid }) {
  const letters = { wall: "#", low: "=", floor: "." };
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => letters[getCell(grid, centre(x, y)).terrain]).join(""),
  );
}

/** All that a level holds, for comparing two. */
export function contentsOf({ grid, markers }) {
  const { width, flags, extraCost, shade, doors, lights, links, hidingPlaces } = grid;
  return { width, flags, extraCost, shade, doors, lights, links, hidingPlaces, markers };
}

/** The message of the InputError that `read` throws. Any other outcome fails the test. */
export function refusalOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("It was not refused.");
}
