// Has glTF-Transform decode accessors. It is given a file of only those that the level uses, so that nothing else is
// fetched, unpacked or able to fail.
import { checkFileSize } from "../../../levels/limits.js";
import { reasonOf, refuseAt } from "../../../levels/files/place.js";
import { checkVertexCount } from "../../limits.js";
import type { MeshFile } from "../mesh-file.js";
import type { Container } from "./container.js";
import {
  Accessor,
  type Document,
  EXTMeshoptCompression,
  type JSONDocument,
  KHRDracoMeshCompression,
  Logger,
  MathUtils,
  WebIO,
} from "./gltf-transform.js";
import {
  DRACO,
  type Gltf,
  type GltfPrimitive,
  itemOf,
  KHR_MESHOPT,
  MESHOPT,
  refuseDamaged,
} from "./schema.js";

const DRACO_PACKAGE = "draco3dgltf";

type AccessorDef = Gltf["accessors"][number];
type ViewDef = Gltf["bufferViews"][number];

/** From an accessor's index in the file to its numbers, with quantisation undone. */
export type ValuesOf = (accessor: number) => ArrayLike<number>;

/** `others` are accessors that are needed besides those of the primitives. */
export async function decodeAccessors(
  container: Container,
  primitives: readonly GltfPrimitive[],
  others: readonly number[],
  draco: MeshFile["draco"],
): Promise<ValuesOf> {
  const { file } = container;
  const { json, accessorNumbers, bufferNumbers } = selectParts(container, primitives, others);
  const buffers: Uint8Array[] = [];
  for (const index of bufferNumbers.keys()) buffers.push(await container.readBuffer(index));
  checkViews(file, json.bufferViews, buffers);

  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const extensionsUsed: string[] = [];
  if (json.bufferViews.some(({ extensions }) => extensions)) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    io.registerExtensions([EXTMeshoptCompression]).registerDependencies({
      "meshopt.decoder": MeshoptDecoder,
    });
    extensionsUsed.push(MESHOPT);
  }
  if (json.meshes[0].primitives.length > 0) {
    const decoder = await (draco ? draco() : createDracoDecoder(file));
    io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ "draco3d.decoder": decoder });
    extensionsUsed.push(DRACO);
  }
  const part = {
    json: {
      ...json,
      asset: { version: "2.0" },
      extensionsUsed,
      buffers: buffers.map(({ byteLength }, i) => ({ uri: `${i}.bin`, byteLength })),
    },
    resources: Object.fromEntries(buffers.map((bytes, i) => [`${i}.bin`, bytes])),
  };
  const decoded: Document = await io
    .readJSON(part as JSONDocument)
    .catch((error) => refuseDamaged(file, `its meshes cannot be decoded (${reasonOf(error)})`));
  const values = decoded.getRoot().listAccessors().map(numbersOf);
  return (accessor) => values[accessorNumbers.get(accessor)!];
}

function numbersOf(accessor: Accessor): ArrayLike<number> {
  const array = accessor.getArray() as ArrayLike<number>;
  if (!accessor.getNormalized()) return array;
  const type = accessor.getComponentType();
  return Float64Array.from(array, (value) => MathUtils.decodeNormalizedInt(value, type));
}

