import { castRay, clarityAt, createEye, distance, type Grid, type Point, pointAt, type Sight } from "earshot";
import { boxRound, overlap } from "../box.js";
import type { Stage } from "../camera.js";
import type { Colour } from "../palette.js";
import { traceLine } from "../shapes.js";
import { drawWash, type Easel } from "../wash.js";
import { lightField } from "./terrain.js";

export interface Cone {
  readonly position: Point;
  readonly facing: number;
  readonly sight: Sight;
  readonly colour: Colour;
  /** Of whoever is being looked for. */
  readonly visibility: number;
}

const RAYS_PER_RADIAN = 70;
const DETAIL = 3;
/** A cone fades out over its last so many cells. */
const FEATHER = 0.9;
/** The opacity where sight is faintest, and what full clarity adds. */
const OPACITY = { least: 0.15, clear: 0.38 };

export function coneOpacity(clarity: number): number {
  return OPACITY.least + OPACITY.clear * clarity * Math.sqrt(clarity);
}

/**
 * Where an NPC would see somebody: rays give the outline, and the library's own model of sight shades it,
 * so darkness and a crouch shorten the cone just as they do in play.
 */
export function drawCone({ context, camera }: Stage, easel: Easel, grid: Grid, cone: Cone): void {
  const { position, facing, sight, colour, visibility } = cone;
  const rays = Math.ceil(sight.sightAngle * RAYS_PER_RADIAN) + 1;
  const range = sight.sightRange * Math.min(1, visibility);
  const outline = [position];
  for (let ray = 0; ray <= rays; ray++) {
    const angle = facing + sight.sightAngle * (ray / rays - 0.5);
    outline.push(pointAt(position, angle, castRay(grid, position, angle, range)));
  }
  const box = overlap(boxRound(outline), camera);
  if (!box) return;

  // The outline has seen to walls and to the angle already.
  const eye = createEye(grid, position, null, { ...sight, nearRange: 0 }, () => true);
  const light = lightField(grid, box);
  context.save();
  traceLine(context, outline);
  context.clip();
  drawWash(context, easel, box, DETAIL, (x, y, dab) => {
    const brightness = light(x, y) || 0;
    const clarity = clarityAt(eye, { x, y }, visibility, brightness);
    if (clarity === 0) return;
    // Range and clarity are cut by the same share, which is the clarity close up.
    const reach = sight.sightRange * clarityAt(eye, position, visibility, brightness);
    const feather = Math.min(1, (reach - distance(position, { x, y })) / FEATHER);
    dab(colour, feather * coneOpacity(clarity));
  });
  context.restore();
}
