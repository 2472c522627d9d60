import type { Point } from "../../core/point.js";

/** Something in a level that loads, but that its author is unlikely to have meant. */
export interface Problem {
  readonly kind:
    | "no walls"
    | "walls"
    | "in a wall"
    | "route"
    | "sealed area"
    | "spelling"
    | "property"
    | "project"
    | "scale"
    | "up axis"
    | "gap"
    | "fitting";
  /** What is wrong, where, and what to do. */
  readonly message: string;
  /** In cells, if it is in one place. */
  readonly position?: Point;
}
