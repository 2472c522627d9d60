import { createGrid, createRandom, type Grid, type Point, randomFloat, randomIndex } from "earshot";

/** In cells, with the wall on its top and left. */
const ROOM = 8;
/** The shares of walls that have no doorway, of doorways that have a door, and of rooms that have a locker. */
const SHARE = { blind: 0.3, door: 0.15, locker: 0.1 };

/** A square floor of furnished rooms. A room depends only on its place, so a smaller building is a corner of a larger. */
export function generateBuilding(size: number, seed: number): Grid {
  const walls = new Uint8Array(size * size);
  const doors: { id: string; cells: Point[]; shouldBe: "closed" }[] = [];
  const hidingPlaces: { id: string; position: Point }[] = [];

  for (let top = 0; top < size; top += ROOM) {
    for (let left = 0; left < size; left += ROOM) {
      const name = `${left},${top}`;
      const random = createRandom(seed, name);
      const paint = ({ x, y }: Point, value: number): void =>
        void (walls[(top + y) * size + left + x] = value);
      const centre = ({ x, y }: Point): Point => ({ x: left + x + 0.5, y: top + y + 0.5 });
      // At most one of its two walls is blind, so every room leads towards the corner.
      const blind = Math.floor(randomFloat(random) / SHARE.blind);

      for (const [side, along] of [(x: number) => ({ x, y: 0 }), (y: number) => ({ x: 0, y })].entries()) {
        for (let i = 0; i < ROOM; i++) paint(along(i), 1);
        const [start, hasDoor] = [2 + randomIndex(random, ROOM - 4), randomFloat(random) < SHARE.door];
        if ([top, left][side] === 0 || (side === blind && top > 0 && left > 0)) continue;
        const doorway = [along(start), along(start + 1)];
        for (const cell of doorway) paint(cell, 0);
        if (hasDoor)
          doors.push({ id: `door ${name} ${side}`, cells: doorway.map(centre), shouldBe: "closed" });
      }
      for (let piece = 0; piece < 2; piece++)
        paint({ x: 2 + randomIndex(random, 2) + 3 * piece, y: 2 + randomIndex(random, ROOM - 3) }, 1);
      if (randomFloat(random) < SHARE.locker)
        hidingPlaces.push({ id: `locker ${name}`, position: centre({ x: 1, y: 1 }) });
    }
  }
  return createGrid({
    width: size,
    height: size,
    blocked: (x, y) => walls[y * size + x] === 1,
    doors,
    hidingPlaces,
  });
}
