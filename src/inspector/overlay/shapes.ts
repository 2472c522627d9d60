// Draws the trace's shapes. Every corner goes through the game's transform, so any projection will do.
import { type Point, pointAt, pointOf } from "../../core/point.js";
import type { HeatShape, TraceShape } from "../../core/trace.js";
import { placeInHeat } from "../heat.js";

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly toScreen: (cell: Point) => Point | null;
  /** An inset is small, so it gets smaller rings and no names. */
  readonly isInset?: boolean;
}

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const ARROW_CELLS = 1.6;
const INSET_SCALE = 0.7;
const RING_CORNERS = 32;
/** Heat is drawn in so many shades, and in blocks large enough that there are at most so many. */
const HEAT = { shades: 8, blocks: 4000, opacity: 0.6 };
/** `thickest` is in CSS pixels. */
const BAND = { thickest: 10, leastChance: 0.01 };

export function drawShape(pen: Pen, shape: TraceShape, colour: string, strength = 1): void {
  const { context } = pen;
  context.strokeStyle = context.fillStyle = colour;
  context.globalAlpha = 1;
  context.lineWidth = 1.5;
  if (shape.shape === "heat") return drawHeat(pen, shape);
  if (shape.shape === "rooms") return drawRooms(pen, shape);
  if (shape.shape === "point") return drawDot(pen, shape.at, 1.5 + 3.5 * strength);
  context.beginPath();
  trace(pen, cornersOf(shape));
  context.globalAlpha = shape.shape === "area" ? 0.55 : 0.9;
  context.stroke();
  context.globalAlpha = 0.08;
  if (shape.shape === "area") context.fill();
}

/** A ring of one size on the screen, whatever the zoom. */
export function drawHalo(
  { context, toScreen, isInset }: Pen,
  at: Point,
  colour: string,
  dash: number[] = [],
  radius = 15,
): void {
  const spot = toScreen(at);
  if (!spot) return;
  Object.assign(context, { globalAlpha: 1, strokeStyle: colour, lineWidth: 2 });
  context.setLineDash(dash);
  context.beginPath();
  context.arc(spot.x, spot.y, radius * (isInset ? INSET_SCALE : 1), 0, 2 * Math.PI);
  context.stroke();
  context.setLineDash([]);
}

function cornersOf(shape: Exclude<TraceShape, { shape: "heat" | "point" | "rooms" }>): readonly Point[] {
  if (shape.shape === "line") return shape.through;
  if (shape.shape === "area") return [...shape.within, ...shape.within.slice(0, 1)];
  if (shape.shape === "ring")
    return Array.from({ length: RING_CORNERS + 1 }, (_, i) =>
      pointAt(shape.at, (2 * Math.PI * i) / RING_CORNERS, shape.radius),
    );
  const tip = pointAt(shape.from, shape.direction, ARROW_CELLS);
  const barb = (side: number): Point => pointAt(tip, shape.direction + side * 2.6, ARROW_CELLS / 4);
  return [shape.from, tip, barb(1), tip, barb(-1)];
}

function trace({ context, toScreen }: Pen, corners: readonly Point[]): void {
  let isDown = false;
  for (const corner of corners) {
    const spot = toScreen(corner);
    if (spot) context[isDown ? "lineTo" : "moveTo"](spot.x, spot.y);
    isDown = spot !== null;
  }
}

function drawDot({ context, toScreen }: Pen, at: Point, radius: number): void {
  const spot = toScreen(at);
  if (!spot) return;
  context.beginPath();
  context.arc(spot.x, spot.y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** A band along each room, which is thicker for a greater chance. */
function drawRooms(pen: Pen, { chances, widths }: Extract<TraceShape, { shape: "rooms" }>): void {
  const { context } = pen;
  context.globalAlpha = HEAT.opacity;
  for (const [y, chance] of chances.entries()) {
    if (chance < BAND.leastChance) continue;
    context.lineWidth = BAND.thickest * Math.sqrt(chance);
    context.beginPath();
    trace(pen, [
      { x: 0, y },
      { x: widths[y], y },
    ]);
    context.stroke();
  }
}

function drawHeat(pen: Pen, heat: HeatShape): void {
  const { size, blocks } = heat.centres ? blocksOnFloors(heat) : blocksInWindow(heat);
  for (let shade = 1; shade <= HEAT.shades; shade++) {
    pen.context.beginPath();
    for (const { corner, level } of blocks) {
      if (Math.round((level * HEAT.shades) / 255) !== shade) continue;
      trace(
        pen,
        SQUARE.map(([dx, dy]) => pointOf(corner.x + dx * size, corner.y + dy * size, corner.z)),
      );
    }
    pen.context.globalAlpha = (HEAT.opacity * shade) / HEAT.shades;
    pen.context.fill();
  }
}

/** Squares of one size, each with the highest level that is in it. */
interface Blocks {
  readonly size: number;
  readonly blocks: readonly { readonly corner: Point; readonly level: number }[];
}

/** On a 3D level, a square at the height of each cell, for as many of the likeliest as there is room for. */
function blocksOnFloors(heat: HeatShape): Blocks {
  const blocks = Array.from(heat.levels, (level, i) => {
    const { x, y, z } = placeInHeat(heat, i);
    return { corner: pointOf(Math.floor(x), Math.floor(y), z), level };
  });
  return { size: 1, blocks: blocks.sort((a, b) => b.level - a.level).slice(0, HEAT.blocks) };
}

function blocksInWindow({ left, top, width, levels }: HeatShape): Blocks {
  const size = Math.ceil(Math.sqrt(levels.length / HEAT.blocks));
  const columns = Math.ceil(width / size);
  const highest = new Uint8Array(columns * Math.ceil(levels.length / width / size));
  levels.forEach((level, i) => {
    const block = Math.floor(i / width / size) * columns + Math.floor((i % width) / size);
    highest[block] = Math.max(highest[block], level);
  });
  const blocks = Array.from(highest, (level, block) => ({
    corner: { x: left + (block % columns) * size, y: top + Math.floor(block / columns) * size },
    level,
  }));
  return { size, blocks };
}
