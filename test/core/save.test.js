import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import { hashData, InputError, readSave, writeSave } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashJson } from "../../src/core/hash.ts";

const FORMAT = { name: "diary", version: 2 };
const roundTrip = (data) => readSave(FORMAT, writeSave(FORMAT, data));

const anyKey = fc.oneof(
  fc.string(),
  fc.constantFrom("$", "value", "__proto__", "toJSON", "constructor", "7"),
);
const { anyData } = fc.letrec((tie) => ({
  anyData: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, true, false, -0, NaN, -Infinity, "undefined", "number", "\ud800"),
    fc.double(),
    fc.string({ unit: "binary" }),
    fc.oneof(fc.int8Array(), fc.uint8Array(), fc.uint8ClampedArray(), fc.int16Array(), fc.uint16Array()),
    fc.oneof(fc.int32Array(), fc.uint32Array(), fc.float32Array(), fc.float64Array()),
    { weight: 2, arbitrary: fc.array(tie("anyData"), { maxLength: 4 }) },
    {
      weight: 6,
      arbitrary: fc.array(fc.tuple(anyKey, tie("anyData")), { maxLength: 4 }).map(Object.fromEntries),
    },
  ),
}));

function reverseKeys(value) {
  if (Array.isArray(value)) return value.map(reverseKeys);
  if (value === null || typeof value !== "object" || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, reverseKeys(item)])
      .reverse(),
  );
}

