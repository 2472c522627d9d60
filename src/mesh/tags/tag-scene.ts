// From a scene as it was read to the triangles and tags that are baked.
import { checkChoice, checkList, checkObject, checkText } from "../../core/checks.js";
import { refuse, within } from "../../core/input-error.js";
import { atan2, hypot } from "../../core/maths.js";
import type { Properties } from "../../levels/level.js";
import { checkNesting } from "../../levels/limits.js";
import { assignIds } from "../../levels/markers/marker-ids.js";
import { unmatchedWords } from "../../levels/markers/unmatched-words.js";
import { checkLevelOptions } from "../../levels/options.js";
import { refuseAt } from "../../levels/files/place.js";
import { propertyOf } from "../../levels/markers/properties.js";
import { isRecord } from "../../levels/files/schema.js";
import { checkNodeCount } from "../limits.js";
import { IDENTITY, type Matrix, multiply, originOf, scaling, transformPositions } from "../matrix.js";
import type { MeshNode, MeshScene, Tag, TaggedScene, Triangles, Vector3Like } from "../scene.js";
import {
  anchorOf,
  boxCorners,
  checkShape,
  cornersOfLine,
  joinTriangles,
  placeTriangles,
} from "./geometry.js";
import { compareNames, createNaming, zoneNameOf } from "./names.js";
import { sortNodes, type Thing } from "./sort-nodes.js";

export interface TagOptions {
  /** The level's name in messages. */
  readonly file?: string | undefined;
  /** Metres to each unit of the scene. By default 1. */
  readonly scale?: number | undefined;
  /** The scene's axis that points up. By default "y". */
  readonly up?: "y" | "z" | undefined;
  /** From the author's own words to kinds, as in `{ Enemy: "guard" }`, or to "ignore" or "seeThrough". */
  readonly markers?: Readonly<Record<string, string>> | undefined;
}

const Z_UP_TO_Y_UP: Matrix = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1];
const Y_UP_TO_Z_UP: Matrix = [1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1];
/** In metres. */
const EMPTY_DOOR = { min: [-0.5, 0, -0.05], max: [0.5, 2.1, 0.05] } as const;
/** Blender's cube empty, in the scene's units. */
const EMPTY_ZONE = { min: [-1, -1, -1], max: [1, 1, 1] } as const;
/** A turn of less than this many radians is an exporter's rounding. */
const LEAST_TURN = 1e-4;

interface Frame {
  readonly scale: number;
  readonly toLevel: Matrix;
  /** From Y-up axes to a node's own. */
  readonly toNode: Matrix;
}

export function tagScene(scene: MeshScene | Triangles, options: TagOptions = {}): TaggedScene {
  checkObject("The options", options);
  const { file = "The level", scale = 1, up = "y", markers = {} } = options;
  checkText("file", file);
  if (!(Number.isFinite(scale) && scale > 0)) refuse("scale", "a finite number above 0", scale);
  checkChoice("up", up, ["y", "z"]);
  checkLevelOptions({ markers });
  const { nodes, properties } = asScene(file, scene);
  const toLevel = multiply(scaling(scale), up === "z" ? Z_UP_TO_Y_UP : IDENTITY);
  const frame = { scale, toLevel, toNode: up === "z" ? Y_UP_TO_Z_UP : IDENTITY };

  const names = new Set<string>();
  const sorted = sortNodes(file, nodes, toLevel, createNaming(markers, names));
  const [opaque, seeThrough] = [joinTriangles(sorted.opaque), joinTriangles(sorted.seeThrough)];
  if (opaque.indices.length + seeThrough.indices.length === 0) {
    refuseAt(
      file,
      "It has no triangles to walk on. Check that its floors are meshes, were exported and are not ignored.",
    );
  }
  const { ids } = assignIds(sorted.things.map((thing) => ({ editorId: wantedId(thing), name: "" })));
  return {
    opaque,
    seeThrough,
    tags: sorted.things.map((thing, i) => tagOf(thing, ids[i], frame)),
    properties,
    problems: unmatchedWords(markers, names),
  };
}

