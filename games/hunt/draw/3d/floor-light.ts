// What glows on the floor: lamplight, higher ground, belief, ripples, and the parts of cones that fall on another storey.
import {
  ACOUSTICS_OPTIONS,
  centreOf,
  chanceAt,
  createEye,
  distance,
  type Grid,
  lightAt,
  type OccupancyMap,
  type Point,
  resolveOptions,
  soundField,
  type SoundField,
  viewOf,
} from "earshot";
import { PALETTE } from "../../../kit/palette.js";
import { type Cone, coneOpacity } from "../../../kit/top-down/cone.js";
import { hottestFor, shadeOf } from "../../../kit/top-down/heat.js";
import { ringsAt } from "../../../kit/top-down/ripple.js";
import type { Din } from "../../noises.js";
import { CONE_BAND } from "./cones.js";
import { type AddGlow, DISC_RADIUS } from "./glow.js";

const LAMPLIGHT = 0.85;
/** Light is added to the floor, where the flat game paints over it, so heat needs less strength. */
const HEAT = 0.85;
/** Fainter heat than this is left out. */
const FAINTEST = 0.02;
/** It fades out over so many `metres` above the cut. Floor that is `storey` metres lower is another storey. */
const HIGH_GROUND = { strength: 0.9, metres: 8, storey: 2.2 };
const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);

/** The light that there is beyond the darkest of these cells. */
export function addLamplight(add: AddGlow, grid: Grid, cells: readonly number[]): void {
  const lights = cells.map((cell) => lightAt(grid, centreOf(grid, cell)));
  const ambient = lights.reduce((least, light) => Math.min(least, light), 1);
  lights.forEach((light, i) => {
    if (light > ambient) add(cells[i], PALETTE.lamplit, LAMPLIGHT * (light - ambient));
  });
}

/** The floor that has no storey under it or just beside it. It hides nothing, so it can be shown even above the cut. */
export function groundOf(grid: Grid, cells: readonly number[]): Set<number> {
  const squareOf = ({ x, y }: Point): number => Math.floor(y) * grid.width + Math.floor(x);
  const centres = cells.map((cell) => centreOf(grid, cell));
  const lowest = new Map<number, number>();
  for (const centre of centres)
    lowest.set(squareOf(centre), Math.min(centre.z!, lowest.get(squareOf(centre)) ?? Infinity));
  const around = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => dy * grid.width + dx));
  const isOverFloor = (centre: Point): boolean =>
    around.some((step) => (lowest.get(squareOf(centre) + step) ?? Infinity) < centre.z! - HIGH_GROUND.storey);
  return new Set(cells.filter((_, i) => !isOverFloor(centres[i])));
}

/** Stairs and slopes go on faintly above the cut. */
export function addHighGround(add: AddGlow, grid: Grid, cells: readonly number[], cut: number): void {
  for (const cell of cells) {
    const height = centreOf(grid, cell).z! - cut;
    if (height > 0 && height < HIGH_GROUND.metres)
      add(cell, PALETTE.wall, HIGH_GROUND.strength * (1 - height / HIGH_GROUND.metres));
  }
}

/** Cells differ in size, so heat shows the chance for each square metre. */
export function addBelief(
  add: AddGlow,
  grid: Grid,
  cells: readonly number[],
  belief: OccupancyMap,
  strength: number,
): void {
  const chances = cells.map((cell) => chanceAt(grid, belief, centreOf(grid, cell)));
  const hottest = hottestFor(chances.reduce((most, chance) => Math.max(most, chance), 0));
  chances.forEach((chance, i) => {
    const level = Math.sqrt(chance / grid.space!.areaOf(cells[i]) / hottest);
    if (!(level > FAINTEST)) return;
    const { colour, opacity } = shadeOf(level);
    add(cells[i], colour, HEAT * strength * opacity);
  });
}

/** As from a balcony. The floor's shader paints the rest of the cone. */
export function addFarSight(add: AddGlow, grid: Grid, cone: Cone, strength: number): void {
  const { position, facing, sight, colour, visibility } = cone;
  const { cells, clarity } = viewOf(createEye(grid, position, facing, sight), visibility);
  cells.forEach((cell, i) => {
    const rise = centreOf(grid, cell).z! - position.z!;
    if (rise < -CONE_BAND.below || rise > CONE_BAND.above)
      add(cell, colour, strength * coneOpacity(clarity[i]));
  });
}

export function fieldOf(grid: Grid, { position, range }: Din): SoundField {
  return soundField(grid, position, range + DISC_RADIUS, ACOUSTICS);
}

/** The rings are contours of the distance that the sound travels, so they bend through doors and climb stairs. */
export function addRipple(
  add: AddGlow,
  grid: Grid,
  noise: Din,
  field: SoundField,
  age: number,
  strength: number,
): void {
  for (const { radius, alpha } of ringsAt(noise.range, age)) {
    const reach = radius * noise.range;
    field.cells.forEach((cell, i) => {
      if (Math.abs(field.distances[i] - reach) > DISC_RADIUS) return;
      const detour = field.distances[i] - distance(noise.position, centreOf(grid, cell));
      add(
        cell,
        PALETTE.sound,
        strength * alpha,
        (point: Point) => distance(noise.position, point) + detour - reach,
      );
    });
  }
}
