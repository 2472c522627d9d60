// Walls, windows and fences between cells. They differ in shape as well as in colour.
import { edgesOf, endsOfEdge, type Grid } from "earshot";
import type { Box } from "../box.js";
import { css, PALETTE } from "../palette.js";

/** In cells. */
const THICKNESS = 0.18;
const POST = 0.14;

export function paintThinWalls(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  const lines = { wall: new Path2D(), window: new Path2D(), fence: new Path2D() };
  const posts = new Path2D();
  for (const edge of edgesOf(grid, box)) {
    const [start, end] = endsOfEdge(edge);
    lines[edge.kind].moveTo(start.x, start.y);
    lines[edge.kind].lineTo(end.x, end.y);
    if (edge.kind !== "fence") continue;
    for (const { x, y } of [start, { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, end])
      posts.rect(x - POST / 2, y - POST / 2, POST, POST);
  }
  const stroke = (path: Path2D, colour: string, width: number): void => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  };
  context.save();
  stroke(lines.fence, css(PALETTE.edge), pixel);
  context.fillStyle = css(PALETTE.edge);
  context.fill(posts);
  stroke(lines.window, css(PALETTE.sound, 0.8), THICKNESS);
  stroke(lines.window, css(PALETTE.shadow), Math.max(THICKNESS / 3, THICKNESS - 2 * pixel));
  context.lineCap = "square";
  stroke(lines.wall, css(PALETTE.edge), THICKNESS);
  context.restore();
}
