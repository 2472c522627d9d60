// The parts of glTF's JSON that bear on a level. Parsing drops all else, such as materials, textures and animations.
import * as v from "valibot";
import { refuseAt } from "../../../levels/files/place.js";
import { anything, choice, count, numberFrom, object, text } from "../../../levels/files/schema.js";

export const DRACO = "KHR_draco_mesh_compression";
export const MESHOPT = "EXT_meshopt_compression";
/** The ratified form of the same extension, which the same decoder reads. */
export const KHR_MESHOPT = "KHR_meshopt_compression";
export const INSTANCING = "EXT_mesh_gpu_instancing";
export const LIGHTS = "KHR_lights_punctual";

const maybeCount = v.optional(count);
const offset = v.optional(count, 0);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item, "a list"), () => []);
const maybe = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(object(entries));
const numbers = (length: number) =>
  v.optional(v.pipe(v.array(v.number("a number"), "a list"), v.length(length, `${length} numbers`)));

const componentType = numberFrom(5120, 5131, "whole number");
const positionOnly = object({ POSITION: maybeCount });
const span = { buffer: count, byteOffset: offset, byteLength: count };
const meshopt = maybe({ ...span, byteStride: count, count, mode: text, filter: v.optional(text) });

export const gltfSchema = object({
  extras: anything,
  extensionsRequired: listOf(text),
  extensions: maybe({
    [LIGHTS]: maybe({
      lights: listOf(object({ type: text, range: v.optional(v.number("a number")), extras: anything })),
    }),
  }),
  scene: maybeCount,
  scenes: listOf(object({ nodes: listOf(count), extras: anything })),
  nodes: listOf(
    object({
      name: v.nullish(text, ""),
      extras: anything,
      children: listOf(count),
      matrix: numbers(16),
      translation: numbers(3),
      rotation: numbers(4),
      scale: numbers(3),
      mesh: maybeCount,
      skin: maybeCount,
      camera: maybeCount,
      extensions: maybe({
        [LIGHTS]: maybe({ light: count }),
        [INSTANCING]: maybe({ attributes: v.record(text, count, "an object") }),
      }),
    }),
  ),
  skins: listOf(object({ joints: listOf(count) })),
  meshes: listOf(
    object({
      name: v.nullish(text, ""),
      extras: anything,
      primitives: listOf(
        object({
          attributes: positionOnly,
          indices: maybeCount,
          mode: v.optional(numberFrom(0, 6, "whole number"), 4),
          extensions: maybe({ [DRACO]: maybe({ bufferView: count, attributes: positionOnly }) }),
        }),
      ),
    }),
  ),
  accessors: listOf(
    object({
      type: choice("SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"),
      componentType,
      count,
      normalized: v.optional(v.boolean("true or false")),
      bufferView: maybeCount,
      byteOffset: offset,
      sparse: maybe({
        count,
        indices: object({ bufferView: count, byteOffset: offset, componentType }),
        values: object({ bufferView: count, byteOffset: offset }),
      }),
    }),
  ),
  bufferViews: listOf(
    object({
      ...span,
      byteStride: maybeCount,
      extensions: maybe({ [MESHOPT]: meshopt, [KHR_MESHOPT]: meshopt }),
    }),
  ),
  buffers: listOf(object({ uri: v.optional(text) })),
});

export type Gltf = v.InferOutput<typeof gltfSchema>;
export type GltfNode = Gltf["nodes"][number];
export type GltfPrimitive = Gltf["meshes"][number]["primitives"][number];

export function refuseDamaged(file: string, cause: string): never {
  refuseAt(file, `It is damaged: ${cause}. Export or download it again.`);
}

/** Follows a reference to an item of one of the file's lists. */
export function itemOf<Item>(file: string, what: string, items: readonly Item[], index: number): Item {
  return items[index] ?? refuseDamaged(file, `it refers to ${what} ${index}, which it does not have`);
}
