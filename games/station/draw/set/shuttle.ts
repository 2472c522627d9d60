import type { Grid, Point } from "earshot";
import { boundsOf, contains, grow } from "../../../kit/box.js";
import { css, mix } from "../../../kit/palette.js";
import type { Pen } from "../../../kit/shapes.js";
import { COLOURS } from "../colours.js";
import { drawMirrored, drawTurned, fillShape, fillSlab, strokeShape } from "../sketch.js";
import { type Block, middleOf } from "./rooms.js";

/** The sketch's size. Its tail is at the origin. */
const SKETCH = { length: 6.6, span: 5 };
const WING = "M.15 0V2.3L.7 2.45L1.9 1.5L3.6 .8V0Z";
const HULL = "M0 -.02V.7L.5 .95H4Q5.9 .85 6.6 -.02Z";

/** The block beside the hatch is the shuttle. */
export function isShuttle(block: Block, hatch: Point): boolean {
  return contains(grow(block, 1), hatch);
}

/** Its tail is at the hatch. If it stands against the station's outer wall, its nose sticks out into the snow. */
export function paintShuttle(pen: Pen, grid: Grid, block: Block, hatch: Point): void {
  const { enamel, ice, ink, iron, rust, steel } = COLOURS;
  const middle = middleOf(block);
  const [across, down] = [block.right - block.left, block.bottom - block.top];
  const isSideways = hatch.x < block.left || hatch.x > block.right;
  const facing = isSideways ? Math.atan2(0, middle.x - hatch.x) : Math.atan2(middle.y - hatch.y, 0);
  const [depth, span] = isSideways ? [across, down] : [down, across];
  const reach = depth / 2 + 1.5;
  const beyond = { x: middle.x + reach * Math.cos(facing), y: middle.y + reach * Math.sin(facing) };
  drawTurned(pen, middle, facing, () => {
    fillSlab(pen, 0, 0, depth, span, css(mix(ink, iron, 0.5)));
    pen.translate(-depth / 2, 0);
    pen.scale(contains(boundsOf(grid), beyond) ? depth / SKETCH.length : 1, span / SKETCH.span);
    drawMirrored(pen, (side) => {
      strokeShape(pen, WING + HULL, 0.14, ink, 0.6);
      fillShape(pen, WING, mix(enamel, steel, 0.5));
      fillShape(pen, "M.15 1.95V2.3L.7 2.45L1.3 1.95Z", rust);
      fillSlab(pen, 0.85, 1.35, 1.5, 0.56, css(iron), 0.2);
      fillSlab(pen, 0.2, 1.35, 0.3, 0.44, css(ink));
      fillShape(pen, HULL, mix(enamel, steel, side > 0 ? 0 : 0.18));
      fillShape(pen, "M3.4 0V.95H3.9V0ZM.5 .55H3.2V.68H.5Z", rust);
      fillShape(pen, "M4.5 .05V.6Q5.4 .5 5.8 .05Z", mix(ink, ice, 0.25));
      strokeShape(pen, "M1.2 0V.95M2.3 0V.95M0 .42H.9V0", 0.04, iron, 0.7);
    });
  });
}
