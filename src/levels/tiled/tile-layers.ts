import { InputError, quote, within } from "../../core/input-error.js";
import { fromBase64 } from "../../core/plain-data.js";
import { checkExtent, checkLayerBytes } from "../limits.js";
import { readAs } from "../files/schema.js";
import { type Compression, decompress } from "./decompress.js";
import type { Layer, OpenMap, PackedLayer } from "./map.js";
import { CHUNK, TILE_LAYER } from "./schema.js";

/** The top four bits of a tile's id say how it is flipped and turned. */
export const GID_BITS = 0x0fffffff;
const BYTES_A_TILE = 4;

/** A rectangle of tiles. Its place is counted in tiles, before the layer's offset. */
interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Row by row, with the bits that flip them. Zero is no tile. */
  readonly gids: Uint32Array;
}

export interface TileLayer extends Layer {
  readonly chunks: readonly Chunk[];
}

/** Every size is checked before anything is unpacked. */
export function unpackLayers({ file, tileLayers }: OpenMap): TileLayer[] {
  const packed = tileLayers.map(packedChunksOf);
  checkLayerBytes(
    file,
    packed.flat().reduce((sum, { width, height }) => sum + width * height * BYTES_A_TILE, 0),
  );
  return tileLayers.map((layer, i) => ({
    ...layer,
    chunks: packed[i].map(({ x, y, width, unpack }) => ({ x, y, width, gids: unpack() })),
  }));
}

function packedChunksOf(layer: PackedLayer) {
  const { encoding, compression, chunks } = readAs(TILE_LAYER, layer.place, layer.fields);
  return (chunks ?? [layer.fields]).map((fields, index) => {
    const place = chunks ? `${layer.place}, chunk ${index + 1}` : layer.place;
    const { x, y, width, height, data } = readAs(CHUNK, place, fields);
    checkExtent(place, width, height);
    function unpack(): Uint32Array {
      const cells = width * height;
      const gids = Array.isArray(data)
        ? fromList(data)
        : encoding === "base64"
          ? decodeTiles(data, compression, cells)
          : fromCsv(data);
      if (gids.length !== cells) {
        throw new InputError(
          `It is ${width} × ${height}, so it needs ${cells} tiles, but has ${gids.length}.`,
        );
      }
      return gids;
    }
    return { x, y, width, height, unpack: () => within(place, unpack) };
  });
}

function fromList(list: readonly unknown[]): Uint32Array {
  const gids = new Uint32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const gid = list[i];
    gids[i] = typeof gid === "number" && gid >>> 0 === gid ? gid : refuseTile(i, gid);
  }
  return gids;
}

/** Scans in place: a large layer split into strings would take a gigabyte. */
function fromCsv(text: string): Uint32Array {
  const gids = new Uint32Array(Math.ceil(text.length / 2));
  const end = text.trimEnd().length;
  let count = 0;
  for (let start = 0; start < end; count++) {
    const comma = text.indexOf(",", start);
    const field = text.slice(start, comma < 0 ? end : comma).trim();
    const gid = Number(field);
    gids[count] = field !== "" && gid >>> 0 === gid ? gid : refuseTile(count, field);
    start = comma < 0 ? end : comma + 1;
  }
  return gids.subarray(0, count);
}

function decodeTiles(text: string, compression: Compression | "", cells: number): Uint32Array {
  const packed = bytesOf(text);
  const bytes = compression === "" ? packed : decompress(compression, packed, cells * BYTES_A_TILE);
  if (bytes.length % BYTES_A_TILE !== 0) throw new InputError("Its data stops in the middle of a tile.");
  const view = new DataView(bytes.buffer);
  const gids = new Uint32Array(bytes.buffer, 0, bytes.length / BYTES_A_TILE);
  for (let i = 0; i < gids.length; i++) gids[i] = view.getUint32(i * BYTES_A_TILE, true);
  return gids;
}

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new InputError("Its data is not valid Base64.");
  }
}

function refuseTile(index: number, value: unknown): never {
  throw new InputError(`Tile ${index + 1} must be a tile's id, a whole number, but is ${quote(value)}.`);
}
