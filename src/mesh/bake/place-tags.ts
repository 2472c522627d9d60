// A scene's tags in the level's coordinates, and what the bake must know of them beforehand.
import type { Point } from "../../core/point.js";
import { flagOf } from "../../levels/markers/properties.js";
import { within } from "../../core/input-error.js";
import type { DoorLeaf, Prism } from "../../space/layered/bake.js";
import { type BakedLevel, fromScene } from "../level.js";
import type { Tag } from "../scene.js";
import { prismRound } from "./prisms.js";

export interface PlacedTag extends Omit<Tag, "position" | "points" | "vertices"> {
  readonly position: Point;
  readonly points: readonly Point[];
  readonly prism: Prism;
}

/** A door's box is this much larger than its leaf, in metres, so that nobody is seen through the gap round it. */
const DOOR_OVERLAP = 0.06;
const THINNEST_DOOR = 0.02;

export function placeTag({ vertices, ...tag }: Tag, origin: BakedLevel["origin"]): PlacedTag {
  const corners = Array.from({ length: vertices.length / 3 }, (_, i) =>
    fromScene(origin, { x: vertices[3 * i], y: vertices[3 * i + 1], z: vertices[3 * i + 2] }),
  );
  const points = tag.points.map((point) => fromScene(origin, point));
  return { ...tag, position: fromScene(origin, tag.position), points, prism: prismRound(corners) };
}

export function leavesOf(tags: readonly PlacedTag[]): Omit<DoorLeaf, "cells">[] {
  return tags
    .filter(({ kind }) => kind === "door")
    .map(({ prism, properties, place }) => ({
      prism: {
        ...prism,
        halfLength: prism.halfLength + DOOR_OVERLAP,
        halfWidth: Math.max(prism.halfWidth, THINNEST_DOOR),
        bottom: prism.bottom - DOOR_OVERLAP,
        top: prism.top + DOOR_OVERLAP,
      },
      isSeeThrough: within(place, () => flagOf({ properties }, "seeThrough")) ?? false,
    }));
}

/** The places where somebody starts, or comes off a ladder or a link. */
export function anchorsOf(tags: readonly PlacedTag[]): Point[] {
  return tags.flatMap(({ kind, position, points, prism: { x, y, top } }) => {
    if (kind === "ladder")
      return points.length > 0
        ? points
        : [
            { x, y, z: top },
            { x, y, z: top - 1 },
          ];
    return ["guard", "player", "link", "drop"].includes(kind) ? [position, ...points] : [];
  });
}
