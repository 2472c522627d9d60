import { centreOf, type Point } from "earshot";
import { boundsOf, type Box, overlap } from "../../../games/kit/box.js";
import { setStage, type Stage } from "../../../games/kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../../games/kit/palette.js";
import { drawAt, fillDisc, traceLine } from "../../../games/kit/shapes.js";
import { drawFigure } from "../../../games/kit/top-down/figure.js";
import { drawJewel } from "../../../games/kit/top-down/loot.js";
import { drawPixels } from "../draw-pixels.js";
import { create } from "../page.js";
import { isGround, isSolid, type Sketch, type Tile } from "./sketch.js";

const WALL = mix(PALETTE.wall, PALETTE.edge, 0.55);
/** A cell that is narrower than this many CSS pixels is drawn as plain colour, with no lines round it. */
const LEAST_RULED = 7;

/** A figure is drawn larger than life in a cell of fewer CSS pixels than this, and would hide its neighbours. */
const LIFE_SIZE = 23;
/** The longer side of a thumbnail, in the canvas's own pixels. */
const THUMBNAIL = 224;

export function drawSketch(stage: Stage, sketch: Sketch, cursor: Point | null): void {
  const { context, camera, pixel } = stage;
  const { width, height, tiles } = sketch;
  const shown = overlap(camera, boundsOf(sketch));
  if (!shown) return;
  const eachTile = (draw: (tile: Tile, x: number, y: number) => void): void => {
    for (let y = shown.top; y < shown.bottom; y++)
      for (let x = shown.left; x < shown.right; x++) draw(tiles[y * width + x], x + 0.5, y + 0.5);
  };
  if (1 / pixel < LEAST_RULED) {
    const image = imageOf(sketch, shown, Math.ceil(1 / camera.scale));
    context.imageSmoothingEnabled = false;
    context.drawImage(image, shown.left, shown.top, shown.right - shown.left, shown.bottom - shown.top);
  } else {
    eachTile((tile, x, y) => drawGround(stage, tile, { x, y }));
    context.fillStyle = css(PALETTE.night, 0.4);
    for (let x = shown.left; x < shown.right; x++) context.fillRect(x, 0, pixel, height);
    for (let y = shown.top; y < shown.bottom; y++) context.fillRect(0, y, width, pixel);
  }

  context.save();
  context.setLineDash([2 * pixel, 5 * pixel]);
  Object.assign(context, { strokeStyle: css(PALETTE.calm, 0.45), lineWidth: 1.5 * pixel });
  for (const { route } of tiles) {
    if (!route) continue;
    traceLine(
      context,
      route.filter((stop) => !isSolid(tiles[stop].kind)).map((stop) => centreOf(sketch, stop)),
    );
    context.closePath();
    context.stroke();
  }
  context.restore();

  eachTile((tile, x, y) => isGround(tile.kind) || drawMarker(stage, tile, { x, y }));
  Object.assign(context, { strokeStyle: css(PALETTE.player), lineWidth: 2 * pixel });
  if (cursor) context.strokeRect(cursor.x, cursor.y, 1, 1);
}

/** The whole sketch, for the page to scale. */
export function sketchThumbnail(sketch: Sketch): HTMLCanvasElement {
  const scale = THUMBNAIL / Math.max(sketch.width, sketch.height);
  const [width, height] = [sketch.width, sketch.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(create("canvas"), { width, height, ariaHidden: "true" });
  const screen = { context: canvas.getContext("2d")!, width, height, density: 1 };
  drawSketch(setStage(screen, { ...boundsOf(sketch), scale, isFollowing: false }), sketch, null);
  return canvas;
}

/** The ground within a box, with one pixel for every `step` cells each way. */
function imageOf(
  { width: stride, tiles }: Sketch,
  { left, top, right, bottom }: Box,
  step: number,
): HTMLCanvasElement {
  return drawPixels(Math.ceil((right - left) / step), Math.ceil((bottom - top) / step), (x, y) => {
    const tile = tiles[(top + y * step) * stride + left + x * step];
    return tile.kind === "low wall" ? PALETTE.lamplit : colourUnder(tile);
  });
}

function colourUnder({ kind, properties }: Tile): Colour {
  if (kind === "wall") return WALL;
  return kind === "floor" && ("cost" in properties || "light" in properties) ? PALETTE.shadow : PALETTE.floor;
}

export function drawGround({ context, pixel }: Stage, tile: Tile, { x, y }: Point): void {
  context.fillStyle = css(colourUnder(tile));
  // A little over, or a seam would show between two cells.
  context.fillRect(x - 0.5, y - 0.5, 1 + pixel, 1 + pixel);
  if (tile.kind !== "low wall") return;
  context.fillStyle = css(PALETTE.lamplit);
  context.fillRect(x - 0.36, y - 0.36, 0.72 + pixel, 0.72 + pixel);
}

/** The numbers are a sketch on one cell. */
export function drawMarker(stage: Stage, { kind, properties }: Tile, position: Point): void {
  const { context } = stage;
  const figure = {
    position,
    facing: (Number(properties.facing ?? 0) * Math.PI) / 180,
    swing: 0,
    size: Math.min(1, 1 / (LIFE_SIZE * stage.pixel)),
  };
  if (kind === "player") return drawFigure(stage, { ...figure, colour: PALETTE.player, wears: "mask" });
  if (kind === "guard") return drawFigure(stage, { ...figure, colour: PALETTE.hunting, wears: "cap" });
  if (kind === "loot") return drawAt(context, position, 0.8, drawJewel);
  if (kind === "light") return fillDisc(context, position, 0.13, css(PALETTE.lamplight));
  if (kind === "waypoint") return fillDisc(context, position, 0.09, css(PALETTE.calm, 0.6));
  drawAt(context, position, 1, () => {
    context.lineWidth = 0.1;
    context.strokeStyle = context.fillStyle = css(
      kind === "exit" ? PALETTE.exit : kind === "door" ? PALETTE.wood : PALETTE.steel,
    );
    if (kind === "exit" || kind === "door") context.strokeRect(-0.36, -0.36, 0.72, 0.72);
    context.scale(0.05, 0.05);
    Object.assign(context, {
      font: "700 11px system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(kind === "door" ? "+" : kind.charAt(0).toUpperCase(), 0, 1);
  });
}
