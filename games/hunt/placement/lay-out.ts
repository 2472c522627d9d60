// What the level marks is kept as it is. Whatever it leaves out is placed from the seed.
import { InputError, type Point, type Random } from "earshot";
import { guardsOf, type Level, type LevelGuard } from "earshot/levels";
import { marked } from "../../kit/placement/marked.js";
import { patrolRound } from "../../kit/placement/patrols.js";
import { remotest } from "../../kit/placement/remotest.js";
import { appealOf, unseen } from "../../kit/placement/surroundings.js";
import { territoryOf } from "../../kit/placement/territory.js";
import { checkWinnable, type Key } from "../../kit/placement/winnable.js";
import type { HuntSettings } from "../options.js";

export interface Layout {
  readonly start: Point;
  readonly loot: readonly Point[];
  readonly exits: readonly Point[];
  readonly guards: readonly LevelGuard[];
}

/** The least floor that has room for the player, the most loot, an exit and a guard. */
const FEWEST_CELLS = 16;
const CELLS_PER_GUARD = 60;
/** Upstairs is at least this many metres above the lowest floor. */
const STOREY = 2.2;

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
    level,
    starts[0] ?? loot[0] ?? exits[0] ?? posts[0] ?? guards[0]?.position,
    random,
  );
  checkRoom(level, places);
  const appeal = appealOf(grid, places);
  const awayFrom = (others: Point[], among: readonly Point[] = places): Point =>
    remotest(grid, among, others, random, appeal);

  const { downstairs, upstairs } = splitByHeight(places);

  const start =
    starts[0] ??
    awayFrom([places[0], ...posts, ...loot, ...exits], unseen(grid, downstairs, guards, settings));
  if (exits.length === 0) exits.push(awayFrom([start, ...loot], downstairs));
  if (loot.length === 0)
    while (loot.length < settings.loot)
      loot.push(awayFrom([start, ...exits, ...loot], loot.length === 0 ? upstairs : places));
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

/** Both are all of the places if there is no upstairs, as on a flat level. A pit or a ledge is too small to count as a floor. */
function splitByHeight(places: readonly Point[]): Record<"downstairs" | "upstairs", readonly Point[]> {
  const heights = places.map(({ z = 0 }) => z).sort((a, b) => a - b);
  const ceiling = heights[FEWEST_CELLS - 1] + STOREY;
  const upstairs = places.filter(({ z = 0 }) => z >= ceiling);
  if (upstairs.length < FEWEST_CELLS) return { downstairs: places, upstairs: places };
  return { downstairs: places.filter(({ z = 0 }) => z < ceiling), upstairs };
}

function checkRoom({ name }: Level, places: readonly Point[]): void {
  if (places.length >= FEWEST_CELLS) return;
  throw new InputError(
    `${name}: hunt needs ${FEWEST_CELLS} connected cells of floor to place what the level does not mark, ` +
      `but found ${places.length}. Make the room larger, or mark the player, loot, exit and guards.`,
  );
}
