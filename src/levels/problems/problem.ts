import type { Point } from "../../core/point.js";

/** Something in a level that loads, but that its author is unlikely to have meant. */
export interface Problem {
  /**
   * - `"no walls"`: no cell is blocked.
   * - `"walls"`: something looks solid and is read as open, or the reverse. The message has any option that would
   *   settle it.
   * - `"project"`: a Tiled map uses classes or enums that only its project defines.
   * - `"in a wall"`: a guard or the player is in a wall, in a closed door or off the map. A squad refuses such a guard.
   * - `"route"`: a guard cannot walk its route with its keys and passes, or a stop with orders is on no route.
   * - `"sealed area"`: no door or link joins some floor to the main area. Ten are listed, and the rest counted. Floor
   *   that lies along the map's edge and has no marker is taken for the outside. It is also given if the player cannot
   *   reach a one-way link, or can reach neither the start nor an exit after taking it, and if over half of a 3D
   *   level's floor is cut off.
   * - `"spelling"`: a kind or a property is a near miss of one that Earshot reads, or a word of the `markers` option
   *   matches nothing.
   * - `"property"`: a guard's option is out of range, or its key fits no door.
   * - `"scale"`, `"up axis"`: a 3D file seems to have another unit or up axis. The message has the option to pass.
   * - `"gap"`: a door or a stair nearly joins two islands of a 3D level.
   * - `"fitting"`: a 3D door, locker, ladder or drop has no floor to be used from.
   */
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
