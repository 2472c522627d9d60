// Partway through, the cryo vault bursts open and a small horde gets in.
import { addActors, findPath, layBeaconChain, type Point, setDoor } from "earshot";
import { timeOf } from "../../clock.js";
import { marked } from "../../kit/placement/marked.js";
import { placesNear } from "../../kit/placement/territory.js";
import { difficultyOf } from "../options.js";
import type { World } from "../state.js";
import { makeNoise } from "./noise.js";

const BREACH_DOOR = "breach";
/** It comes when so many parts have been fitted. */
export const BREACH_AFTER_PARTS = 2;
/** The horde starts within a walk of this many cells from its marker, and is led this many cells towards the shuttle. */
const SPREAD = 5;
const LED = 26;

export function breach({ grid, level, horde, settings, state }: World, hatch: Point): void {
  const [den] = marked(level, "horde");
  if (!den) return;
  const places = placesNear(grid, den, SPREAD, {}).filter((_, i) => i % 3 === 0);
  addActors(horde, {
    zombie: Array.from({ length: difficultyOf(settings).horde }, (_, i) => places[i % places.length]),
  });
  if (grid.doors.some(({ id }) => id === BREACH_DOOR))
    setDoor(grid, BREACH_DOOR, { open: true, locked: false });
  const way = findPath(grid, den, hatch, { opensDoors: true }).points.slice(0, LED);
  if (way.length > 1) layBeaconChain(horde, way);
  makeNoise(state, "breach", way.at(-1) ?? den);
  state.breachedAt = state.tick;
  state.announcement = { text: "Containment breach in the cryo vault.", time: timeOf(state) };
}
