// People from close up. Each pose is drawn once for the present zoom, and then stamped.
import { ABOARD, COMPASS_X, COMPASS_Y, type Point, STILL } from "earshot";
import { type Box, grow } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { css } from "../../kit/palette.js";
import { drawAt, strokeRing } from "../../kit/shapes.js";
import { ZOMBIE } from "../roll-call.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";
import { drawFright, drawRunaway, drawSurvivor, drawZombie } from "./figures.js";

/** With fewer CSS pixels in a cell than this, people are specks. */
export const LEGIBLE_CELL = 7;

/** A row for each figure, and a column for each heading and swing. */
export interface Sprites {
  readonly sheet: CanvasRenderingContext2D;
  side: number;
}

const FIGURES = [drawZombie, drawSurvivor, drawRunaway];
const POSES = 8;
/** A sprite's side, in cells. They are larger than life, to be legible. */
const SIZE = 1.7;
/** Each keeps to its own side of a cell by up to this much, so that several in one look like several. */
const ELBOW = 0.2;

export function createSprites(): Sprites {
  return { sheet: document.createElement("canvas").getContext("2d")!, side: 0 };
}

export function inSight({ people: { x, y, kind } }: EvacView, camera: Box): number[] {
  const { left, top, right, bottom } = grow(camera, SIZE + 1);
  const ids: number[] = [];
  for (let id = 0; id < kind.length; id++)
    if (x[id] >= left && x[id] <= right && y[id] >= top && y[id] <= bottom && kind[id] !== ABOARD)
      ids.push(id);
  return ids;
}

/** On the way from its last cell to its present one. */
export function placeOf({ people: { x, y, step }, stride }: EvacView, id: number): Point {
  return {
    x: x[id] + 0.5 - (1 - stride) * COMPASS_X[step[id]] + ELBOW * Math.sin(id),
    y: y[id] + 0.5 - (1 - stride) * COMPASS_Y[step[id]] + ELBOW * Math.cos(3 * id),
  };
}

export function drawCrowd(stage: Stage, sprites: Sprites, view: EvacView, ids: readonly number[]): void {
  const { context, camera, pixel } = stage;
  const { people, stride } = view;
  const side = Math.round(SIZE * camera.scale);
  if (sprites.side !== side) paintSheet(sprites, side);

  for (const id of ids.filter((each) => people.turned[each] === 1))
    strokeRing(context, placeOf(view, id), 0.5 + stride, 2 * pixel, css(EVAC.zombie, 1 - stride));
  context.save();
  context.resetTransform();
  for (const id of ids) {
    const { x, y } = placeOf(view, id);
    const row = people.kind[id] === ZOMBIE ? 0 : people.fear[id] === 0 ? 1 : 2;
    const swing = people.step[id] === STILL ? 0 : (id + Number(stride < 0.5)) % 2;
    const column = 2 * people.heading[id] + swing;
    const left = Math.round((x - camera.left) * camera.scale - side / 2);
    const top = Math.round((y - camera.top) * camera.scale - side / 2);
    context.drawImage(sprites.sheet.canvas, column * side, row * side, side, side, left, top, side, side);
  }
  context.restore();
}

function paintSheet(sprites: Sprites, side: number): void {
  const { sheet } = sprites;
  sprites.side = side;
  Object.assign(sheet.canvas, { width: POSES * side, height: FIGURES.length * side });
  FIGURES.forEach((figure, row) => {
    for (let pose = 0; pose < POSES; pose++) {
      drawAt(sheet, { x: (pose + 0.5) * side, y: (row + 0.5) * side }, side, () => {
        if (figure === drawRunaway) drawFright(sheet);
        sheet.rotate((Math.floor(pose / 2) * Math.PI) / 2);
        figure(sheet, pose % 2 === 0 ? 1 : -1);
      });
    }
  });
}
