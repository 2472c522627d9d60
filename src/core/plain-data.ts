// Plain data is what JSON holds, plus typed arrays, undefined and the numbers that JSON would change.
// Those are written as { "$": kind, value }.
import { InputError, refuseUnknown } from "./input-error.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
const DEEPEST = 200;

/** Throws, naming the place, on anything that would not come back the same. */
export function toJson(data: unknown, path = "state", depth = 0): Json {
  if (data === null || typeof data === "boolean" || typeof data === "string") return data;
  if (data === undefined) return { $: "undefined" };
  if (typeof data === "number") {
    if (Object.is(data, -0)) return { $: "number", value: "-0" };
    return Number.isFinite(data) ? data : { $: "number", value: String(data) };
  }
  if (depth > DEEPEST) {
    throw new InputError(
      `${path.slice(0, 80)}… cannot be saved: it contains itself, or is over ${DEEPEST} deep. Store an id instead.`,
    );
  }
  if (Array.isArray(data)) return Array.from(data, (item, i) => toJson(item, `${path}[${i}]`, depth + 1));
  if (ArrayBuffer.isView(data) && Object.hasOwn(TYPED_ARRAYS, data.constructor.name)) {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return { $: data.constructor.name, value: toBase64(bytes) };
  }
  if (typeof data !== "object" || !isPlainObject(data)) {
    throw new InputError(
      `${path} cannot be saved: it is a ${data.constructor.name}. ` +
        "Use objects, arrays, typed arrays, numbers, strings and booleans.",
    );
  }
  const fields = Object.entries(data).map(([key, item]) => [key, toJson(item, `${path}.${key}`, depth + 1)]);
  const value = Object.fromEntries(fields);
  return "$" in data ? { $: "object", value } : value;
}

/** Not compared with Object.prototype, because each frame and each `vm` context has its own. */
function isPlainObject(data: object): boolean {
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A copy that is what a save would give back. */
export function copyData<Data>(data: Data, path?: string): Data {
  return fromJson(toJson(data, path)) as Data;
}

export function fromJson(json: Json): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(fromJson);
  const { $: kind, value } = json;
  if (kind === undefined) return fromFields(json);
  if (kind === "object") return fromFields(value as Record<string, Json>);
  if (kind === "undefined") return undefined;
  if (kind === "number") return Number(value);
  const [, TypedArray] =
    Object.entries(TYPED_ARRAYS).find(([name]) => name === kind) ??
    refuseUnknown("kind of saved value", kind, Object.keys(TYPED_ARRAYS));
  return new TypedArray(Uint8Array.from(atob(value as string), (byte) => byte.charCodeAt(0)).buffer);
}

function fromFields(fields: Record<string, Json>): object {
  return Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, fromJson(item)]));
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
