// Furniture and items are line drawings kept as SVG path data, in decimetres, standing on the origin.
import { type Colour, css, PALETTE } from "../../kit/palette.js";

export const INKS = {
  wood: [104, 70, 50],
  oak: [146, 104, 66],
  dark: [20, 18, 28],
  iron: [74, 80, 100],
  stone: [122, 126, 142],
  linen: [196, 198, 208],
  bone: [238, 230, 208],
  brass: [222, 176, 84],
  red: [160, 48, 62],
  green: [70, 128, 88],
  blue: [72, 100, 160],
  glass: [128, 164, 204],
  flame: PALETTE.lamplight,
} as const satisfies Record<string, Colour>;

/** A path is filled, or with a width it is stroked. */
type Stroke = readonly [ink: keyof typeof INKS, path: string, width?: number];
export type Sketch = readonly Stroke[];

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function drawSketch(pen: Pen, sketch: Sketch, x: number, y: number, size = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 10, size / 10);
  pen.lineCap = pen.lineJoin = "round";
  for (const [ink, path, width] of sketch) {
    pen.fillStyle = pen.strokeStyle = css(INKS[ink]);
    pen.lineWidth = width ?? 1;
    if (width === undefined) pen.fill(new Path2D(path));
    else pen.stroke(new Path2D(path));
  }
  pen.restore();
}

/** Path data for a rectangle that stands on (left, −lift). */
export function box(left: number, lift: number, width: number, height: number): string {
  return `M${left} ${-lift}h${width}v${-height}h${-width}z`;
}

export function disc(x: number, lift: number, radius: number): string {
  return `M${x - radius} ${-lift}a${radius} ${radius} 0 1 0 0-.01z`;
}

/** The same shape at each of several places. */
export function each(places: readonly number[], shape: (place: number, i: number) => string): string {
  return places.map(shape).join("");
}