/** Copies what is used into new lists. Each map is from an index in the file to the index in the copy. */
function selectParts(
  { file, json }: Container,
  primitives: readonly GltfPrimitive[],
  others: readonly number[],
) {
  const buffers = createSelection((index) => index);
  const views = createSelection((index): ViewDef => {
    const { extensions, ...view } = itemOf(file, "buffer view", json.bufferViews, index);
    const packed = extensions?.[MESHOPT] ?? extensions?.[KHR_MESHOPT];
    const buffer = buffers.select((packed ?? view).buffer);
    if (!packed) return { ...view, buffer };
    return {
      ...view,
      buffer,
      byteLength: packed.count * packed.byteStride,
      extensions: { [MESHOPT]: { ...packed, buffer } },
    };
  });
  function relink<Part extends { bufferView: number; byteOffset: number }>(
    part: Part,
    layout: AccessorDef,
  ): Part {
    const bufferView = views.select(part.bufferView);
    const { byteLength, byteStride } = views.items[bufferView];
    const size = Accessor.getElementSize(layout.type) * componentSizeOf(file, layout);
    const end = part.byteOffset + (layout.count - 1) * (byteStride ?? size) + size;
    if (end > byteLength)
      refuseDamaged(file, `an accessor runs past the end of buffer view ${part.bufferView}`);
    return { ...part, bufferView };
  }
  let vertices = 0;
  const accessors = createSelection((index): AccessorDef => {
    const accessor = itemOf(file, "accessor", json.accessors, index);
    const { bufferView, sparse } = accessor;
    if (accessor.type !== "SCALAR") checkVertexCount(file, (vertices += accessor.count));
    return {
      ...(bufferView === undefined ? accessor : relink({ ...accessor, bufferView }, accessor)),
      sparse: sparse && {
        count: sparse.count,
        indices: relink(sparse.indices, { ...sparse.indices, type: "SCALAR", count: sparse.count }),
        values: relink(sparse.values, { ...accessor, count: sparse.count }),
      },
    };
  });
  for (const index of others) accessors.select(index);
  // Only Draco's decoder needs to see the primitives themselves.
  const compressed = primitives.flatMap(({ attributes, indices, extensions }) => {
    const primitive = {
      attributes: { POSITION: accessors.select(attributes.POSITION!) },
      indices: indices === undefined ? undefined : accessors.select(indices),
    };
    const draco = extensions?.[DRACO];
    return draco
      ? { ...primitive, extensions: { [DRACO]: { ...draco, bufferView: views.select(draco.bufferView) } } }
      : [];
  });
  return {
    json: { accessors: accessors.items, bufferViews: views.items, meshes: [{ primitives: compressed }] },
    accessorNumbers: accessors.numbers,
    bufferNumbers: buffers.numbers,
  };
}

function createSelection<Item>(copy: (index: number) => Item) {
  const items: Item[] = [];
  const numbers = new Map<number, number>();
  function select(index: number): number {
    if (!numbers.has(index)) numbers.set(index, items.push(copy(index)) - 1);
    return numbers.get(index)!;
  }
  return { items, numbers, select };
}

function componentSizeOf(file: string, { componentType }: AccessorDef): number {
  try {
    return Accessor.getComponentSize(componentType as Parameters<typeof Accessor.getComponentSize>[0]);
  } catch {
    refuseDamaged(file, `an accessor has the unknown component type ${componentType}`);
  }
}

function checkViews(file: string, views: readonly ViewDef[], buffers: readonly Uint8Array[]): void {
  let unpacked = 0;
  for (const view of views) {
    const packed = view.extensions?.[MESHOPT];
    if (packed) checkFileSize(`${file}, unpacked`, (unpacked += view.byteLength));
    const { buffer, byteOffset, byteLength } = packed ?? view;
    const [has, needs] = [buffers[buffer].length, byteOffset + byteLength];
    if (has < needs)
      refuseDamaged(file, `a buffer is cut short, with ${has} bytes where its meshes need ${needs}`);
  }
}

async function createDracoDecoder(file: string): Promise<unknown> {
  const found = await importUnbundled(DRACO_PACKAGE).catch(() =>
    refuseAt(
      file,
      `It is compressed with Draco. In Node, run "npm install ${DRACO_PACKAGE}". In a browser, pass the option "draco". ` +
        "Or export it without compression.",
    ),
  );
  return (found as { default: { createDecoderModule(): Promise<unknown> } }).default.createDecoderModule();
}

/** A bundler cannot see the name, so a game builds whether or not the package is installed. */
function importUnbundled(name: string): Promise<unknown> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}
