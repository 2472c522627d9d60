// Wavefront OBJ. Each `o` is a node and each `g` is a child of it. Materials, normals and curves are passed over.
import { quote } from "../../core/input-error.js";
import { refuseAt } from "../../levels/files/place.js";
import { checkNodeCount, checkTriangleCount, checkVertexCount } from "../limits.js";
import { IDENTITY } from "../matrix.js";
import type { Lines, MeshNode, MeshScene } from "../scene.js";
import { compact, segmentsOfStrip, trianglesOfPolygon } from "./topology.js";

const DAMAGED = "The file is damaged or cut short. Export it again.";

interface Group {
  readonly name: string;
  readonly triangles: number[];
  readonly segments: number[];
  /** Exporters come back to a group, as when its material changes. */
  readonly groups: Map<string, Group>;
}

export function readObj(file: string, text: string): MeshScene {
  const positions: number[] = [];
  const objects = [createGroup("")];
  let [object, group] = [objects[0], objects[0]];
  let [triangles, nodes] = [0, 0];
  for (const { line, words } of statementsOf(text)) {
    const keyword = words.shift();
    const place = `${file}, line ${line}`;
    if (keyword === "v") {
      positions.push(...readVertex(place, words));
      checkVertexCount(file, positions.length / 3);
    } else if (keyword === "f") {
      if (words.length < 3) refuseAt(place, `This face has fewer than three corners. ${DAMAGED}`);
      checkTriangleCount(file, (triangles += words.length - 2));
      const corners = readCorners(place, words, positions.length / 3);
      for (const index of trianglesOfPolygon(positions, corners)) group.triangles.push(index);
    } else if (keyword === "l") {
      for (const index of segmentsOfStrip(readCorners(place, words, positions.length / 3)))
        group.segments.push(index);
    } else if (keyword === "o") {
      checkNodeCount(file, ++nodes);
      objects.push((group = object = createGroup(words.join(" "))));
    } else if (keyword === "g") {
      const name = words.join(" ");
      if (!object.groups.has(name)) {
        checkNodeCount(file, ++nodes);
        object.groups.set(name, createGroup(name));
      }
      group = object.groups.get(name)!;
    }
  }
  if (triangles === 0)
    refuseAt(file, "It has vertices but no faces. It may be cut short. Export it again, as a mesh.");
  return { nodes: objects.flatMap((object) => nodesOf(object, positions)), properties: {} };
}

/** The words of each statement, without comments. A backslash at the end of a line continues it. */
function* statementsOf(text: string): Generator<{ line: number; words: string[] }> {
  let [line, pending] = [0, ""];
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const statement = (content.includes("#") ? content.replace(/(^|\s)#.*/, "") : content).trimEnd();
    if (statement.endsWith("\\")) {
      pending += `${statement.slice(0, -1)} `;
      continue;
    }
    const whole = (pending + statement).trim();
    pending = "";
    if (/^[vflog](\s|$)/.test(whole)) yield { line, words: whole.split(/\s+/) };
  }
}

/** Whatever follows the first three numbers is a weight or a colour. */
function readVertex(place: string, words: readonly string[]): number[] {
  const vertex = [Number(words[0]), Number(words[1]), Number(words[2])];
  if (vertex.every(Number.isFinite)) return vertex;
  refuseAt(place, `A vertex must be three finite numbers, but is ${quote(words.join(" "))}. ${DAMAGED}`);
}

/** A corner is `v`, `v/vt`, `v//vn` or `v/vt/vn`. It counts from 1, or back from the latest vertex. */
function readCorners(place: string, words: readonly string[], vertices: number): number[] {
  return words.map((word) => {
    const number = Number.parseInt(word, 10);
    const index = number < 0 ? vertices + number : number - 1;
    if (index >= 0 && index < vertices) return index;
    refuseAt(place, `The corner ${quote(word)} is not one of the ${vertices} vertices before it. ${DAMAGED}`);
  });
}

function createGroup(name: string): Group {
  return { name, triangles: [], segments: [], groups: new Map() };
}

/** A group that holds nothing has no position, so it cannot be a marker and is left out. */
function nodesOf({ name, triangles, segments, groups }: Group, positions: readonly number[]): MeshNode[] {
  const children = [...groups.values()].flatMap((group) => nodesOf(group, positions));
  const [meshes, lines] = [triangles, segments].map((indices) =>
    indices.length > 0 ? [extract(positions, indices)] : [],
  );
  if (children.length + meshes.length + lines.length === 0) return [];
  return [{ name, properties: {}, matrix: IDENTITY, meshes, lines, children }];
}

/** The groups of a file share its vertices. This gives one group just its own. */
function extract(all: readonly number[], used: readonly number[]): Lines {
  const indices = new Uint32Array(used);
  return { positions: compact(all, indices), indices };
}
