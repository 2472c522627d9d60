import type { Point } from "../../core/point.js";
import { checkSaved, readSave } from "../../core/save.js";
import { optionsShape } from "../../core/saved-parts.js";
import { allOf, orNull, passing, type Shape } from "../../core/shape.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { LEVEL_STAMP_SHAPE, type LevelStamp, matchLevel } from "../../space/grid/level-stamp.js";
import { zonesOf } from "../../space/zones/zones.js";
import { LEVEL_DIRECTOR_OPTIONS } from "../options.js";
import { progressShape } from "../progress-shape.js";
import { checkStages } from "../unlock.js";
import { attachLayout, LEVEL_DIRECTOR_FORMAT, readPoint } from "./level-layout.js";
import type { LevelDirector } from "./state.js";

interface LevelDirectorSave extends LevelDirector {
  readonly level: LevelStamp;
}

/**
 * Creates a level director from the text of `saveDirector`. It continues exactly as the saved one would have. Call
 * `applyLocks` afterwards.
 *
 * If the level has been edited since the save, the director forgets the doors and zones that are gone, and leaves new
 * doors to your game.
 */
export function restoreLevelDirector(grid: Grid, text: string): LevelDirector {
  checkGrid(grid);
  const { level, ...saved } = readSave<LevelDirectorSave>(LEVEL_DIRECTOR_FORMAT, text, {
    level: LEVEL_STAMP_SHAPE,
  });
  matchLevel(grid, level);
  checkSaved(LEVEL_DIRECTOR_FORMAT, saved, shapeOn(grid));

  const { locks, keys, doorUses } = saved;
  const zones = new Set(zonesOf(grid).map(({ id }) => id));
  const among = (doors: readonly { readonly id: string }[]) => (ids: readonly string[]) =>
    doors.map(({ id }) => id).filter((id) => ids.includes(id));
  const lockable = among(grid.doors.filter(({ key }) => keys.length > 0 && (key ?? keys[0]) === keys[0]))(
    locks.lockable,
  );
  const own = (ids: readonly string[]): string[] => ids.filter((id) => lockable.includes(id));
  const director: LevelDirector = {
    ...saved,
    unlocked: saved.unlocked.filter((zone) => zones.has(zone)),
    locked: own(saved.locked),
    doorUses: Object.fromEntries(
      grid.doors.map(({ id }) => [id, Object.hasOwn(doorUses, id) ? doorUses[id] : 0]),
    ),
    locks: {
      lockable,
      sealed: own(locks.sealed),
      unsealed: own(locks.unsealed),
      altered: own(locks.altered),
      applied: own(locks.applied),
      everApplied: own(locks.everApplied),
      byGame: among(grid.doors)(locks.byGame),
    },
  };
  attachLayout(director, grid);
  return director;
}

function shapeOn(grid: Grid): Shape {
  const point = passing((value: Point) => readPoint(grid, "A point", value));
  const ids: Shape = ["id"];
  return allOf((director: LevelDirector) => progressShape(director, "id", { position: point }), {
    locked: ids,
    keys: ["id", 1],
    lastChanges: [{ kind: "locked", door: "id", opened: orNull("id") }],
    start: point,
    places: [point],
    passes: orNull(ids),
    player: orNull({ position: "point", doorway: orNull({ door: "id", from: "point" }) }),
    locks: {
      lockable: ids,
      sealed: ids,
      unsealed: ids,
      altered: ids,
      applied: ids,
      everApplied: ids,
      byGame: ids,
    },
    options: optionsShape(LEVEL_DIRECTOR_OPTIONS),
    stages: passing((stages) => checkStages(stages, grid.flags.length)),
  });
}