function asScene(file: string, scene: MeshScene | Triangles): MeshScene {
  const given: unknown = scene;
  if (!isRecord(given) || !("nodes" in given || "positions" in given)) {
    refuse(file, "{ positions, indices }, or what sceneOf gives for a three.js object", scene);
  }
  if (!("nodes" in scene)) {
    const mesh = { positions: scene.positions, indices: scene.indices ?? undefined };
    return {
      nodes: [{ name: "", properties: {}, matrix: IDENTITY, meshes: [mesh], children: [] }],
      properties: {},
    };
  }
  let count = 0;
  function checkNodes(nodes: readonly MeshNode[], depth: number): void {
    checkList("A scene's nodes", nodes);
    checkNodeCount(file, (count += nodes.length));
    if (nodes.length > 0) checkNesting(file, depth);
    for (const { children } of nodes) checkNodes(children, depth + 1);
  }
  checkNodes(scene.nodes, 0);
  return scene;
}

/** An id with a comma would be read as a list. */
function wantedId({ node, kind }: Thing): string {
  const name = node.name.replaceAll(",", " ").trim();
  return (kind === "zone" ? zoneNameOf(name) : name) || kind;
}

function tagOf(thing: Thing, id: string, frame: Frame): Tag {
  const { node, kind, place, meshes } = thing;
  const axes = multiply(multiply(frame.toLevel, node.matrix), frame.toNode);
  const isEmpty = meshes.every(({ indices }) => indices.length === 0);
  const vertices = isEmpty ? verticesOfEmpty(kind, axes, frame.scale) : joinTriangles(meshes).positions;
  const light = kind === "light" ? thing.light : undefined;
  const stops = within(place, () => stopsOf(thing, frame));
  const properties = { ...readProperties(light?.properties ?? {}), ...readProperties(node.properties) };
  const range = light?.light?.range;
  const needsRadius = range !== undefined && propertyOf({ properties }, "radius") === undefined;
  return {
    id,
    name: node.name,
    kind,
    properties: needsRadius ? { ...properties, radius: range * frame.scale } : properties,
    place,
    position:
      light || isEmpty
        ? originOf(multiply(frame.toLevel, (light ?? node).matrix))
        : anchorOf(originOf(axes), vertices),
    facing: facingOf(axes),
    vertices,
    isEmpty,
    points: stops.map(({ position }) => position),
    pointProperties: stops.map(({ properties }) => properties),
  };
}

function verticesOfEmpty(kind: string, axes: Matrix, scale: number): Float32Array {
  if (kind === "door")
    return transformPositions(multiply(axes, scaling(1 / scale)), boxCorners(EMPTY_DOOR.min, EMPTY_DOOR.max));
  return transformPositions(axes, kind === "zone" ? boxCorners(EMPTY_ZONE.min, EMPTY_ZONE.max) : [0, 0, 0]);
}

/** The front of a glTF model is its +z, which is -Y in Blender. */
function facingOf(axes: Matrix): number | undefined {
  const [x, y, z] = [axes[8], axes[9], axes[10]];
  const isVertical = hypot(x, z) <= LEAST_TURN * Math.abs(y);
  return isVertical || (z > 0 && Math.abs(x) <= LEAST_TURN * z) ? undefined : atan2(z, x);
}

function stopsOf(
  { node, kind, stops }: Thing,
  { toLevel }: Frame,
): { position: Vector3Like; properties: Properties }[] {
  if (kind === "route" && stops.length === 0) {
    return [node, ...node.children].flatMap(({ lines = [], matrix }) =>
      lines.flatMap((line) => {
        checkShape(line, 2);
        return cornersOfLine(line, multiply(toLevel, matrix)).map((position) => ({
          position,
          properties: {},
        }));
      }),
    );
  }
  return stops
    .toSorted((a, b) => compareNames(a.name, b.name))
    .map((stop) => {
      const matrix = multiply(toLevel, stop.matrix);
      const { positions } = joinTriangles(stop.meshes.map((mesh) => placeTriangles(mesh, matrix)));
      const position = positions.length > 0 ? anchorOf(originOf(matrix), positions) : originOf(matrix);
      return { position, properties: readProperties(stop.properties) };
    });
}

/** Blender saves a property that points to an object as `{ name, type }`. It becomes the name, which is the id. */
function readProperties(properties: Properties): Properties {
  const isReference = (value: unknown): value is { name: string } =>
    isRecord(value) && value.type === "Object" && typeof value.name === "string";
  return Object.fromEntries(
    Object.entries(properties).map(([key, value]) => [key, isReference(value) ? value.name : value]),
  );
}
