import { deflateSync, gzipSync } from "node:zlib";

/** Rows of digits, or of "." for no tile and "#" for tile 1. */
export function tileLayer(name, rows, fields = {}) {
  const data = Array.from(rows.join(""), (letter) => ({ ".": 0, "#": 1 })[letter] ?? Number(letter));
  return { type: "tilelayer", name, width: rows[0].length, height: rows.length, data, ...fields };
}

export function tiledMap(layers, fields = {}) {
  const { width = 4, height = 4 } = layers[0] ?? {};
  const header = { type: "map", orientation: "orthogonal", width, height, tilewidth: 10, tileheight: 10 };
  return { ...header, tilesets: [], layers, ...fields };
}

/** A 10 × 10 room of 10-pixel tiles with one wall, in its far corner. */
export function roomWith(objects, fields) {
  const walls = tileLayer("Walls", [...Array(9).fill(".........."), ".........#"]);
  const numbered = objects.map((object, i) => ({ id: i + 1, ...object }));
  return tiledMap([walls, { type: "objectgroup", name: "Things", objects: numbered }], fields);
}

export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

export const line = (...corners) => corners.map(([x, y]) => ({ x, y }));

export function tmx(width, height, body, attributes = "") {
  const size = `width="${width}" height="${height}" tilewidth="10" tileheight="10"`;
  return `<map orientation="orthogonal" ${size} ${attributes}>${body}</map>`;
}

export function pack(gids, compression) {
  const bytes = Buffer.alloc(gids.length * 4);
  gids.forEach((gid, i) => bytes.writeUInt32LE(gid, i * 4));
  const compress = { zlib: deflateSync, gzip: gzipSync, zstd: zstdFrame }[compression];
  return (compress?.(bytes) ?? bytes).toString("base64");
}

/** Node 20 has no Zstandard, so this is a frame of one raw block. The public maps have compressed ones. */
function zstdFrame(bytes) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  head.writeUInt32LE(bytes.length, 5);
  head.writeUIntLE(bytes.length * 8 + 1, 9, 3);
  return Buffer.concat([head, bytes]);
}

export function objectLayer(name, objects, fields = {}) {
  return {
    type: "objectgroup",
    name,
    objects: objects.map((object, i) => ({ id: i + 1, ...object })),
    ...fields,
  };
}

/** A rectangle, given in cells. */
export function box(x, y, width = 1, height = 1, fields = {}) {
  return { x: x * 10, y: y * 10, width: width * 10, height: height * 10, ...fields };
}

/** A tileset of 10-pixel tiles. `tiles` describes them by their numbers on the map, from 1. */
export function tileset(tiles, fields = {}) {
  const described = Object.entries(tiles).map(([gid, { values = {}, shapes, ...tile }]) => ({
    id: gid - 1,
    properties: properties(values),
    ...(shapes && { objectgroup: { objects: shapes } }),
    ...tile,
  }));
  return { firstgid: 1, tilewidth: 10, tileheight: 10, tiles: described, ...fields };
}

/** The rows of a square that is filled with `inside` and edged with `edge`. */
export function ring(side, edge, inside) {
  const middle = edge + inside.repeat(side - 2) + edge;
  return [edge.repeat(side), ...Array(side - 2).fill(middle), edge.repeat(side)];
}
