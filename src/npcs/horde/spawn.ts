import { checkChoice, checkObject, checkWholeNumber } from "../../core/checks.js";
import { InputError, refuse } from "../../core/input-error.js";
import { checkNearMisses } from "../../core/near-miss.js";
import type { Point } from "../../core/point.js";
import { randomIndex } from "../../core/random.js";
import { HEADINGS, STILL } from "../../space/bits/compass.js";
import { largestArea } from "../../space/grid/areas.js";
import { cellAt, centreOf, RESTRICTED, SHUT } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { checkFooting } from "../../world/index.js";
import { kindIndex } from "./kinds.js";
import { createActors, type HordeState, resetActor } from "./state.js";

/** The starting position of one horde actor. */
export interface Newcomer extends Point {
  /** `EAST`, `SOUTH`, `WEST` or `NORTH`. By default, it is random. */
  readonly heading?: number;
}

/**
 * Actors to add to a horde, by kind. Give a number to scatter that many over the map's largest connected area, or a
 * list of positions.
 */
export type Newcomers = Readonly<Record<string, number | readonly Newcomer[]>>;

export const MOST_ACTORS = 4_000_000;

/** Adds actors to the state. Bad input changes nothing. */
export function spawnActors(
  grid: Grid,
  state: HordeState,
  kinds: readonly string[],
  newcomers: Newcomers,
): void {
  checkObject("actors", newcomers);
  const groups = Object.entries(newcomers).map(([name, given]) => {
    checkGroup(grid, `actors.${name}`, given);
    return { kind: kindIndex(kinds, name), given, count: typeof given === "number" ? given : given.length };
  });
  let id = state.actors.kind.length;
  const total = groups.reduce((sum, { count }) => sum + count, id);
  if (total > MOST_ACTORS) refuse("The number of actors", `at most ${MOST_ACTORS}`, total);
  const scatters = groups.some(({ given }) => typeof given === "number" && given > 0);
  const floor = scatters ? largestArea(grid).filter((cell) => !(grid.flags[cell] & (SHUT | RESTRICTED))) : [];
  if (scatters && floor.length === 0) throw new InputError("This map has no open floor to put actors on.");

  const actors = (state.actors = createActors(total, state.actors));
  for (const { kind, given, count } of groups) {
    for (let i = 0; i < count; i++, id++) {
      const place: Newcomer =
        typeof given === "number" ? centreOf(grid, floor[randomIndex(state.random, floor.length)]) : given[i];
      resetActor(actors, id, kind);
      actors.x[id] = Math.floor(place.x);
      actors.y[id] = Math.floor(place.y);
      actors.heading[id] = place.heading ?? randomIndex(state.random, HEADINGS.length);
      actors.step[id] = STILL;
    }
  }
}

function checkGroup(grid: Grid, name: string, given: Newcomers[string]): void {
  if (typeof given === "number") return checkWholeNumber(name, given, 0, MOST_ACTORS);
  if (!Array.isArray(given)) refuse(name, "a number, or a list of points", given);
  checkWholeNumber(`The length of ${name}`, given.length, 0, MOST_ACTORS);
  for (const [i, place] of given.entries()) {
    checkFooting(grid, `${name}[${i}]`, place);
    if (grid.flags[cellAt(grid, place)] & RESTRICTED)
      throw new InputError(`${name}[${i}] is in a cell that needs a pass, and a horde has none. Move it.`);
    checkNearMisses(`${name}[${i}]`, place, ["heading"]);
    if (place.heading !== undefined) checkChoice(`${name}[${i}].heading`, place.heading, HEADINGS);
  }
}
