// What blocks the way, in any editor's format. Places are counted in cells from the map's own corner.
import type { Point } from "../../core/point.js";

export interface Obstacles {
  readonly stencils: readonly Stencil[];
  readonly shapes: readonly Shape[];
}

/** Some of the cells of one layer. */
export interface Stencil {
  readonly name: string;
  readonly place: string;
  /** The layer's offset, which need not be whole cells. */
  readonly offset: Point;
  /** The same, as the editor shows it. */
  readonly offsetInPixels: Point;
  readonly eachCell: (visit: (x: number, y: number) => void) => void;
}

export interface Shape {
  readonly corners: readonly Point[];
  /** If not, it is a line, and has no inside. */
  readonly closed: boolean;
}
