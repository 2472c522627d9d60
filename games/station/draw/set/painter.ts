// What never changes. The ground layer is the station as it would look in full light, and the other is its blueprint.
import { type Grid, isBlocked, isInside, type Point, pointAt } from "earshot";
import { type Box, contains, grow, intersects } from "../../../kit/box.js";
import { css, mix } from "../../../kit/palette.js";
import type { Pen } from "../../../kit/shapes.js";
import type { Painter } from "../../../kit/top-down/backdrop.js";
import { cellsIn, isWall } from "../../../kit/top-down/terrain.js";
import { paintThinWalls } from "../../../kit/top-down/thin-walls.js";
import { facesOf } from "../../../kit/top-down/walls.js";
import type { StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { drawTurned } from "../sketch.js";
import { paintFloor, paintSign } from "./floor.js";
import { MARKED, paintBlock } from "./furniture.js";
import { type Block, signsOf } from "./rooms.js";
import { isShuttle, paintShuttle } from "./shuttle.js";

/** North comes first. */
const COMPASS = [-Math.PI / 2, Math.PI, 0, Math.PI / 2];
/** In cells: no sign reaches further than this from its middle, and no shuttle from its block. */
const OVERHANG = 6;
/** The widths of the bands of shadow at the foot of a wall, in cells. */
const SHADOWS = [0.9, 0.55, 0.25];

export function createPainter({ grid, markers, hatch }: StationView, blocks: readonly Block[]): Painter {
  const furniture = markers.filter(({ kind }) => Object.hasOwn(MARKED, kind));
  const things = [...furniture, ...grid.lights, ...grid.hidingPlaces].map(({ position }) => position);
  const signs = signsOf(grid, [...things, hatch, ...grid.links.flatMap(({ from, to }) => [from, to])]);
  const shuttle = blocks.find((block) => isShuttle(block, hatch));
  const isPlainWall = (x: number, y: number): boolean =>
    isInside(grid, { x, y }) &&
    isWall(grid, x, y) &&
    !blocks.some((block) => contains(block, { x: x + 0.5, y: y + 0.5 }));
  return {
    paint({ ground, solids }, _, box, pixel) {
      const near = grow(box, OVERHANG);
      const faces = facesOf(box, isPlainWall);
      paintFloor(ground, grid, box);
      for (const sign of signs.filter(({ position }) => contains(near, position))) {
        paintSign(ground, sign, COLOURS.enamel, 0.55);
        paintSign(solids, sign, COLOURS.blueprint, 0.26);
      }
      paintWalls(ground, box, faces, isPlainWall);
      paintThinWalls(ground, grid, box, pixel);
      for (const block of blocks) if (block !== shuttle && intersects(block, box)) paintBlock(ground, block);
      for (const { kind, position } of furniture)
        if (contains(box, position))
          drawTurned(ground, position, facingAt(grid, position), () => MARKED[kind](ground));

      solids.lineWidth = 1.25 * pixel;
      solids.strokeStyle = css(COLOURS.blueprint, 0.55);
      solids.stroke(faces);
      solids.strokeStyle = css(COLOURS.blueprint, 0.3);
      for (const { left, top, right, bottom } of blocks.filter((block) => block !== shuttle))
        solids.strokeRect(left, top, right - left, bottom - top);
      solids.fillStyle = css(COLOURS.blueprint, 0.28);
      for (const [x, y] of cellsIn(box))
        if (!isBlocked(grid, { x, y })) solids.fillRect(x, y, 1.5 * pixel, 1.5 * pixel);
      if (!shuttle || !intersects(shuttle, near)) return;
      paintShuttle(ground, grid, shuttle, hatch);
      solids.globalCompositeOperation = "destination-out";
      paintShuttle(solids, grid, shuttle, hatch);
    },
    spell: () => "",
  };
}

/** Furniture, and whoever sleeps on it, faces the wall or the bench that it stands against. */
export function facingAt(grid: Grid, position: Point): number {
  return COMPASS.find((facing) => isBlocked(grid, pointAt(position, facing, 1))) ?? COMPASS[0];
}

function paintWalls(pen: Pen, box: Box, faces: Path2D, isSolid: (x: number, y: number) => boolean): void {
  const { ink, iron, steel } = COLOURS;
  const walls = new Path2D();
  for (const [x, y] of cellsIn(box)) if (isSolid(x, y)) walls.rect(x, y, 1, 1);
  const strokeFaces = (width: number, style: string): void => {
    pen.lineWidth = width;
    pen.strokeStyle = style;
    pen.stroke(faces);
  };
  pen.save();
  pen.lineCap = "square";
  for (const width of SHADOWS) strokeFaces(width, css(ink, 0.13));
  pen.clip(walls);
  pen.fillStyle = css(mix(ink, iron, 0.45));
  pen.fill(walls);
  strokeFaces(0.56, css(ink));
  strokeFaces(0.46, css(mix(iron, steel, 0.55)));
  strokeFaces(0.14, css(mix(steel, COLOURS.enamel, 0.5)));
  pen.restore();
}
