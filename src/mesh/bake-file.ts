// The file that `earshot bake` writes. It is a mark, the length of a header, the header as a save, and then the bake's
// arrays as they are in memory, so that opening it copies and computes nothing. Every part starts at a multiple of 4.
import { checkObject } from "../core/checks.js";
import { scramble } from "../core/hash.js";
import { InputError, refuse, within } from "../core/input-error.js";
import { readSave, writeSave } from "../core/save.js";
import type { Shape } from "../core/shape.js";
import type { Bake } from "../space/layered/bake.js";
import { type BakedLevel, type MeshLevel, openBakedLevel } from "./level.js";
import { asBytes, type Bytes, type MeshSource, readMeshFile } from "./read/mesh-file.js";

const FORMAT = { name: "earshot-bake", version: 1 };
const MARK = "EARSHOTB";
const START = MARK.length + 4;

const BVH = {
  positions: Float32Array,
  indices: Uint32Array,
  boxes: Float32Array,
  skips: Int32Array,
  firsts: Int32Array,
};
const GRAPH = { starts: Int32Array, ends: Int32Array, lengths: Float32Array };
/** The arrays of a bake, in the order of the file. */
const LAYOUT = {
  opaque: BVH,
  seeThrough: BVH,
  voxels: {
    columns: Int32Array,
    points: Float32Array,
    rooms: Float32Array,
    sides: Int32Array,
    nearestWalls: Int32Array,
    cells: Int32Array,
    walls: Float32Array,
  },
  cells: {
    squares: Int32Array,
    centres: Float32Array,
    areas: Float32Array,
    roomiest: Int32Array,
    clearances: Float32Array,
    isRoof: Uint8Array,
    outlooks: Float32Array,
  },
  steps: { ...GRAPH, rooms: Float32Array, conductances: Float32Array },
  soundSteps: { ...GRAPH, barriers: Uint8Array },
  views: { starts: Int32Array, runs: Int32Array },
  rooms: { labels: Int32Array },
} as const;

type Numbers = Float32Array | Int32Array | Uint32Array | Uint8Array;
type Parts = Record<string, Record<string, Numbers>>;

interface Header extends Omit<BakedLevel, "bake">, Pick<Bake, "width" | "height" | "headroom" | "doors"> {
  readonly rooms: Bake["rooms"]["zones"];
  readonly lengths: readonly number[];
}

const HEADER_SHAPE: Shape = {
  name: "text",
  origin: { x: "number", z: "number" },
  frame: { scale: "number", up: "y|z" },
  signature: "number",
  width: "count",
  height: "count",
  headroom: "number",
  doors: [{ prism: {}, isSeeThrough: "flag", cells: ["count"] }],
  rooms: [{ id: "id" }],
  lengths: ["count"],
  contents: { ambient: "share", zones: [{ id: "id", cells: ["count"] }] },
  markers: [{ id: "id", kind: "text", position: "point" }],
  storeys: [{ height: "number", area: "number" }],
  problems: [{ message: "text" }],
};

function arraysOf(bake: Bake): Numbers[] {
  const parts = bake as unknown as Parts;
  return Object.entries(LAYOUT).flatMap(([part, arrays]) =>
    Object.keys(arrays).map((name) => parts[part][name]),
  );
}

/** It changes with any bit of any of a bake's arrays. */
export function signatureOf(bake: Bake): number {
  return arraysOf(bake).reduce((hash, array) => {
    const words =
      array instanceof Uint8Array ? array : new Int32Array(array.buffer, array.byteOffset, array.length);
    return hashWords(scramble(hash + array.length), words);
  }, 0);
}

function hashWords(hash: number, words: Int32Array | Uint8Array): number {
  for (let i = 0; i < words.length; i++)
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ words[i], 0x9e3779b1);
  return hash;
}

function padded(length: number): number {
  return 4 * Math.ceil(length / 4);
}

/**
 * Returns the bytes that `earshot bake` would write. They hold the level as it was at the start, whatever has happened
 * on its grid since.
 *
 * They include the level's triangles, so bake a collision mesh if your art is dense. The file is often larger than its
 * source, and compresses to about a third.
 */
export function saveBakedLevel(level: MeshLevel): Uint8Array {
  checkObject("The level", level);
  if (!level.baked) refuse("The level", "a 3D one, such as bakeLevel or loadMeshLevel gives", level);
  const { bake, ...rest } = level.baked;
  const { width, height, headroom, doors, rooms } = bake;
  const arrays = arraysOf(bake);
  const header: Header = {
    ...rest,
    width,
    height,
    headroom,
    doors,
    rooms: rooms.zones,
    lengths: arrays.map(({ length }) => length),
  };
  const text = new TextEncoder().encode(writeSave(FORMAT, header));
  const parts = [
    text,
    ...arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
  ];
  const bytes = new Uint8Array(parts.reduce((size, { length }) => size + padded(length), START));
  new TextEncoder().encodeInto(MARK, bytes);
  new DataView(bytes.buffer).setUint32(MARK.length, text.length, true);
  parts.reduce((at, part) => (bytes.set(part, at), at + padded(part.length)), START);
  return bytes;
}

/** Returns whether some bytes are a saved bake. */
export function isBakedLevel(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, MARK.length)) === MARK;
}

/** Opens the bytes that `saveBakedLevel` gave. The level goes on using them, so do not change them. */
export function parseBakedLevel(source: Bytes): MeshLevel {
  const given = asBytes("A baked level", "a Uint8Array or an ArrayBuffer", source);
  const bytes = given.byteOffset % 4 === 0 ? given : new Uint8Array(given);
  if (!isBakedLevel(bytes))
    throw new InputError(
      "It is not a baked level. Make one with earshot bake, or read a mesh with loadMeshLevel.",
    );
  const damaged = (how: string): InputError =>
    new InputError(`This baked level ${how}. Copy it again as a binary file, or bake it again.`);
  if (bytes.length < START) throw damaged("was cut short");
  let at = START + new DataView(bytes.buffer, bytes.byteOffset).getUint32(MARK.length, true);
  const header = readSave<Header>(FORMAT, new TextDecoder().decode(bytes.subarray(START, at)), HEADER_SHAPE);
  const { width, height, headroom, doors, rooms, lengths, ...rest } = header;
  const parts: Parts = {};
  let index = 0;
  for (const [part, arrays] of Object.entries(LAYOUT)) {
    parts[part] = {};
    for (const [name, Type] of Object.entries<(typeof LAYOUT.cells)["isRoof"]>(arrays as never)) {
      const [start, length] = [padded(at), lengths[index++]];
      at = start + length * Type.BYTES_PER_ELEMENT;
      if (!(at <= bytes.length)) throw damaged("was cut short");
      parts[part][name] = new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + start, length);
    }
  }
  const bake = {
    width,
    height,
    headroom,
    doors,
    ...parts,
    rooms: { ...parts.rooms, zones: rooms },
  } as unknown as Bake;
  if (signatureOf(bake) !== header.signature) throw damaged("is damaged, so its checksum does not match");
  return openBakedLevel({ ...rest, bake }, saveBakedLevel);
}

/** Reads a file that `earshot bake` wrote, from a path in Node or a URL in a browser. It needs no baker and no glTF reader. */
export async function loadBakedLevel(source: MeshSource): Promise<MeshLevel> {
  const { file, bytes } = await readMeshFile(source);
  return within(file, () => parseBakedLevel(bytes));
}
