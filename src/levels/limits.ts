import { refuseAt } from "./place.js";

export const MOST_CELLS_A_SIDE = 4096;
export const MOST_MARKERS = 65_536;
export const MOST_DOOR_CELLS = 256;
export const MOST_FILE_BYTES = 256 * 1024 * 1024;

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

export function checkFileSize(file: string, bytes: number): void {
  if (bytes <= MOST_FILE_BYTES) return;
  refuseAt(file, `It is over the limit of ${MOST_FILE_BYTES / 1024 / 1024} MiB for one file.`);
}
