import { type Door, edgesOf, endsOfEdge, type Grid, type Light, type Link, type Point } from "earshot";
import { contains } from "../box.js";
import { pinned, type Stage } from "../camera.js";
import { write } from "../lettering.js";
import { css, PALETTE } from "../palette.js";
import { fillDisc, fillGlow, type Pen, traceLine } from "../shapes.js";
import { isWall } from "./terrain.js";

const LEAF = { thickness: 0.24, stub: 0.1 };
const FIRST_LETTER = "A".charCodeAt(0);
const LETTERS = 26;

/** Doors, lamps, stairs and vents. */
export function drawFittings(stage: Stage, grid: Grid): void {
  for (const door of grid.doors) drawDoor(stage, grid, door);
  for (const light of grid.lights) if (contains(stage.camera, light.position)) drawLamp(stage, light);
  grid.links.forEach((link, i) => drawLink(stage, link, String.fromCharCode(FIRST_LETTER + (i % LETTERS))));
}

/** Closed, it is a bar across the doorway. Open, it is two stubs and a dotted sill. */
function drawDoor({ context, pixel }: Stage, grid: Grid, door: Door): void {
  const { open, locked } = door;
  const { thickness, stub } = LEAF;
  context.save();
  const { half, sill } = enterDoorway(context, grid, door);
  context.fillStyle = css(PALETTE.wood);
  if (open) {
    for (const x of [-half, half - stub]) context.fillRect(x, -thickness / 2, stub, thickness);
    context.fillStyle = css(PALETTE.wood, 0.4);
    for (let x = 0.22 - half; x < half - 0.2; x += 0.22) context.fillRect(x, -pixel / 2, 0.1, pixel);
  } else {
    context.fillStyle = css(PALETTE.wood, 0.16);
    context.fillRect(-half, -0.5 - sill, 2 * half, 1);
    context.fillStyle = css(PALETTE.wood);
    context.fillRect(-half, -thickness / 2, 2 * half, thickness);
    if (locked) fillDisc(context, { x: 0, y: 0 }, 0.26, css(PALETTE.wood));
    fillDisc(context, { x: 0, y: 0 }, locked ? 0.13 : 0.05, css(PALETTE.night));
  }
  context.restore();
}

/**
 * Moves the context to the middle of a door, with x along its leaf. Gives half of its length, and how far the leaf is
 * from the middle of its cells.
 */
export function enterDoorway(context: Pen, grid: Grid, { cells }: Door): { half: number; sill: number } {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const gap = grid.edges && gapInThinWall(grid, first, last);
  const isAcross =
    gap?.isAcross ??
    (cells.length > 1 ? last.x - first.x >= last.y - first.y : !isWall(grid, first.x, first.y - 1));
  const sill = gap?.offset ?? 0;
  const half = (Math.abs(isAcross ? last.x - first.x : last.y - first.y) + 1) / 2;
  context.translate((first.x + last.x) / 2, (first.y + last.y) / 2);
  if (!isAcross) context.rotate(-Math.PI / 2);
  context.translate(0, sill);
  return { half, sill };
}

/** The border on which a thin wall runs up to a door's cells: which way it lies, and how far it is from their middle. */
function gapInThinWall(grid: Grid, first: Point, last: Point): { isAcross: boolean; offset: number } | null {
  const box = { left: first.x - 1.5, top: first.y - 1.5, right: last.x + 1.5, bottom: last.y + 1.5 };
  for (const [start, end] of edgesOf(grid, box).map(endsOfEdge)) {
    const isAcross = start.y === end.y;
    const [along, aside] = isAcross ? (["x", "y"] as const) : (["y", "x"] as const);
    const offset = start[aside] - (first[aside] + last[aside]) / 2;
    const isJamb = end[along] === first[along] - 0.5 || start[along] === last[along] + 0.5;
    if (isJamb && Math.abs(offset) <= 0.5) return { isAcross, offset };
  }
  return null;
}

export function drawLamp({ context }: Stage, { position, on }: Light): void {
  if (on) fillGlow(context, position, 0.9, PALETTE.lamplight, 0.3);
  fillDisc(context, position, 0.08, on ? css(PALETTE.lamplight, 0.9) : css(PALETTE.edge));
}

/** Both ends bear one letter, which shows where each leads. On a one-way link, an arrow leaves the letter at the start and enters it at the end. */
function drawLink(stage: Stage, { from, to, playerOnly, needs, oneWay }: Link, letter: string): void {
  const { context } = stage;
  const isVent = playerOnly || needs !== null;
  const colour = isVent ? PALETTE.player : PALETTE.calm;
  for (const end of [from, to]) {
    (isVent ? drawGrille : drawSteps)(stage, end);
    pinned(stage, { x: end.x + 0.52, y: end.y - 0.42 }, () => {
      const label = !oneWay ? letter : end === from ? `${letter}→` : `→${letter}`;
      fillDisc(context, { x: 0, y: 0 }, oneWay ? 11 : 6.5, css(PALETTE.night, 0.85));
      write(context, label, 0, 0.5, { colour, weight: 700, size: oneWay ? 11 : 9 });
    });
  }
}

function drawGrille({ context, pixel }: Stage, { x, y }: Point): void {
  context.fillStyle = css(PALETTE.night);
  context.fillRect(x - 0.36, y - 0.3, 0.72, 0.6);
  context.strokeStyle = css(PALETTE.player, 0.7);
  context.lineWidth = 1.2 * pixel;
  context.strokeRect(x - 0.36, y - 0.3, 0.72, 0.6);
  context.strokeRect(x - 0.12, y - 0.3, 0.24, 0.6);
}

function drawSteps({ context, pixel }: Stage, { x, y }: Point): void {
  context.strokeStyle = css(PALETTE.calm, 0.7);
  context.lineWidth = 2 * pixel;
  for (const step of [-1, 0, 1]) {
    const half = 0.26 + 0.09 * step;
    traceLine(context, [
      { x: x - half, y: y + 0.24 * step },
      { x: x + half, y: y + 0.24 * step },
    ]);
    context.stroke();
  }
}
