// Text and panels, in CSS pixels.
import type { Box } from "./box.js";
import { type Colour, css, PALETTE } from "./palette.js";
import type { Pen } from "./shapes.js";

interface Style {
  readonly colour: Colour;
  readonly alpha?: number;
  readonly size?: number;
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
  /** The text is squeezed to this width if it must be. */
  readonly within?: number;
}

const FONT = 'system-ui, "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", sans-serif';

/** Returns the text's width. */
export function setType(context: Pen, weight: number, size: number, text: string): number {
  context.font = `${weight} ${size}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  return context.measureText(text).width;
}

export function write(context: Pen, text: string, x: number, y: number, style: Style): void {
  const { colour, alpha, size = 12, weight = 500, align = "center", within } = style;
  setType(context, weight, size, text);
  context.textAlign = align;
  context.fillStyle = css(colour, alpha);
  context.fillText(text, x, y, within);
}

export function drawPanel(context: Pen, { left, top, right, bottom }: Box, alpha = 1): void {
  context.beginPath();
  context.roundRect(left, top, right - left, bottom - top, 8);
  context.fillStyle = css(PALETTE.shadow, alpha);
  context.fill();
  context.strokeStyle = css(PALETTE.wall, 0.6);
  context.lineWidth = 1;
  context.stroke();
}

/** Breaks a text into lines no wider than `width` in the context's present type. */
export function wrap(context: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
