/** What a 64-bit engine takes, at the most. A string is counted wherever it is used, though many are shared. */
const BYTES = { object: 56, field: 8, fraction: 16, string: 24, typedArray: 200 };

/** The bytes of memory that some plain data takes, for keeping to a budget. */
export function sizeOf(data: unknown): number {
  if (typeof data === "string") return BYTES.string + data.length;
  if (typeof data === "number") return Number.isInteger(data) ? 0 : BYTES.fraction;
  if (typeof data !== "object" || data === null) return 0;
  if (ArrayBuffer.isView(data)) return BYTES.typedArray + data.byteLength;
  let bytes = BYTES.object;
  for (const part of Array.isArray(data) ? data : Object.values(data)) bytes += BYTES.field + sizeOf(part);
  return bytes;
}
