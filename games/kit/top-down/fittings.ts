import type { Door, Grid, Light, Link, Point } from "earshot";
import { contains } from "../box.js";
import { pinned, type Stage } from "../camera.js";
import { write } from "../lettering.js";
import { css, PALETTE } from "../palette.js";
import { fillDisc, fillGlow, traceLine } from "../shapes.js";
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
function drawDoor({ context, pixel }: Stage, grid: Grid, { cells, open, locked }: Door): void {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const isAcross =
    cells.length > 1 ? last.x - first.x >= last.y - first.y : !isWall(grid, first.x, first.y - 1);
  const half = (Math.abs(isAcross ? last.x - first.x : last.y - first.y) + 1) / 2;
  const { thickness, stub } = LEAF;
  context.save();
  context.translate((first.x + last.x) / 2, (first.y + last.y) / 2);
  if (!isAcross) context.rotate(Math.PI / 2);
  context.fillStyle = css(PALETTE.wood);
  if (open) {
    for (const x of [-half, half - stub]) context.fillRect(x, -thickness / 2, stub, thickness);
    context.fillStyle = css(PALETTE.wood, 0.4);
    for (let x = 0.22 - half; x < half - 0.2; x += 0.22) context.fillRect(x, -pixel / 2, 0.1, pixel);
  } else {
    context.fillStyle = css(PALETTE.wood, 0.16);
    context.fillRect(-half, -0.5, 2 * half, 1);
    context.fillStyle = css(PALETTE.wood);
    context.fillRect(-half, -thickness / 2, 2 * half, thickness);
    if (locked) fillDisc(context, { x: 0, y: 0 }, 0.26, css(PALETTE.wood));
    fillDisc(context, { x: 0, y: 0 }, locked ? 0.13 : 0.05, css(PALETTE.night));
  }
  context.restore();
}

function drawLamp({ context }: Stage, { position, on }: Light): void {
  if (on) fillGlow(context, position, 0.9, PALETTE.lamplight, 0.3);
  fillDisc(context, position, 0.08, on ? css(PALETTE.lamplight, 0.9) : css(PALETTE.edge));
}

/** Both ends bear one letter, which shows where each leads. A one-way link has an arrow at its start, and a cross at its end. */
function drawLink(stage: Stage, { from, to, playerOnly, needs, oneWay }: Link, letter: string): void {
  const { context } = stage;
  const isVent = playerOnly || needs !== null;
  const colour = isVent ? PALETTE.player : PALETTE.calm;
  for (const end of [from, to]) {
    (isVent ? drawGrille : drawSteps)(stage, end);
    pinned(stage, { x: end.x + 0.52, y: end.y - 0.42 }, () => {
      fillDisc(context, { x: 0, y: 0 }, 6.5, css(PALETTE.night, 0.85));
      write(context, letter, 0, 0.5, { colour, weight: 700, size: 9 });
      if (oneWay) write(context, end === from ? "↓" : "×", 10, 0.5, { colour, weight: 700, size: 11 });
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
