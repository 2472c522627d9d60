import { Gunzip, Unzlib } from "fflate";
import { Decompress as Unzstd } from "fzstd";
import { InputError } from "../../core/input-error.js";
import { reasonOf } from "../files/place.js";

export type Compression = "zlib" | "gzip" | "zstd";

/** Deflate grows at most about a thousandfold, so a slice of this size cannot run far past what is expected. */
const SLICE_BYTES = 16_384;
/** What Zstandard's own decoder allows by default. */
const MOST_WINDOW_BYTES = 128 * 1024 * 1024;

/** Unpacks a stream, and gives up as soon as it is longer than `most` bytes. */
export function decompress(compression: Compression, packed: Uint8Array, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  function take(piece: Uint8Array): void {
    if (length + piece.length > most)
      throw new InputError(`Its ${compression} data holds more tiles than it has cells.`);
    bytes.set(piece, length);
    length += piece.length;
  }

  try {
    if (compression === "zstd" && zstdWindow(packed) > MOST_WINDOW_BYTES) throw new Error("window too large");
    const stream = new { zlib: Unzlib, gzip: Gunzip, zstd: Unzstd }[compression](take);
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Its ${compression} data is damaged or cut short (${reasonOf(error)}).`);
  }
  return bytes.subarray(0, length);
}

/** The memory that a frame's header asks for, which fzstd would allocate unseen (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Uint8Array): number {
  const [descriptor, window] = frame.subarray(4, 6);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  if (!isSingleSegment) return 128 * ((1 << (window >> 3)) >>> 0) * (8 + (window & 7));
  const start = 5 + [0, 1, 2, 4][descriptor & 3];
  return frame
    .subarray(start, start + (1 << (descriptor >> 6)))
    .reduceRight((size, byte) => size * 256 + byte, 0);
}
