import { castRay, clarityAt, createEye, type Grid, type Point, pointAt, type Sight } from "earshot";
import { boxRound, overlap, type Stage } from "../camera.js";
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
/** The opacity where sight is faintest, and what full clarity adds. */
const OPACITY = { least: 0.09, clear: 0.36 };

/**
 * Where an NPC would see somebody: rays give the outline, and the library's own model of sight shades it,
 * so darkness and a crouch shorten the cone just as they do in play.
 */
export function drawCone({ context, camera }: Stage, easel: Easel, grid: Grid, cone: Cone): void {
  const { position, facing, sight, colour, visibility } = cone;
  const rays = Math.ceil(sight.sightAngle * RAYS_PER_RADIAN) + 1;
  const range = sight.sightRange * Math.min(1, visibility) + 1 / DETAIL;
  const outline = [position];
  for (let ray = 0; ray <= rays; ray++) {
    const angle = facing + sight.sightAngle * (ray / rays - 0.5);
    outline.push(pointAt(position, angle, castRay(grid, position, angle, range)));
  }
  const box = overlap(boxRound(outline), camera);
  if (!box) return;

  // The outline has seen to walls and to the angle already.
  const eye = createEye(grid, position, null, sight, () => true);
  const light = lightField(grid, box);
  context.save();
  traceLine(context, outline);
  context.clip();
  drawWash(context, easel, box, DETAIL, (x, y, dab) => {
    const clarity = clarityAt(eye, { x, y }, visibility, light(x, y) || 0);
    if (clarity > 0) dab(colour, OPACITY.least + OPACITY.clear * clarity * Math.sqrt(clarity));
  });
  context.restore();
}
