// The sea, the ground and all else that seldom changes, painted once and kept until a grove is watered.
import { createRandom, isBlocked, type Point, pointAt, randomBetween } from "earshot";
import { boundsOf } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc, fillGlow, FULL_TURN, strokeRing, traceLine } from "../../kit/shapes.js";
import type { Chart } from "../../kit/top-down/chart.js";
import type { Island } from "../island.js";
import { GROVE } from "../rules/groves.js";
import type { Grove } from "../state.js";
import type { IsleView } from "../view.js";
import { ISLE } from "./colours.js";

export interface Land {
  key: string;
  readonly canvas: HTMLCanvasElement;
}

/** Cells of sea painted round the grid. */
const MARGIN = 3;
/** Bands round the coast, from the outermost in: the width in cells, and the opacity. */
const SHALLOWS = [
  [4.4, 0.06],
  [2.8, 0.09],
  [1.4, 0.16],
];
/** How far a restored grove's grass spreads, and an unrestored one's blight. In cells. */
const SPREAD = { grass: 10, blight: 4.5 };
const TUFTS = 520;
const CHART_DETAIL = 6;

export function createLand(): Land {
  return { key: "", canvas: document.createElement("canvas") };
}

export function drawLand({ context, camera }: Stage, land: Land, { island, groves }: IsleView): void {
  const { scale, left, top } = camera;
  const key = [scale, ...groves.map(({ water }) => water)].join();
  if (land.key !== key) {
    land.key = key;
    land.canvas.width = (island.grid.width + 2 * MARGIN) * scale;
    land.canvas.height = (island.grid.height + 2 * MARGIN) * scale;
    const brush = land.canvas.getContext("2d", { alpha: false })!;
    fillSea(brush);
    brush.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
    brush.lineCap = brush.lineJoin = "round";
    paintIsland(brush, island, groves);
  }
  context.save();
  context.resetTransform();
  fillSea(context);
  context.drawImage(land.canvas, Math.round((-MARGIN - left) * scale), Math.round((-MARGIN - top) * scale));
  context.restore();
}

export function chartOf(island: Island): Chart {
  const picture = new OffscreenCanvas(island.grid.width * CHART_DETAIL, island.grid.height * CHART_DETAIL);
  const brush = picture.getContext("2d")!;
  brush.scale(CHART_DETAIL, CHART_DETAIL);
  brush.fillStyle = css(mix(ISLE.blighted, PALETTE.edge, 0.3));
  for (const { x, y } of island.coast) brush.lineTo(x, y);
  brush.fill();
  return { box: boundsOf(island.grid), picture };
}

function fillSea(brush: CanvasRenderingContext2D): void {
  brush.fillStyle = css(ISLE.sea);
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
}

function paintIsland(brush: CanvasRenderingContext2D, island: Island, groves: readonly Grove[]): void {
  const strokeCoast = (width: number, style: string): void => {
    traceLine(brush, island.coast);
    brush.closePath();
    brush.lineWidth = width;
    brush.strokeStyle = style;
    brush.stroke();
  };
  for (const [width, alpha] of SHALLOWS) strokeCoast(width, css(ISLE.shallows, alpha));
  strokeCoast(0.14, css(PALETTE.sound, 0.55));
  brush.fillStyle = css(ISLE.blighted);
  brush.fill();
  brush.save();
  brush.clip();
  for (const { position, water } of groves) {
    const health = water / GROVE.waterings;
    if (health < 1) fillGlow(brush, position, SPREAD.blight, ISLE.blight, 0.5 * (1 - health));
    if (health > 0) fillGlow(brush, position, SPREAD.grass * health * health + 1.5, ISLE.grass, 1);
  }
  strokeCoast(2, css(ISLE.sand, 0.35));
  strokeCoast(1.2, css(ISLE.sand, 0.8));
  brush.restore();
  paintTufts(brush, island, groves);
  for (const { position } of island.ponds) paintPond(brush, position);
  for (const { position } of island.nests) paintNest(brush, position);
  for (const rock of island.rocks) paintRock(brush, rock);
}

/** Dead grass, which flowers near a restored grove. */
function paintTufts(brush: CanvasRenderingContext2D, { grid }: Island, groves: readonly Grove[]): void {
  const random = createRandom(grid.signature, "tufts");
  const petals = [ISLE.berry, PALETTE.loot, PALETTE.text];
  brush.lineWidth = 0.05;
  for (let i = 0; i < TUFTS; i++) {
    const [x, y] = [grid.width, grid.height].map((side) => randomBetween(random, 0, side));
    if ([0, 1, 2, 3].some((side) => isBlocked(grid, pointAt({ x, y }, (side * Math.PI) / 2, 0.8)))) continue;
    const isAlive = groves.some(
      ({ position, water }) =>
        Math.hypot(position.x - x, position.y - y) <
        (0.6 * SPREAD.grass * water * water) / GROVE.waterings ** 2,
    );
    brush.strokeStyle = isAlive ? css(ISLE.leaf, 0.4) : css(PALETTE.edge, 0.17);
    traceLine(brush, [
      { x: x - 0.1, y: y - 0.17 },
      { x, y },
      { x: x + 0.1, y: y - 0.2 },
    ]);
    brush.stroke();
    if (isAlive && i % 4 === 0) fillDisc(brush, { x: x + 0.1, y: y - 0.24 }, 0.07, css(petals[i % 3], 0.85));
  }
}

function paintPond(brush: CanvasRenderingContext2D, at: Point): void {
  fillGlow(brush, at, 2.6, ISLE.water, 0.35);
  fillDisc(brush, at, 1.3, css(ISLE.sand));
  fillDisc(brush, at, 1.12, css(mix(ISLE.sea, ISLE.water, 0.55)));
  fillDisc(brush, at, 0.8, css(mix(ISLE.sea, ISLE.water, 0.42)));
  for (const radius of [0.25, 0.55]) strokeRing(brush, at, radius, 0.05, css(PALETTE.sound, 0.5), 0.3);
}

function paintNest(brush: CanvasRenderingContext2D, at: Point): void {
  fillDisc(brush, at, 0.62, css(mix(PALETTE.wood, PALETTE.night, 0.7)));
  brush.lineWidth = 0.09;
  for (let i = 0; i < 14; i++) {
    const angle = (FULL_TURN * i) / 14;
    brush.strokeStyle = css(mix(PALETTE.wood, PALETTE.night, i % 2 === 0 ? 0.1 : 0.4));
    traceLine(brush, [pointAt(at, angle, 0.5), pointAt(at, angle + 0.9, 0.72)]);
    brush.stroke();
  }
}

function paintRock(brush: CanvasRenderingContext2D, at: Point): void {
  const outline = (radius: number, lift: number): Point[] =>
    Array.from({ length: 8 }, (_, i) =>
      pointAt(
        { x: at.x, y: at.y - lift },
        (FULL_TURN * (i + 0.4)) / 8,
        radius * (1 + 0.1 * Math.sin(i * 2.4 + at.x)),
      ),
    );
  for (const [radius, lift, colour] of [
    [1.12, 0, PALETTE.wall],
    [0.72, 0.18, mix(PALETTE.wall, PALETTE.edge, 0.3)],
  ] as const) {
    traceLine(brush, outline(radius, lift));
    brush.closePath();
    brush.fillStyle = css(colour);
    brush.strokeStyle = css(PALETTE.edge, 0.6 - 2 * lift);
    brush.lineWidth = 0.05;
    brush.fill();
    brush.stroke();
  }
}
