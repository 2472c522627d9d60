import { checkFields, checkList, checkObject, checkText, checkTexts, findById } from "../../core/checks.js";
import { InputError, quote, quotePoint } from "../../core/input-error.js";
import { pickOptions } from "../../core/options.js";
import type { Point } from "../../core/point.js";
import { createRandom } from "../../core/random.js";
import type { Tracer } from "../../core/trace.js";
import { areaLabels } from "../../space/grid/areas.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { checkPasses } from "../../space/grid/restrictions.js";
import { zonesOf } from "../../space/zones/zones.js";
import { checkTrace } from "../checks.js";
import { chooseWanted, readItems } from "../items.js";
import { LEVEL_DIRECTOR_OPTIONS, type LevelDirectorOptions } from "../options.js";
import { readStages, unlockStage } from "../unlock.js";
import { attachLayout, readPoint } from "./level-layout.js";
import { floorCellAt } from "./regions.js";
import type { LevelDirector } from "./state.js";

/** The second argument of `createLevelDirector`. It also takes `LEVEL_DIRECTOR_OPTIONS`. */
export interface LevelDirectorSpec extends Partial<LevelDirectorOptions> {
  /** The seed of the director's random choices. */
  readonly seed: number;
  /** Where the player begins, and where items are brought. */
  readonly start: Point;
  /** The items to fetch. With none, every zone is open. An item that is cut off from `start` is refused. */
  readonly items?: readonly { readonly id: string; readonly name?: string; readonly position: Point }[];
  /**
   * The least number of open zones when no item has been placed, when one has, and so on. After the end of the list,
   * all zones are open. The default is 5, 8 and 13 of every 16 zones, and at least 4.
   */
  readonly stages?: readonly number[];
  /** Other points that the player needs, such as the exit. A point that is cut off from `start` is refused. */
  readonly places?: readonly Point[];
  /** The ids of doors that begin locked, and that an alteration may open. */
  readonly spareDoors?: readonly string[];
  /**
   * The ids of doors that the director never locks or unlocks. List the doors that your story locks, because the
   * director cannot tell when your game locks a door that the director already keeps locked.
   */
  readonly fixedDoors?: readonly string[];
  /**
   * The player's passes. By default, the player has every pass. A link, door or zone that needs a pass that the player
   * lacks counts as a wall.
   */
  readonly passes?: readonly string[];
  /** The name of the key to the director's locks. By default, "director". */
  readonly key?: string;
}

const FIELDS = ["seed", "start", "items", "stages", "places", "spareDoors", "fixedDoors", "passes", "key"];

/**
 * Creates a director that unlocks a grid's zones in stages, picks the item to fetch, and locks the doors that the
 * player uses most. Create it before the world, because it gives the grid's doors the key that agents will carry.
 *
 * On each frame, call `notePlayerAt` and `applyLocks`. `noteItemPlaced`, `noteItemMoved`, `noteDeath` and `alterDoors`
 * work as they do in a house. The player is assumed to fit a corridor that is one cell wide.
 *
 * The director may lock the `spareDoors`, and each door that is unlocked now and has no key of its own. Its key stays
 * on such a door even if your game locks the door later. Every other lock is your game's. The director never opens such
 * a lock and never plans a route through it, even if the player has the key. If your lock or wall removes a route that
 * the director relied on, the director opens one of its own doors.
 *
 * These go over the whole map once: creating or restoring the director, changing the passes, choosing an item, and the
 * first call after `setCell` builds or removes a wall. Other work grows only with the doors and zones.
 */
export function createLevelDirector(grid: Grid, spec: LevelDirectorSpec, trace?: Tracer): LevelDirector {
  checkGrid(grid);
  checkObject("The director's options", spec);
  checkFields("option", spec, [...FIELDS, ...Object.keys(LEVEL_DIRECTOR_OPTIONS)]);
  checkTrace(trace);
  const { items = [], places = [], spareDoors = [], passes, key = "director" } = spec;
  checkText("key", key);
  checkList("places", places);
  if (passes !== undefined) checkPasses(grid, "passes", passes);
  const start = readPoint(grid, "start", spec.start);
  const readJoined = (point: Point, name: string): Point => readJoinedPoint(grid, start, name, point);
  const lockable = lockableDoors(grid, spec, key);
  const spare = [...new Set(spareDoors)];
  const director: LevelDirector = {
    unlocked: [],
    locked: [],
    keys: lockable.length > 0 ? [key] : [],
    items: readItems(items, "position", ({ position }, name) => ({ position: readJoined(position, name) })),
    wanted: null,
    lastChanges: [],
    doorUses: Object.fromEntries(grid.doors.map(({ id }) => [id, 0])),
    start,
    places: places.map((place, i) => readJoined(place, `places[${i}]`)),
    passes: passes ? [...passes] : null,
    player: null,
    locks: {
      lockable,
      sealed: [],
      unsealed: [],
      altered: spare,
      applied: [...spare],
      everApplied: [...spare],
      byGame: [],
    },
    options: pickOptions(LEVEL_DIRECTOR_OPTIONS, spec),
    stages: readStages(spec.stages, zonesOf(grid).length),
    random: createRandom(spec.seed, "director"),
  };
  const layout = attachLayout(director, grid);
  unlockStage(director, layout, trace);
  chooseWanted(director, layout, trace);
  return director;
}

/** A door that is locked already, or has a key of its own, belongs to the game. */
function lockableDoors(
  { doors }: Grid,
  { spareDoors = [], fixedDoors = [] }: LevelDirectorSpec,
  key: string,
): string[] {
  checkTexts("spareDoors", spareDoors);
  checkTexts("fixedDoors", fixedDoors);
  for (const id of fixedDoors) findById("door in fixedDoors:", doors, id);
  const candidates = doors.filter((door) => (door.key ?? key) === key && !fixedDoors.includes(door.id));
  for (const id of spareDoors) {
    if (!candidates.includes(findById("door in spareDoors:", doors, id)))
      throw new InputError(
        `Door ${quote(id)} cannot be spare, since it has a key of its own or is in fixedDoors. Take it out of spareDoors.`,
      );
  }
  return candidates.filter(({ id, locked }) => !locked || spareDoors.includes(id)).map(({ id }) => id);
}

function readJoinedPoint(grid: Grid, start: Point, name: string, given: Point): Point {
  const point = readPoint(grid, name, given);
  const [here, there] = [start, point].map((each) => areaLabels(grid)[floorCellAt(grid, each)]);
  if (here !== there)
    throw new InputError(
      `${name} is ${quotePoint(point)}, and no floor, door or link joins that to the start. Move it, or make a way there.`,
    );
  return point;
}
