// The JSON and the buffers of a .gltf or .glb file. glTF-Transform would read past the end of a truncated file, and
// would fetch every texture, so it is given only what has been checked here.
import { quote } from "../../../core/input-error.js";
import { fromBase64 } from "../../../core/plain-data.js";
import { parseJson } from "../../../levels/files/parse-json.js";
import { refuseAt } from "../../../levels/files/place.js";
import { resolvePath } from "../../../levels/files/relative-path.js";
import { isRecord, readAs } from "../../../levels/files/schema.js";
import type { MeshFile } from "../mesh-file.js";
import {
  DRACO,
  type Gltf,
  gltfSchema,
  INSTANCING,
  itemOf,
  KHR_MESHOPT,
  MESHOPT,
  refuseDamaged,
} from "./schema.js";

const GLB_MAGIC = 0x46546c67;
const BIN_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

const SUPPORTED: readonly string[] = [DRACO, MESHOPT, KHR_MESHOPT, INSTANCING, "KHR_mesh_quantization"];
/** Extensions that change only how a scene looks, sounds or moves. */
const IRRELEVANT = /material|texture|image|technique|shader|light|animation|audio|visibility|physics|xmp/i;

export interface Container {
  readonly file: string;
  readonly json: Gltf;
  readonly readBuffer: (index: number) => Promise<Uint8Array>;
}

export function openContainer({ file, bytes, open }: MeshFile): Container {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isGlb = bytes.length >= 4 && view.getUint32(0, true) === GLB_MAGIC;
  const { text, binary } = isGlb ? splitGlb(file, bytes, view) : { text: bytes, binary: undefined };
  const json = readJson(file, parseJson(file, new TextDecoder().decode(text)));

  async function readBuffer(index: number): Promise<Uint8Array> {
    const { uri } = itemOf(file, "buffer", json.buffers, index);
    if (uri === undefined) return binary ?? refuseDamaged(file, `buffer ${index} has no data`);
    if (!uri.startsWith("data:")) return open(resolvePath("", decodePath(uri)));
    return (
      decodeBase64(uri.slice(uri.indexOf(",") + 1)) ??
      refuseDamaged(file, `buffer ${index} is not valid base64`)
    );
  }
  return { file, json, readBuffer };
}

function splitGlb(
  file: string,
  bytes: Uint8Array,
  view: DataView,
): { text: Uint8Array; binary: Uint8Array | undefined } {
  function checkLength(needed: number): void {
    if (bytes.length >= needed) return;
    refuseAt(
      file,
      `It is cut short: it has ${bytes.length} bytes, and needs ${needed}. Export or download it again.`,
    );
  }
  function chunkAt(offset: number): Uint8Array {
    const start = offset + CHUNK_HEADER_BYTES;
    checkLength(start);
    const end = start + view.getUint32(offset, true);
    checkLength(end);
    return bytes.subarray(start, end);
  }
  checkLength(HEADER_BYTES);
  checkVersion(file, view.getUint32(4, true));
  const length = view.getUint32(8, true);
  checkLength(length);
  const text = chunkAt(HEADER_BYTES);
  const next = HEADER_BYTES + CHUNK_HEADER_BYTES + text.length;
  const hasBinary = next + CHUNK_HEADER_BYTES <= length && view.getUint32(next + 4, true) === BIN_CHUNK;
  return { text, binary: hasBinary ? chunkAt(next) : undefined };
}

function readJson(file: string, value: unknown): Gltf {
  if (!isRecord(value) || !isRecord(value.asset)) {
    refuseAt(
      file,
      `It is JSON, but not glTF, since it has no "asset". A Tiled or LDtk map is read with loadLevel.`,
    );
  }
  checkVersion(file, value.asset.version);
  const json = readAs(gltfSchema, file, value);
  const unknown = json.extensionsRequired.find((name) => !SUPPORTED.includes(name) && !IRRELEVANT.test(name));
  if (unknown === undefined) return json;
  refuseAt(
    file,
    `It needs the extension ${quote(unknown)}, which Earshot cannot read. Export it without that.`,
  );
}

function checkVersion(file: string, version: unknown): void {
  if (/^2(\.|$)/.test(String(version))) return;
  refuseAt(file, `Its glTF version is ${quote(version)}. Export it as glTF 2.0.`);
}

function decodePath(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some exporters do not escape a percent sign.
    return uri;
  }
}

function decodeBase64(text: string): Uint8Array | undefined {
  try {
    return fromBase64(text);
  } catch {
    return undefined;
  }
}
