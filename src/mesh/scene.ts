// What a 3D level is before it is baked. Every format is read into a `MeshScene`, and its names and properties then sort
// it into a `TaggedScene`. All of it is Y-up and right-handed, as glTF and three.js are.
import type { Properties } from "../levels/level.js";
import type { Problem } from "../levels/problems/problem.js";

/** A Y-up point in a scene, such as a three.js `Vector3`. */
export interface Vector3Like {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A triangle faces the side from which its corners run anticlockwise. */
export interface Triangles {
  /** The x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without them, the vertices are taken three at a time. */
  readonly indices?: ArrayLike<number> | undefined;
}

/** Line segments, which stop nothing. A route may be drawn with them. */
export interface Lines {
  readonly positions: ArrayLike<number>;
  /** Two vertices for each segment. */
  readonly indices: ArrayLike<number>;
}

/** One node of a scene, with its triangles and its children. */
export interface MeshNode {
  readonly name: string;
  /** Its custom properties: `extras` in glTF, and `userData` in three.js. */
  readonly properties: Properties;
  /** From its own space to the scene's, as 16 numbers in column order. An instanced mesh is a node for each instance. */
  readonly matrix: ArrayLike<number>;
  /** In its own space. */
  readonly meshes: readonly Triangles[];
  readonly lines?: readonly Lines[] | undefined;
  /** Set if it is a point or spot light. The range is in the scene's units. */
  readonly light?: { readonly range: number | undefined } | undefined;
  /** Whether it is a camera, a sun, a bone, a skinned mesh or points. It has no triangles, but is not an empty either. */
  readonly isOther?: boolean | undefined;
  readonly children: readonly MeshNode[];
}

/** A scene that `bakeLevel` can read, as `sceneOf` returns it. For another engine, build one yourself. */
export interface MeshScene {
  readonly nodes: readonly MeshNode[];
  readonly properties: Properties;
}

/** Triangles in the typed arrays that a renderer takes. */
export interface IndexedTriangles extends Triangles {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** A node that means something to Earshot or to the game, in metres. */
export interface Tag {
  /** Unique in the level. */
  readonly id: string;
  readonly name: string;
  /** As a marker's, such as "guard", "door", "locker", "light", "ladder", "drop" or "zone". */
  readonly kind: string;
  readonly properties: Properties;
  /** Where the file says so, for messages. */
  readonly place: string;
  /** The node's origin, or the middle of the base of its meshes if the origin is not near them. */
  readonly position: Vector3Like;
  /** The way that its own +z points, as a marker's `facing`: 0 is +x and π/2 is +z. Undefined if the node is not turned. */
  readonly facing: number | undefined;
  /** The x, y and z of each vertex of its meshes and its children's. For an empty node, those of the box that it stands for, or its origin. */
  readonly vertices: Float32Array;
  readonly isEmpty: boolean;
  /** The stops of a route, or the child empties of a ladder, a drop or a link, in order. Empty for anything else. */
  readonly points: readonly Vector3Like[];
  /** The custom properties of each point, such as `wait`. */
  readonly pointProperties: readonly Properties[];
}

/** In metres, with `scale` and `up` applied. */
export interface TaggedScene {
  /** What stops bodies and sight. */
  readonly opaque: IndexedTriangles;
  /** What stops bodies but not sight, such as glass and railings. */
  readonly seeThrough: IndexedTriangles;
  readonly tags: readonly Tag[];
  readonly properties: Properties;
  /** The words of the `markers` option that match no node. */
  readonly problems: readonly Problem[];
}
