// Walks a scene, and sorts its meshes into what is solid, what is see-through and what belongs to a tagged node.
import { checkNumber } from "../../core/checks.js";
import { quote, within } from "../../core/input-error.js";
import { checkMarkerCount } from "../../levels/limits.js";
import { checkTriangleCount } from "../limits.js";
import { type Matrix, multiply } from "../matrix.js";
import type { IndexedTriangles, MeshNode, Triangles } from "../scene.js";
import { checkShape, countTriangles, placeTriangles } from "./geometry.js";
import {
  type Form,
  IGNORE,
  isDoorSurround,
  isIgnored,
  isSeeThrough,
  type Naming,
  SEE_THROUGH,
} from "./names.js";

/** The meshes of these kinds only show where something is, or move out of the way. */
const NOT_SOLID: readonly string[] = [
  "door",
  "ladder",
  "guard",
  "player",
  "loot",
  "exit",
  "light",
  "route",
  "drop",
];
const KINDS_WITH_POINTS: readonly string[] = ["route", "ladder", "drop", "link"];
/** What is under one of these is carried, as a torch is, and is not a fitting of the level. */
const CHARACTERS: readonly string[] = ["guard", "player"];

/** A tagged node, with the parts that were found under it. */
export interface Thing {
  readonly node: MeshNode;
  readonly kind: string;
  readonly place: string;
  readonly meshes: IndexedTriangles[];
  readonly stops: MeshNode[];
  /** The node that gives its light, which may be a child of the lamp's model. */
  light: MeshNode | undefined;
}

export interface SortedNodes {
  readonly opaque: IndexedTriangles[];
  readonly seeThrough: IndexedTriangles[];
  readonly things: Thing[];
}

/** What a node takes from its ancestors. */
interface Inherited {
  readonly owner: Thing | undefined;
  /** Zones that are groups, and so cover whatever is in them. */
  readonly zones: readonly Thing[];
  readonly seeThrough: boolean;
}

export function sortNodes(
  file: string,
  nodes: readonly MeshNode[],
  toLevel: Matrix,
  naming: Naming,
): SortedNodes {
  const sorted: SortedNodes = { opaque: [], seeThrough: [], things: [] };
  const checked = new Set<Triangles>();
  let triangles = 0;

  function placeMeshes(node: MeshNode, place: string): IndexedTriangles[] {
    const matrix = multiply(toLevel, node.matrix);
    return node.meshes.map((mesh) => {
      if (!checked.has(mesh)) within(place, () => checkShape(mesh, 3));
      checked.add(mesh);
      checkTriangleCount(file, (triangles += countTriangles(mesh)));
      return within(place, () => placeTriangles(mesh, matrix));
    });
  }

  function visit(node: MeshNode, inherited: Inherited): void {
    const place = node.name === "" ? file : `${file}, node ${quote(node.name)}`;
    const found = within(place, () => (isIgnored(node) ? IGNORE : kindOf(node, inherited.owner, naming)));
    if (found === IGNORE) return;
    within(place, () => checkMatrix(node.matrix));
    const kind = found === SEE_THROUGH ? undefined : found;
    const seeThrough =
      found === SEE_THROUGH || (within(place, () => isSeeThrough(node)) ?? inherited.seeThrough);
    let { owner, zones } = inherited;
    if (owner?.kind === "door" && isDoorSurround(node.name)) owner = undefined;
    const meshes = placeMeshes(node, place);
    if (kind !== undefined) {
      owner = { node, kind, place, meshes: [], stops: [], light: undefined };
      checkMarkerCount(file, sorted.things.push(owner));
    } else if (owner && KINDS_WITH_POINTS.includes(owner.kind) && isStop(node, owner)) {
      owner.stops.push(node);
    }
    if (owner && node.light) owner.light ??= node;
    for (const mesh of meshes) {
      for (const thing of owner ? [owner, ...zones] : zones) thing.meshes.push(mesh);
      if (kind !== "zone" && !NOT_SOLID.includes(owner?.kind ?? ""))
        sorted[seeThrough ? "seeThrough" : "opaque"].push(mesh);
    }
    // What is in a zone is still part of the level.
    if (kind === "zone") [owner, zones] = [undefined, meshes.length > 0 ? zones : [...zones, owner!]];
    for (const child of node.children) visit(child, { owner, zones, seeThrough });
  }

  for (const node of nodes) visit(node, { owner: undefined, zones: [], seeThrough: false });
  return sorted;
}

/** Undefined for plain geometry, for a group, and for a part of the node's owner. */
function kindOf(node: MeshNode, owner: Thing | undefined, naming: Naming): string | undefined {
  const stated = naming.statedKind(node);
  if (owner?.kind === "route" && stated !== IGNORE) return undefined;
  if (stated !== undefined) return stated;
  const kind = guessKind(node, naming);
  if (kind === IGNORE || kind === SEE_THROUGH) return kind;
  if (owner && CHARACTERS.includes(owner.kind)) return kind === "route" ? kind : undefined;
  if (owner && kind === owner.kind) return node.light && owner.light ? kind : undefined;
  if (kind !== undefined) return isFolder(node, kind, naming) ? undefined : kind;
  const isPoint = owner !== undefined && KINDS_WITH_POINTS.includes(owner.kind);
  return formOf(node) === "empty" && !isPoint ? naming.ownKind(node.name) : undefined;
}

function guessKind(node: MeshNode, naming: Naming): string | undefined {
  if (node.isOther) return undefined;
  const kind = naming.namedKind(node.name, formOf(node));
  // A light that is also a mesh must not take that mesh out of the level, unless the mesh is called a lamp.
  if (node.light && node.meshes.length === 0) return kind === IGNORE ? kind : "light";
  const isOnlyLines = node.meshes.length === 0 && (node.lines?.length ?? 0) > 0;
  return isOnlyLines && kind !== "route" ? undefined : kind;
}

/** A group such as "Loot" that only gathers several things of its kind. */
function isFolder(node: MeshNode, kind: string, naming: Naming): boolean {
  if (node.meshes.length > 0 || node.light) return false;
  const members = node.children.filter(
    (child) => (naming.statedKind(child) ?? guessKind(child, naming)) === kind,
  );
  // The stops of a route may be named after it, as "Route.001" is.
  if (kind === "route") return members.some((member) => formOf(member) !== "empty");
  return members.length > 1 && !(KINDS_WITH_POINTS.includes(kind) && formOf(node) === "group");
}

function isStop(node: MeshNode, owner: Thing): boolean {
  // OBJ has no empties, and some authors mark a route's stops with small meshes.
  return formOf(node) === "empty" || (owner.kind === "route" && node.meshes.length > 0);
}

function formOf(node: MeshNode): Form {
  if (hasMeshes(node)) return "mesh";
  const isEmpty = node.children.length === 0 && !node.isOther && !node.light && !node.lines?.length;
  return isEmpty ? "empty" : "group";
}

function hasMeshes({ meshes, children }: MeshNode): boolean {
  return meshes.length > 0 || children.some(hasMeshes);
}

function checkMatrix(matrix: Matrix): void {
  for (let i = 0; i < 16; i++) checkNumber("Each number of its transform", matrix[i]);
}
