// What the level marks is kept as it is. Whatever it leaves out is placed from the seed.
import {
  clarityAt,
  createEye,
  type Grid,
  InputError,
  type Point,
  type Random,
  resolveOptions,
  SIGHT_OPTIONS,
} from "earshot";
import { guardsOf, type Level, type LevelGuard } from "earshot/levels";
import type { HuntSettings } from "../options.js";
import { checkWinnable, marked } from "./marked.js";
import { patrolRound } from "./patrols.js";
import { remotest } from "./remotest.js";
import { enclosureOf, outlookOf, scored } from "./surroundings.js";
import { territoryOf } from "./territory.js";

export interface Layout {
  readonly start: Point;
  readonly loot: readonly Point[];
  readonly exits: readonly Point[];
  readonly guards: readonly LevelGuard[];
}

/** The least floor that has room for the player, the most loot, an exit and a guard. */
const FEWEST_CELLS = 16;
const CELLS_PER_GUARD = 60;
/** An outlook of this many cells is room enough. */
const ROOMY = 28;

export function layOut(level: Level, settings: HuntSettings, random: Random): Layout {
  const { grid } = level;
  const [starts, loot, exits] = ["player", "loot", "exit"].map((kind) => marked(level, kind));
  const guards = guardsOf(level);
  const posts = guards.map(({ position }) => position);
  const isMarked = loot.length > 0 || exits.length > 0;
  const places = territoryOf(grid, starts[0] ?? loot[0] ?? exits[0] ?? posts[0], random);
  if ([starts, loot, exits, guards].some(({ length }) => length === 0)) checkRoom(level, places);

  // A place by a wall looks meant and gives cover, but one down a nook is a trap.
  const snugness = scored(
    places,
    (place) => Math.min(ROOMY, outlookOf(grid, place)) * (enclosureOf(grid, place) > 0 ? 1 : 0.7),
  );
  const start =
    starts[0] ??
    remotest(grid, unseen(grid, places, guards, settings), [places[0], ...posts, ...loot], random, snugness);
  if (exits.length === 0) exits.push(remotest(grid, places, [start, ...loot], random, snugness));
  for (let wanted = loot.length === 0 ? settings.loot : 0; wanted > 0; wanted--) {
    loot.push(remotest(grid, places, [start, ...exits, ...loot], random, snugness));
  }
  if (isMarked) checkWinnable(level, start, loot, exits);

  const count = Math.min(settings.guards, Math.ceil(places.length / CELLS_PER_GUARD));
  if (guards.length > 0) return { start, loot, exits, guards };
  const foci = [...loot, ...exits];
  while (foci.length < count) foci.push(remotest(grid, places, [start, ...foci], random));
  const patrols = foci
    .slice(0, count)
    .map((focus, i) => patrolRound(grid, `guard-${i + 1}`, focus, start, random));
  return { start, loot, exits, guards: patrols };
}

function checkRoom({ name }: Level, places: readonly Point[]): void {
  if (places.length >= FEWEST_CELLS) return;
  throw new InputError(
    `${name}: hunt needs ${FEWEST_CELLS} connected cells of floor to place what the level does not mark, ` +
      `but found ${places.length}. Make the room larger, or mark the player, loot, exit and guards.`,
  );
}

/** The places that no guard can see as it stands, or all of them if there is none. */
function unseen(
  grid: Grid,
  places: readonly Point[],
  guards: readonly LevelGuard[],
  { sightRange, sightAngle }: HuntSettings,
): readonly Point[] {
  const sight = resolveOptions(SIGHT_OPTIONS, { sightRange, sightAngle });
  const eyes = guards.map(({ position, facing }) => createEye(grid, position, facing, sight));
  const hidden = places.filter((place) => eyes.every((eye) => clarityAt(eye, place) === 0));
  return hidden.length > 0 ? hidden : places;
}
