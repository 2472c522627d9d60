// From so far out that several cells share a pixel, single specks are noise. This shows how thick the crowd is.
import type { Stage } from "../../kit/camera.js";
import { mix } from "../../kit/palette.js";
import { drawWash, type Easel } from "../../kit/wash.js";
import { ROOM_EACH } from "../map.js";
import { SURVIVOR, ZOMBIE } from "../roll-call.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";

/** The side of the squares that heads are counted in, in CSS pixels. */
const SQUARE = 8;
/** How opaque a crowd is at the density that the game starts with, and at most. */
const HAZE = { survivor: 0.13, zombie: 0.4, most: 0.8 };

/** Over a picture of the screen that has one pixel for each CSS pixel. */
export function drawDensity(
  stage: Stage,
  picture: Easel,
  easel: Easel,
  { people: { x, y, kind } }: EvacView,
): void {
  const { camera, pixel } = stage;
  const [columns, rows] = [Math.ceil(stage.width / SQUARE), Math.ceil(stage.height / SQUARE)];
  const side = SQUARE * pixel;
  const heads = [new Uint32Array(columns * rows), new Uint32Array(columns * rows)];
  for (let id = 0; id < kind.length; id++) {
    const column = Math.floor((x[id] - camera.left) / side);
    const row = Math.floor((y[id] - camera.top) / side);
    if (kind[id] < heads.length && column >= 0 && row >= 0 && column < columns && row < rows)
      heads[kind[id]][row * columns + column]++;
  }

  const usual = (side * side) / ROOM_EACH;
  picture.save();
  picture.scale(SQUARE, SQUARE);
  drawWash(picture, easel, { left: 0, top: 0, right: columns, bottom: rows }, 1, (column, row, dab) => {
    const square = Math.floor(row) * columns + Math.floor(column);
    // The root keeps a thin crowd visible, and a thick one from glaring.
    const living = HAZE.survivor * Math.sqrt(heads[SURVIVOR][square] / usual);
    const dead = HAZE.zombie * Math.sqrt(heads[ZOMBIE][square] / usual);
    const both = living + dead;
    if (both > 0) dab(mix(EVAC.survivor, EVAC.zombie, dead / both), Math.min(HAZE.most, both));
  });
  picture.restore();
}
