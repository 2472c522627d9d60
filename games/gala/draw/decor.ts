// The places that guests go to, and the ornaments. The numbers are sketches, in cells.
import { distance, type Grid, isBlocked, type Place, type Point } from "earshot";
import { contains, grow } from "../../kit/box.js";
import { pinned, type Stage } from "../../kit/camera.js";
import { write } from "../../kit/lettering.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, FULL_TURN, strokeRing } from "../../kit/shapes.js";
import { cellsIn } from "../../kit/top-down/terrain.js";
import type { Ornament } from "../state.js";
import type { GalaView } from "../view.js";

const PIGMENTS: readonly Colour[] = [
  [96, 150, 190],
  [190, 110, 110],
  [120, 170, 130],
  [210, 180, 130],
  [150, 120, 200],
];
/** The dance floor reaches this many cells from its middle. */
const PARQUET = 2;
/** From its middle to its edges, in cells. */
const RUG = { long: 2.4, wide: 1.4 };
const FRONDS = 10;

/** What lies under cones and heat. */
export function drawFloors(stage: Stage, { grid, ornaments, places, time }: GalaView): void {
  ornaments.forEach((ornament, i) => ornament.kind === "rug" && drawRug(stage, ornament, i));
  for (const { kind, position } of places) if (kind === "dance") drawParquet(stage, grid, position, time);
}

export function drawDecor({ context, camera }: Stage, { ornaments, places }: GalaView): void {
  for (const { kind, position } of ornaments) if (kind === "palm") drawAt(context, position, 1, drawPalm);
  places.forEach((place, i) => {
    if (!contains(grow(camera, 1), place.position)) return;
    if (place.kind === "art") drawPicture(context, place, i);
    if (place.kind === "bar") drawAt(context, place.position, 1, drawBottles);
    if (place.kind === "buffet") drawAt(context, place.position, 1, drawDishes);
  });
}

function drawRug(stage: Stage, { position, name }: Ornament, serial: number): void {
  const { context, pixel } = stage;
  const { x, y } = position;
  context.fillStyle = css(PIGMENTS[(serial + 1) % PIGMENTS.length], 0.13);
  context.fillRect(x - RUG.long, y - RUG.wide, 2 * RUG.long, 2 * RUG.wide);
  context.strokeStyle = css(PALETTE.wood, 0.28);
  context.lineWidth = pixel;
  for (const hem of [0.12, 0.26])
    context.strokeRect(x - RUG.long + hem, y - RUG.wide + hem, 2 * (RUG.long - hem), 2 * (RUG.wide - hem));
  pinned(stage, { x, y: y + RUG.wide / 2 }, () =>
    write(context, name.toUpperCase(), 0, 0, {
      colour: PALETTE.lamplight,
      alpha: 0.4,
      weight: 600,
      size: 10,
    }),
  );
}

function drawPalm(context: CanvasRenderingContext2D): void {
  for (let frond = 0; frond < FRONDS; frond++) {
    context.rotate(FULL_TURN / FRONDS);
    context.fillStyle = css(mix(PIGMENTS[2], PALETTE.shadow, frond % 2 === 0 ? 0.4 : 0.55));
    context.beginPath();
    context.ellipse(0.28, 0, 0.28, 0.1, 0, 0, FULL_TURN);
    context.fill();
  }
}

function drawParquet({ context }: Stage, grid: Grid, middle: Point, time: number): void {
  const [left, top] = [Math.floor(middle.x), Math.floor(middle.y)];
  for (const [x, y] of cellsIn(grow({ left, top, right: left + 1, bottom: top + 1 }, PARQUET))) {
    if (isBlocked(grid, { x, y })) continue;
    const shimmer = 0.03 * Math.sin(2 * time - distance({ x, y }, { x: left, y: top }));
    context.fillStyle = css((x + y) % 2 === 0 ? PALETTE.wood : PIGMENTS[4], 0.16 + shimmer);
    context.fillRect(x + 0.04, y + 0.04, 0.92, 0.92);
  }
}

/** It hangs on the side of its cell that it is nearest to. With no wall there, it stands on the floor. */
function drawPicture(context: CanvasRenderingContext2D, { position }: Place, serial: number): void {
  const out = { x: (position.x % 1) - 0.5, y: (position.y % 1) - 0.5 };
  const [sky, land] = [serial, 2 * serial + 1].map((i) => PIGMENTS[i % PIGMENTS.length]);
  context.save();
  context.translate(position.x + 0.55 * out.x, position.y + 0.55 * out.y);
  if (Math.abs(out.x) > Math.abs(out.y)) context.rotate(Math.PI / 2);
  context.fillStyle = css(PALETTE.wood);
  context.fillRect(-0.52, -0.27, 1.04, 0.54);
  context.fillStyle = css(mix(sky, PALETTE.shadow, 0.15));
  context.fillRect(-0.44, -0.19, 0.88, 0.38);
  context.fillStyle = css(mix(land, PALETTE.shadow, 0.5));
  context.fillRect(-0.44, 0.04, 0.88, 0.15);
  fillDisc(context, { x: 0.13 * ((serial % 5) - 2), y: -0.06 }, 0.07, css(PALETTE.text, 0.8));
  context.restore();
}

function drawBottles(context: CanvasRenderingContext2D): void {
  for (const [i, at] of [
    { x: -0.14, y: -0.17 },
    { x: 0.16, y: -0.08 },
  ].entries()) {
    fillDisc(context, at, 0.13, css(PIGMENTS[i + 1]));
    fillDisc(context, at, 0.05, css(PALETTE.lamplight));
  }
  for (const x of [-0.18, 0.1]) strokeRing(context, { x, y: 0.2 }, 0.08, 0.04, css(PALETTE.sound, 0.9));
}

function drawDishes(context: CanvasRenderingContext2D): void {
  for (const x of [-0.19, 0.19]) {
    fillDisc(context, { x, y: x / 2 }, 0.19, css(PALETTE.text, 0.85));
    fillDisc(context, { x, y: x / 2 }, 0.11, css(PIGMENTS[x < 0 ? 1 : 2]));
  }
}
