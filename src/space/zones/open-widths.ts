// How wide the floor is at each cell: a chessboard distance transform, with furniture taken away first.
import type { Terrain } from "../grid/cells.js";
import { edgeAtCorner } from "../grid/edges.js";
import { DOORWAY, FLOOR, WALL } from "./floor-plan.js";

/** The longest side, in cells, of something that stands free and still does not divide a room. */
const LONGEST = { pillar: 2, table: 8 };

/** By cell, the side of the largest open square that is centred on it or on one of its corners. It is 0 in walls and doorways. */
export function openWidths(plan: Terrain): Uint16Array {
  const { width, height, flags, edges } = plan;
  // A ring of wall round the map saves testing for its edges.
  const stride = width + 2;
  const away = new Uint16Array(stride * (height + 2));
  const isOpen = withoutFurniture(plan);
  // By the cell above it and to its left, whether a thin wall touches a corner.
  const isEdged = new Uint8Array(edges ? away.length : 0);
  for (let y = 0; edges && y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++)
      isEdged[(y + 1) * stride + x + 1] = edgeAtCorner(edges, width, y * width + x, 1, 1);
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
      if (edges && isEdged[at] | isEdged[at - 1] | isEdged[at - stride] | isEdged[at - stride - 1])
        away[at] = isOpen[y * width + x];
      else if (isOpen[y * width + x])
        away[at] =
          1 + Math.min(away[at - 1], away[at - stride - 1], away[at - stride], away[at - stride + 1]);
    }
  }
  for (let at = away.length - stride - 2; at > stride; at--) {
    if (away[at] < 2) continue;
    const nearest = Math.min(away[at + 1], away[at + stride - 1], away[at + stride], away[at + stride + 1]);
    away[at] = Math.min(away[at], nearest + 1);
  }

  const widths = new Uint16Array(flags.length);
  const isCornerClear = (at: number, across: number, down: number): boolean =>
    !(edges && isEdged[at + Math.min(across, 0) + Math.min(down, 0)]) &&
    away[at + across] >= away[at] &&
    away[at + down] >= away[at] &&
    away[at + across + down] >= away[at];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
      if (away[at] === 0) continue;
      const isEven =
        isCornerClear(at, 1, stride) ||
        isCornerClear(at, -1, stride) ||
        isCornerClear(at, 1, -stride) ||
        isCornerClear(at, -1, -stride);
      widths[y * width + x] = 2 * away[at] - (isEven ? 0 : 1);
    }
  }
  return widths;
}

/** By cell, 1 for floor and for furniture: a pillar, a small group of low walls, or a small solid block. */
function withoutFurniture({ width, height, flags }: Terrain): Uint8Array {
  const isOpen = new Uint8Array(flags.length);
  const isSeen = new Uint8Array(flags.length);
  const piece = new Int32Array(flags.length);
  for (let first = 0; first < flags.length; first++) {
    if (flags[first] === FLOOR) isOpen[first] = 1;
    if (flags[first] === FLOOR || isSeen[first]) continue;
    const top = Math.floor(first / width);
    let [left, right, bottom, size, hasWall, hasDoor] = [width, 0, top, 1, false, false];
    piece[0] = first;
    isSeen[first] = 1;
    for (let head = 0; head < size; head++) {
      const x = piece[head] % width;
      const y = (piece[head] - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      hasWall ||= flags[piece[head]] === WALL;
      hasDoor ||= flags[piece[head]] === DOORWAY;
      for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(x - 1, 0); column <= x + 1 && column < width; column++) {
          const cell = row * width + column;
          if (flags[cell] === FLOOR || isSeen[cell]) continue;
          isSeen[cell] = 1;
          piece[size++] = cell;
        }
      }
    }
    if (hasDoor || left === 0 || top === 0 || right === width - 1 || bottom === height - 1) continue;
    const [across, down] = [right - left + 1, bottom - top + 1];
    const isTable = !hasWall || (Math.min(across, down) > 1 && size === across * down);
    if (Math.max(across, down) > (isTable ? LONGEST.table : LONGEST.pillar)) continue;
    for (let i = 0; i < size; i++) isOpen[piece[i]] = 1;
  }
  return isOpen;
}
