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
import type { Key } from "../rules/pickups.js";
import { marked } from "./marked.js";
import { patrolRound } from "./patrols.js";
import { remotest } from "./remotest.js";
import { enclosureOf, outlookOf, scored } from "./surroundings.js";
import { territoryOf } from "./territory.js";
import { checkWinnable } from "./winnable.js";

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
/** The appeal of a place with no wall beside it. */
const EXPOSED = 0.7;

export function layOut(level: Level, loose: readonly Key[], settings: HuntSettings, random: Random): Layout {
  const { grid } = level;
  const [starts, loot, exits, posts] = ["player", "loot", "exit", "guard"].map((kind) => marked(level, kind));
  const guards = guardsOf(level);
  const carried = guards.flatMap(({ position, keys = [], route = [] }) =>
    [position, ...route].flatMap((position) => keys.map((name) => ({ name, position }))),
  );
  const keys = [...loose, ...carried];
  if ([starts, loot, exits, guards].every(({ length }) => length > 0)) {
    checkWinnable(level, starts[0], loot, exits, keys);
    return { start: starts[0], loot, exits, guards };
  }

  const hasGoals = loot.length > 0 || exits.length > 0;
  const places = territoryOf(
    grid,
    starts[0] ?? loot[0] ?? exits[0] ?? posts[0] ?? guards[0]?.position,
    random,
  );
  checkRoom(level, places);
  // A place by a wall looks meant and gives cover, but one down a nook is a trap.
  const appeal = scored(
    places,
    (place) => Math.min(ROOMY, outlookOf(grid, place)) * (enclosureOf(grid, place) > 0 ? 1 : EXPOSED),
  );
  const awayFrom = (others: Point[], among: readonly Point[] = places): Point =>
    remotest(grid, among, others, random, appeal);

  const start =
    starts[0] ?? awayFrom([places[0], ...posts, ...loot, ...exits], unseen(grid, places, guards, settings));
  if (exits.length === 0) exits.push(awayFrom([start, ...loot]));
  if (loot.length === 0) while (loot.length < settings.loot) loot.push(awayFrom([start, ...exits, ...loot]));
  if (hasGoals) checkWinnable(level, start, loot, exits, keys);
  if (guards.length > 0) return { start, loot, exits, guards };

  const count = Math.min(settings.guards, Math.ceil(places.length / CELLS_PER_GUARD));
  const foci = [...loot, ...exits].slice(0, count);
  while (foci.length < count) foci.push(awayFrom([start, ...foci]));
  return {
    start,
    loot,
    exits,
    guards: foci.map((focus, i) => patrolRound(grid, `guard-${i + 1}`, focus, start, random)),
  };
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
