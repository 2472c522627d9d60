// How Tiled draws a map. The formulas are those of its orthogonal and isometric renderers.
import type { Point } from "../../core/point.js";
import type { Projection } from "../draft.js";
import type { OpenMap } from "./map.js";

/** Pixels here are the screen's, counted from where tile (0, 0) starts. */
export interface View {
  readonly isIsometric: boolean;
  readonly tileSize: Point;
  readonly toTiles: (pixels: Point) => Point;
  readonly toScreen: (tiles: Point) => Point;
  /** From the numbers that an object is saved with. */
  readonly objectToScreen: (saved: Point) => Point;
  /** Where tile (0, 0) starts in the picture of the whole map. */
  readonly corner: Point;
}

export function viewOf({ orientation, height, tilewidth, tileheight }: OpenMap): View {
  const tileSize = { x: tilewidth, y: tileheight };
  if (orientation === "orthogonal") {
    return {
      isIsometric: false,
      tileSize,
      toTiles: ({ x, y }) => ({ x: x / tilewidth, y: y / tileheight }),
      toScreen: ({ x, y }) => ({ x: x * tilewidth, y: y * tileheight }),
      objectToScreen: (saved) => saved,
      corner: { x: 0, y: 0 },
    };
  }
  const toScreen = ({ x, y }: Point) => ({ x: ((x - y) * tilewidth) / 2, y: ((x + y) * tileheight) / 2 });
  return {
    isIsometric: true,
    tileSize,
    toTiles: ({ x, y }) => ({ x: y / tileheight + x / tilewidth, y: y / tileheight - x / tilewidth }),
    toScreen,
    // Objects are saved along the grid's axes, on both of which a tile is as long as it is high.
    objectToScreen: ({ x, y }) => toScreen({ x: x / tileheight, y: y / tileheight }),
    corner: { x: (height * tilewidth) / 2, y: 0 },
  };
}

/** `origin` is the grid's corner, in tiles. */
export function projectionOf({ toTiles, toScreen, corner }: View, origin: Point): Projection {
  return {
    toCells(pixels) {
      const { x, y } = toTiles({ x: pixels.x - corner.x, y: pixels.y - corner.y });
      return { x: x - origin.x, y: y - origin.y };
    },
    toPixels(cells) {
      const { x, y } = toScreen({ x: cells.x + origin.x, y: cells.y + origin.y });
      return { x: x + corner.x, y: y + corner.y };
    },
  };
}
