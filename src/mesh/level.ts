// A 3D level, as the plain data that a bake gives and as what a game uses.
import { checkObject, checkNumber, checkPoint } from "../core/checks.js";
import type { Point } from "../core/point.js";
import type { Level, Marker } from "../levels/level.js";
import type { Problem } from "../levels/problems/problem.js";
import type { Bake } from "../space/layered/bake.js";
import { createLayeredGrid, type LayeredGridSpec } from "../space/layered/layered-grid.js";
import { type Frame, toFile } from "./problems/frame.js";
import type { IndexedTriangles, Vector3Like } from "./scene.js";
import type { Storey } from "./storeys.js";

export interface BakedLevel {
  readonly name: string;
  /** Where the level's (0, 0) is in the scene. */
  readonly origin: Pick<Vector3Like, "x" | "z">;
  /** How its file was read. */
  readonly frame: Frame;
  readonly bake: Bake;
  /** A hash of the bake's arrays. */
  readonly signature: number;
  readonly contents: LayeredGridSpec;
  readonly markers: readonly Marker[];
  readonly storeys: readonly Storey[];
  readonly problems: readonly Problem[];
}

/** A 3D level. It is a `Level`, so `squadOf`, `worldOf` and `problemsOf` take it. */
export interface MeshLevel extends Level {
  /** From any Y-up point of the scene, in metres, such as a `Vector3`. */
  readonly toCells: (point: Vector3Like | Point) => Required<Point>;
  /**
   * Converts a point to the scene's Y-up coordinates, in metres. For a model that faces +x, `rotation.y` is `-facing`.
   */
  readonly toWorld: (point: Point) => Vector3Like;
  /** The heights at which most floor lies, lowest first. A roof that nobody can reach is not a storey. */
  readonly storeys: readonly Storey[];
  /** What `saveBakedLevel` writes. Its fields are not part of the public interface. */
  readonly baked: BakedLevel;
}

/** Each call gives a grid of its own, as the level was at the start. They all share the bake's arrays. */
export function openBakedLevel(baked: BakedLevel, save: (level: MeshLevel) => Uint8Array): MeshLevel {
  const { name, origin, bake, signature, contents, markers, storeys, problems } = baked;
  const toWorld = (point: Point): Vector3Like => {
    checkPoint("toWorld's point", point);
    return { x: point.x + origin.x, y: point.z ?? 0, z: point.y + origin.z };
  };
  const toCells = (point: Vector3Like | Point): Required<Point> => {
    checkObject("toCells's point", point);
    for (const axis of ["x", "y", "z"] as const) checkNumber(AXIS_NAMES[axis], point[axis]!);
    return fromScene(origin, point as Vector3Like);
  };
  const level: MeshLevel = {
    name,
    grid: createLayeredGrid(bake, signature, contents),
    markers,
    wallRule: "its triangles",
    fileProblems: problems,
    storeys,
    toCells,
    toWorld,
    toPixels: toWorld,
    toFile: (point) => toFile(baked.frame, toWorld(point)),
    saveBake: () => save(level),
    baked,
  };
  return level;
}

const AXIS_NAMES = {
  x: "The x of toCells's point",
  y: "The y of toCells's point",
  z: "The z of toCells's point",
};

export function fromScene(origin: BakedLevel["origin"], { x, y, z }: Vector3Like): Required<Point> {
  return { x: x - origin.x, y: z - origin.z, z: y };
}

/** The triangles that a level was baked from, Y-up and in metres, for drawing a level whose own file is not at hand. */
export function trianglesOf({ baked }: MeshLevel): Record<"opaque" | "seeThrough", IndexedTriangles> {
  const { origin, bake } = baked;
  const inScene = ({ positions, indices }: IndexedTriangles): IndexedTriangles => ({
    positions: positions.map((x, i) =>
      i % 3 === 0 ? x + origin.x : i % 3 === 1 ? positions[i + 1] : positions[i - 1] + origin.z,
    ),
    indices: indices.slice(),
  });
  return { opaque: inScene(bake.opaque), seeThrough: inScene(bake.seeThrough) };
}
