// The update step of the occupancy map's Bayes filter: each cell is multiplied by the likelihood of the evidence if
// the target were there. No likelihood is zero, so no evidence is impossible and the belief cannot vanish.
import { findById } from "../../core/checks.js";
import { clamp, exp } from "../../core/maths.js";
import type { View } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import { cellAt, type Extent } from "../../space/grid/cells.js";
import { type Acoustics, roughSoundField } from "../../space/sound/acoustics.js";
import { beliefOver, blendBeliefs } from "./beliefs.js";
import { massIn, normalise, type OccupancyMap, slotOf } from "./map.js";
import type { OccupancyModel } from "./model.js";
import { beforeChange, isShared } from "./sharing.js";
import type { SoundOrigins } from "./sound-origins.js";

/** The chance of overlooking somebody in plain view, or inside an opened hiding place. */
const OVERLOOKED = 0.01;
/**
 * One look keeps at least this share of the runners in view. A flight has one route and one pace for each goal, and the
 * real runner may have taken another or be further on, so a brief look along a route must not rule out its goals.
 */
const RUNNERS_KEPT = 0.8;
/** How often a moving target within earshot gives itself away, per second. */
const FOOTSTEP_RATE = 1;
/** The chance of a sound when the target is nowhere near it, against 1 when it is in the likeliest spot. */
const DECOY = 0.02;
/**
 * A map is normalised once it has lost `most` of its belief, before any could underflow. A loss of less than `least` is
 * too small for a 32-bit float to show.
 */
const LOSS = { least: 1e-9, most: 0.9 };
/** One observation leaves at least this share of the map's hope. */
const LEAST_HOPE_KEPT = 0.9;

/** One look in which a cell of clarity c keeps 1 - c × `thoroughness` of its belief. */
export interface Look {
  readonly view: View;
  readonly thoroughness: number;
}

/**
 * Updates a belief with looks in which nobody was seen. Each cell is lowered by how clearly it was seen. One look takes
 * at most a fifth of the fleeing layer, because the real runner may have taken another route or pace.
 */
export function observeEmpty({ grid }: OccupancyModel, map: OccupancyMap, looks: readonly Look[]): void {
  let lost = 0;
  for (const { view, thoroughness } of looks) {
    const { cells, clarity } = view;
    if (!prepareToRuleOut(grid, map, cells)) continue;
    const { still, moving, fleeing } = map;
    for (let i = 0; i < cells.length; i++) {
      const slot = slotOf(grid, map, cells[i]);
      if (slot < 0) continue;
      const missed = Math.max(OVERLOOKED, 1 - clarity[i] * thoroughness);
      lost += (still[slot] + moving[slot] + fleeing[slot]) * (1 - missed);
      still[slot] *= missed;
      moving[slot] *= missed;
      fleeing[slot] *= Math.max(missed, RUNNERS_KEPT);
    }
    if (lost < LOSS.most) continue;
    ruleOut(map);
    lost = 0;
  }
  if (lost > LOSS.least) ruleOut(map);
}

/**
 * Updates a belief with `dt` seconds in which these listeners heard nothing. It lowers only the moving layers, within
 * `footstepRange`.
 */
export function observeSilence(
  model: OccupancyModel,
  map: OccupancyMap,
  listeners: readonly Point[],
  acoustics: Acoustics,
  dt: number,
): void {
  const { grid, options } = model;
  const unheard = Math.max(OVERLOOKED, exp(-FOOTSTEP_RATE * dt));
  let lost = 0;
  for (const listener of listeners) {
    const { cells } = roughSoundField(grid, listener, options.footstepRange, acoustics);
    if (!prepareToRuleOut(grid, map, cells)) continue;
    const { moving, fleeing } = map;
    for (const cell of cells) {
      const slot = slotOf(grid, map, cell);
      if (slot < 0) continue;
      lost += (moving[slot] + fleeing[slot]) * (1 - unheard);
      moving[slot] *= unheard;
      fleeing[slot] *= unheard;
    }
    if (lost < LOSS.most) continue;
    normalise(map);
    lost = 0;
  }
  if (lost > LOSS.least) normalise(map);
}

/**
 * A sound came from one of `origins`, made by the target or as a decoy. `doubt` is the chance that the
 * belief so far is simply wrong, which lets a sound put belief where there was none.
 */
export function observeSound(
  model: OccupancyModel,
  map: OccupancyMap,
  origins: SoundOrigins,
  doubt: number,
): void {
  beforeChange(map);
  const { still, moving, fleeing } = map;
  origins.cells.forEach((cell, i) => {
    const slot = slotOf(model.grid, map, cell);
    if (slot < 0) return;
    const gain = origins.likelihoods[i] / DECOY;
    // Whoever made it was moving, and may as well have stopped since.
    const maker = (still[slot] + moving[slot]) * gain;
    still[slot] += maker / 2;
    moving[slot] += maker / 2;
    fleeing[slot] *= 1 + gain;
  });
  model.grid.hidingPlaces.forEach(({ position }, i) => {
    if (map.hidden[i] === 0) return;
    map.hidden[i] *=
      1 + (origins.likelihoods[origins.cells.indexOf(cellAt(model.grid, position))] ?? 0) / DECOY;
  });
  const explained = normalise(map) * DECOY;
  if (doubt === 0 || origins.cells.length === 0) return;
  blendBeliefs(
    model,
    map,
    beliefOver(model, origins.cells, origins.likelihoods),
    doubt / (doubt + explained),
  );
}

/** Updates a belief with a hiding place that was opened and found empty. */
export function observeVacant({ grid }: OccupancyModel, map: OccupancyMap, hidingPlace: string): void {
  const place = findById("hiding place", grid.hidingPlaces, hidingPlace);
  const index = grid.hidingPlaces.indexOf(place);
  beforeChange(map);
  // Whoever was thought to be in it has slipped out, if they are anywhere.
  const slot = slotOf(grid, map, cellAt(grid, place.position));
  if (slot >= 0) map.moving[slot] += map.hidden[index] * OVERLOOKED;
  map.hidden[index] = 0;
  ruleOut(map);
}

/** Makes the map ready for belief to be taken from these cells. It returns false if it shares its storage and they hold none. */
function prepareToRuleOut(grid: Extent, map: OccupancyMap, cells: readonly number[]): boolean {
  if (isShared(map) && !cells.some((cell) => massIn(map, slotOf(grid, map, cell)) > 0)) return false;
  beforeChange(map);
  return true;
}

/** A target who vanishes in a way that was not foreseen costs the belief much at first. That is no cause to despair. */
function ruleOut(map: OccupancyMap): void {
  const kept = normalise(map);
  if (!map.flight) map.hope *= clamp(kept, LEAST_HOPE_KEPT, 1);
}