test("any plain data comes back the same", () => {
  fc.assert(
    fc.property(anyData, (data) => {
      expect(isDeepStrictEqual(roundTrip(data), data)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("a save still opens with a byte-order mark, pretty-printing, CRLF and its keys in another order", () => {
  fc.assert(
    fc.property(anyData, (data) => {
      const pretty = JSON.stringify(reverseKeys(JSON.parse(writeSave(FORMAT, data))), null, 2);
      const edited = `\uFEFF${pretty}\n`.replaceAll("\n", "\r\n");
      expect(isDeepStrictEqual(readSave(FORMAT, edited), data)).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test("a view into a buffer, a large array and objects from another realm are saved", () => {
  expect(roundTrip(new Float32Array([1, 2, 3, 4]).subarray(1, 3))).toEqual(new Float32Array([2, 3]));
  const large = Uint8Array.from({ length: 500_000 }, (_, i) => i);
  expect(isDeepStrictEqual(roundTrip(large), large)).toBe(true);
  expect(roundTrip(runInNewContext("({ list: [{ a: 1 }] })"))).toStrictEqual({ list: [{ a: 1 }] });
});

test("a save that is cut short, or has any one character changed, is refused", () => {
  const text = writeSave(FORMAT, { name: "Ada", hp: [12, 0.5, NaN], map: new Uint8Array([1, 2, 3]) });
  for (let i = 0; i < text.length; i++) {
    expect(() => readSave(FORMAT, text.slice(0, i))).toThrow(/cut short/);
    const changed = text.slice(0, i) + (text[i] === "7" ? "8" : "7") + text.slice(i + 1);
    expect(() => readSave(FORMAT, changed), changed).toThrow(InputError);
  }
});

test.each([
  [writeSave({ name: "shopping", version: 2 }, 1), /it holds "shopping" instead/],
  [writeSave({ name: "diary", version: 3 }, 1), /version 3, and this program reads 2\. Upgrade the program/],
  [writeSave({ name: "diary", version: 1 }, 1), /version 1, and this program reads 2\. Use the program that/],
  [writeSave(FORMAT, [1, 2]).replace("[1,2]", "[2,1]"), /damaged or edited/],
  ['{"format":"diary","version":2}', /damaged or edited/],
  ['{"hp":3}', /Earshot did not write it/],
  ["null", /Earshot did not write it/],
  [null, /must be the text that saving returned, but is null/],
  [{ format: "diary" }, /but is an object/],
])("%s is refused with its cause", (text, message) => {
  expect(() => readSave(FORMAT, text)).toThrow(message);
});

test("what would not come back the same is refused, with its place", () => {
  class Sprite {}
  for (const value of [
    new Map(),
    new Date(0),
    new Sprite(),
    () => 1,
    1n,
    Symbol("s"),
    new BigInt64Array(1),
  ]) {
    expect(() => writeSave(FORMAT, { guards: [{ data: value }] })).toThrow(
      `state.guards[0].data cannot be saved: it is a ${value.constructor.name}`,
    );
  }
  const loop = {};
  Object.assign(loop, { left: loop, right: loop });
  expect(() => writeSave(FORMAT, loop)).toThrow(/contains itself/);
});

test("a hash ignores the order of keys", () => {
  fc.assert(
    fc.property(anyData, (data) => {
      expect(hashData(reverseKeys(data))).toBe(hashData(data));
    }),
    { numRuns: 500 },
  );
});

test("a hash tells apart values that differ in one bit or only in kind", () => {
  const alike = [0, -0, "0", null, undefined, NaN, [], {}, [0], new Uint8Array(1), new Int8Array(1)];
  const values = [...alike, ...Array.from({ length: 20_000 }, (_, i) => 1 + i * Number.EPSILON)];
  expect(new Set(values.map((value) => hashData(value))).size).toBe(values.length);
});

test("an older save goes through each upgrade in turn, and one with no way up is refused", () => {
  const upgrades = { 2: ({ gold }) => ({ coins: gold * 10 }), 3: (old) => ({ ...old, gems: 0 }) };
  const purse = (version) => writeSave({ name: "purse", version }, { gold: 2 });
  const open = (text) => readSave({ name: "purse", version: 4, upgrades }, text);
  expect([2, 3, 4].map(purse).map(open)).toEqual([{ coins: 20, gems: 0 }, { gold: 2, gems: 0 }, { gold: 2 }]);
  expect(() => open(purse(1))).toThrow("it has version 1, and this program reads 4");
  expect(() => open(purse(2).replace('"version":2', '"version":3'))).toThrow("damaged or edited");
});

test("an upgrade that throws on edited data refuses the save", () => {
  const format = { name: "purse", version: 2, upgrades: { 1: ({ coins }) => ({ gold: coins.length }) } };
  const open = () => readSave(format, writeSave({ name: "purse", version: 1 }, {}));
  expect(open).toThrow(InputError);
  expect(open).toThrow("Cannot open this purse save: it cannot be upgraded from version 1.");
});

test.each([
  [{ pets: [{ name: "Rex", age: 3 }, { name: "Tom" }] }, null],
  [{ pets: [{ name: "Rex" }, { name: 7 }] }, "body.pets[1].name"],
  [{ pets: [{ name: "Rex", age: NaN }] }, "body.pets[0].age"],
  [{ pets: [{ name: "A" }, { name: "B" }, { name: "C" }] }, "body.pets"],
  [{ pets: [], vet: { fee: -1 } }, "body.vet.fee"],
  [{ pets: [], motto: {} }, "body.motto"],
  [null, "body"],
])("with a shape, %j is refused for %s", (data, field) => {
  const shape = {
    pets: [{ name: "text", "age?": "count" }, 2],
    "vet?": (vet) => vet === "none" || { fee: "count" },
    "motto?": (motto) => motto.startsWith("Good"),
  };
  const open = () => readSave(FORMAT, writeSave(FORMAT, data), shape);
  if (field) expect(open).toThrow(`Cannot open this diary save: ${field} is missing or not valid.`);
  else expect(open()).toEqual(data);
});

test("the deepest data that can be saved opens, and deeper text is refused before anything walks it", () => {
  const nest = (depth) => (depth === 0 ? NaN : { $: "object", value: nest(depth - 1) });
  expect(isDeepStrictEqual(roundTrip(nest(200)), nest(200))).toBe(true);
  expect(() => writeSave(FORMAT, nest(201))).toThrow(/over 200 deep/);
  const text = writeSave(FORMAT, "here").replace('"here"', "[".repeat(100_000) + "]".repeat(100_000));
  expect(() => readSave(FORMAT, text)).toThrow("Cannot open this diary save: It is nested over 200 deep.");
});

test.each([
  { $: "Float64Array", value: "AAAA" },
  { $: "Uint8Array", value: "not base 64!" },
  { $: "constructor", value: "AAAA" },
  { $: "object", value: null },
  { $: "number", value: { toString: 1 } },
])("%j is refused even with a checksum to match", (body) => {
  const text = JSON.stringify({ format: "diary", version: 2, checksum: hashJson(["diary", 2, body]), body });
  expect(() => readSave(FORMAT, text)).toThrow(/diary save: it holds a value that cannot be read/);
});
