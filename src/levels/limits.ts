import { InputError } from "../core/input-error.js";
import { refuseAt } from "./files/place.js";

const MIB = 1024 * 1024;

const MOST_CELLS_A_SIDE = 4096;
const MOST_MARKERS = 65_536;
const MOST_DOOR_CELLS = 256;
export const MOST_FILES = 1024;
export const MOST_LINES = 65_536;
export const MOST_XML_TAGS = 2_000_000;
/** Of all the shapes that are walls. The outline of the largest map is 16,384. */
export const MOST_CROSSINGS = 1_000_000;
/** Of all the uses of tiles that are larger than a cell. It is four times the largest map. */
const MOST_STAMPED_CELLS = 4 * MOST_CELLS_A_SIDE * MOST_CELLS_A_SIDE;
const MOST_DISTINCT_TILES = 1_048_576;
const MOST_NESTING = 64;
const MOST_FILE_BYTES = 256 * MIB;
/** Eight layers of the largest size, at four bytes a tile. */
const MOST_LAYER_BYTES = 512 * MIB;

export function checkExtent(place: string, width: number, height: number): void {
  if (width <= MOST_CELLS_A_SIDE && height <= MOST_CELLS_A_SIDE) return;
  refuseAt(
    place,
    `It is ${width} × ${height} cells, and the limit is ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE}. ` +
      "Split it into smaller levels.",
  );
}

export function checkMarkerCount(place: string, count: number): void {
  if (count > MOST_MARKERS) refuseAt(place, `It has more than ${MOST_MARKERS} markers, which is the limit.`);
}

export function checkCrossings(place: string, crossings: number): void {
  if (crossings <= MOST_CROSSINGS) return;
  refuseAt(
    place,
    `The outlines of its wall shapes are over the limit of ${MOST_CROSSINGS} cells in all. Draw walls with tiles.`,
  );
}

export function checkStamps(place: string, cells: number): void {
  if (cells <= MOST_STAMPED_CELLS) return;
  refuseAt(
    place,
    `Its walls are tiles larger than a cell that cover over ${MOST_STAMPED_CELLS} cells in all, which is the limit. ` +
      "Draw walls with tiles of the map's own size.",
  );
}

export function checkDistinctTiles(count: number): void {
  if (count > MOST_DISTINCT_TILES)
    throw new InputError(`It uses more than ${MOST_DISTINCT_TILES} different tiles, which is the limit.`);
}

export function checkDoorSize(cells: number): void {
  if (cells > MOST_DOOR_CELLS)
    throw new InputError(`This door is over the limit of ${MOST_DOOR_CELLS} cells.`);
}

export function checkFileSize(file: string, bytes: number): void {
  if (bytes > MOST_FILE_BYTES) refuseAt(file, `It is over the limit of ${MOST_FILE_BYTES / MIB} MiB a file.`);
}

export function checkLayerBytes(file: string, bytes: number): void {
  if (bytes <= MOST_LAYER_BYTES) return;
  refuseAt(
    file,
    `Its layers unpack to ${Math.ceil(bytes / MIB)} MiB, and the limit is ${MOST_LAYER_BYTES / MIB} MiB. ` +
      "Export it with fewer layers.",
  );
}

export function checkNesting(place: string, depth: number): void {
  if (depth > MOST_NESTING) refuseNesting(place);
}

export function checkValueNesting(place: string, value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  checkNesting(place, depth);
  for (const part of Object.values(value)) checkValueNesting(place, part, depth + 1);
}

export function refuseNesting(place: string): never {
  refuseAt(place, `It is nested more than ${MOST_NESTING} deep, which is the limit.`);
}
