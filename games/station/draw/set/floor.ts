import { type Grid, isInside } from "earshot";
import type { Box } from "../../../kit/box.js";
import { write } from "../../../kit/lettering.js";
import { type Colour, css, mix } from "../../../kit/palette.js";
import { fillDisc, fillGlow, type Pen } from "../../../kit/shapes.js";
import { cellsIn } from "../../../kit/top-down/terrain.js";
import { COLOURS } from "../colours.js";
import { drawTurned, hash } from "../sketch.js";
import { decorAt, type Flooring, type Sign } from "./rooms.js";

const SEAM = css(COLOURS.ink, 0.26);
/** The share of cells that have a stain. */
const STAINED = 0.06;

/** Each draws the seams of the cell whose corner is at x and y. */
const FLOORINGS: Readonly<Record<Flooring, (pen: Pen, x: number, y: number) => void>> = {
  tiles(pen, x, y) {
    pen.fillRect(x, y, 1, 0.03);
    pen.fillRect(x, y, 0.03, 1);
    pen.fillStyle = css(COLOURS.ink, 0.08);
    for (const offset of [0, 0.5]) pen.fillRect(x + offset, y + offset, 0.5, 0.5);
  },
  plates(pen, x, y) {
    if (y % 2 === 0) pen.fillRect(x, y, 1, 0.05);
    if (x % 2 === 0) pen.fillRect(x, y, 0.05, 1);
    fillDisc(pen, { x: x + (x % 2 === 0 ? 0.2 : 0.84), y: y + (y % 2 === 0 ? 0.2 : 0.84) }, 0.04, SEAM);
  },
  grating(pen, x, y) {
    for (let slot = 0; slot < 5; slot++) {
      if ((x + y) % 2 === 0) pen.fillRect(x + 0.1, y + 0.1 + 0.18 * slot, 0.8, 0.08);
      else pen.fillRect(x + 0.1 + 0.18 * slot, y + 0.1, 0.08, 0.8);
    }
  },
  boards(pen, x, y) {
    for (let board = 0; board < 3; board++) {
      pen.fillRect(x, y + board / 3, 1, 0.025);
      if ((x + board) % 3 === 0) pen.fillRect(x + 0.5, y + board / 3, 0.025, 1 / 3);
    }
  },
};

/** The rooms' floors, and the snow outside. */
export function paintFloor(pen: Pen, grid: Grid, box: Box): void {
  pen.fillStyle = css(COLOURS.snow);
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  for (const [x, y] of cellsIn(box)) {
    if (isInside(grid, { x, y })) continue;
    fillGlow(pen, { x: x + hash(x, y), y: y + hash(y, x) }, 1, COLOURS.blueprint, 0.4 * hash(x + y, x));
  }
  const inside = [...cellsIn(box)].filter(([x, y]) => isInside(grid, { x, y }));
  for (const [x, y] of inside) {
    const { floor, flooring } = decorAt(grid, { x, y });
    pen.fillStyle = css(mix(floor, COLOURS.ink, 0.08 * hash(x, y)));
    pen.fillRect(x, y, 1, 1);
    pen.fillStyle = SEAM;
    FLOORINGS[flooring](pen, x, y);
  }
  for (const [x, y] of inside)
    if (hash(y, x) < STAINED) fillGlow(pen, { x: x + 0.5, y }, 1, COLOURS.ink, 0.25);
}

export function paintSign(
  pen: Pen,
  { text, position, isUpright }: Sign,
  colour: Colour,
  alpha: number,
): void {
  drawTurned(pen, position, isUpright ? -Math.PI / 2 : 0, () => {
    pen.scale(1 / 20, 1 / 20);
    pen.letterSpacing = "1.5px";
    write(pen, text, 0, 0.5, { colour, alpha, weight: 800, size: 11 });
  });
}
