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
/** Well under any engine's limit on the number of arguments. */
const BYTES_A_CALL = 8192;

/** Throws, naming the place, on anything that would not come back the same. */
export function toJson(data: unknown, name = "state"): Json {
  return encode(data, [name]);
}

/** `trail` leads from the whole to this part of it, and is spelt out only for an error. */
function encode(data: unknown, trail: (string | number)[]): Json {
  if (data === null || typeof data === "boolean" || typeof data === "string") return data;
  if (data === undefined) return { $: "undefined" };
  if (typeof data === "number") {
    if (Object.is(data, -0)) return { $: "number", value: "-0" };
    return Number.isFinite(data) ? data : { $: "number", value: String(data) };
  }
  if (trail.length > DEEPEST) {
    throw new InputError(
      `${spell(trail).slice(0, 80)}… cannot be saved: it contains itself, or is over ${DEEPEST} deep. Store an id instead.`,
    );
  }
  if (Array.isArray(data)) {
    const items: Json[] = [];
    for (let i = 0; i < data.length; i++) items.push(encodePart(data[i], i, trail));
    return items;
  }
  if (ArrayBuffer.isView(data) && Object.hasOwn(TYPED_ARRAYS, data.constructor.name)) {
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return { $: data.constructor.name, value: toBase64(bytes) };
  }
  if (typeof data !== "object" || !isPlainObject(data)) {
    throw new InputError(
      `${spell(trail)} cannot be saved: it is a ${data.constructor.name}. ` +
        "Use objects, arrays, typed arrays, numbers, strings and booleans.",
    );
  }
  // Spreading defines each key, where assigning to a fresh object would take "__proto__" for the prototype.
  const value = { ...data } as Record<string, Json>;
  for (const key of Object.keys(value)) value[key] = encodePart(value[key], key, trail);
  return "$" in data ? { $: "object", value } : value;
}

function encodePart(part: unknown, key: string | number, trail: (string | number)[]): Json {
  trail.push(key);
  const json = encode(part, trail);
  trail.pop();
  return json;
}

function spell([name, ...keys]: readonly (string | number)[]): string {
  return name + keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
}

/** Whether two pieces of plain data would be saved alike, whatever the order of their keys. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || a.constructor !== b.constructor)
    return false;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [first, second] = [a, b] as unknown[][];
    return first.length === second.length && first.every((item, i) => isSameData(item, second[i]));
  }
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isSameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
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
  return new TypedArray(fromBase64(value as string).buffer);
}

function fromFields(fields: Record<string, Json>): object {
  return Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, fromJson(item)]));
}

/** Refuses what is deeper than `toJson` can have written. Call it on a stranger's JSON before anything walks that. */
export function checkDepth(json: Json, depth = 1, isWrapped = false): void {
  if (typeof json !== "object" || json === null) return;
  const kind = isWrapped ? undefined : (json as Record<string, Json>).$;
  const isScalar = kind === "number" || kind === "undefined";
  if (depth - Number(isScalar) > DEEPEST) throw new InputError(`It is nested over ${DEEPEST} deep.`);
  for (const [key, part] of Object.entries(json)) {
    const wraps = kind === "object" && key === "value";
    checkDepth(part, wraps ? depth : depth + 1, wraps);
  }
}

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let i = 0; i < bytes.length; i += BYTES_A_CALL)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + BYTES_A_CALL));
  return btoa(text);
}

/** Its type is not written as `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot read. */
export function fromBase64(base64: string): ReturnType<typeof Uint8Array.of> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
