import { InputError } from "earshot";
import { guardsOf, parseLevel, problemsOf, readLevelFiles } from "earshot/levels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "./reading.js";
import { pack, tiledMap, tileLayer } from "./tiled-maps.js";

const RUNS = Number(process.env.EARSHOT_MUTATIONS ?? 400);
const WORDS = [
  "",
  "-1",
  "0",
  "1e999",
  "99999",
  "0.5",
  "null",
  "true",
  "[]",
  "{}",
  "__proto__",
  "constructor",
  "\n",
  ":",
  '"',
  "<",
  "\0",
  "\ud800",
];
const VALUES = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  1e300,
  NaN,
  "",
  "constructor",
  "1",
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
];

const edits = fc.array(fc.record({ kind: fc.nat(4), at: fc.noBias(fc.nat()), pick: fc.noBias(fc.nat()) }), {
  minLength: 1,
  maxLength: 3,
});

function editText(text, { kind, at, pick }) {
  const start = at % (text.length + 1);
  const [before, after] = [text.slice(0, start), text.slice(start)];
  if (kind === 0) return before + after.slice(1 + (pick % 12));
  if (kind === 1) return before + WORDS[pick % WORDS.length] + after;
  if (kind === 2) return before + after.replace(/[\w.]+/, WORDS[pick % WORDS.length]);
  if (kind === 3) return before + text.charAt(pick % text.length) + after.slice(1);
  return before + after.replace(/\n.*/, (line) => line.repeat(2 * (pick % 2)));
}

function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** A reader may accept or refuse, but what it accepts is finite and what it refuses names a file. */
function expectLevelOrRefusal(source, file, files = {}) {
  let level;
  try {
    level = parseLevel(source, { file, files });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(
      [file, ...Object.keys(files)].some((name) => error.message.startsWith(name)),
      error.message,
    ).toBe(true);
    return;
  }
  expect(
    problemsOf(level).filter(({ position = { x: 0, y: 0 } }) => !Number.isFinite(position.x + position.y)),
  ).toEqual([]);
  const points = [...level.markers, ...guardsOf(level)].flatMap(({ position, route = [] }) => [
    position,
    ...route,
  ]);
  expect(points.filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
}

test.each([
  "two-storeys.txt",
  "marsh.map",
  "vault/maps/vault.tmx",
  "vault/maps/vault.tmj",
  "court.tmx",
  "abbey/abbey.ldtk",
])("damage to %s or to a file that it needs never raises a raw exception", async (path) => {
  const { source, file, files } = await readLevelFiles(fixture(path));
  const victims = fc.constantFrom(file, file, ...Object.keys(files));
  fc.assert(
    fc.property(victims, edits, (victim, list) => {
      const texts = { ...files, [file]: source };
      texts[victim] = list.reduce(editText, texts[victim]);
      expectLevelOrRefusal(texts[file], file, texts);
    }),
    { numRuns: RUNS },
  );
});

function expectToSurviveWrongValues(document, file, files) {
  // The first few cells of a layer stand for the rest.
  const slots = slotsOf(document).filter(([owner, key]) => !Array.isArray(owner) || key < 8);
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...slots)), fc.constantFrom(...VALUES), ([owner, key], value) => {
      const original = owner[key];
      owner[key] = value;
      try {
        expectLevelOrRefusal(document, file, files);
      } finally {
        owner[key] = original;
      }
    }),
    { numRuns: 2 * RUNS },
  );
}

test("a wrong value anywhere in a Tiled map never raises a raw exception", async () => {
  const { source, file, files } = await readLevelFiles(fixture("vault/maps/vault.tmj"));
  const map = JSON.parse(source);
  map.tilesets.push({ firstgid: 9, ...JSON.parse(files["../tiles/props.tsj"]) });
  expectToSurviveWrongValues(map, file, files);
});

test("a wrong value anywhere in an LDtk project never raises a raw exception", async () => {
  const { source, file, files } = await readLevelFiles(fixture("abbey/abbey.ldtk"));
  const project = JSON.parse(source);
  project.worlds[0].levels[0] = JSON.parse(Object.values(files)[0]);
  expectToSurviveWrongValues(project, file);
});

test.each(["zlib", "gzip", "zstd"])("damage to %s data never raises a raw exception", (compression) => {
  const gids = Array.from({ length: 64 }, (_, i) => (i * i) % 7);
  fc.assert(
    fc.property(edits, (list) => {
      const data = list.reduce(editText, pack(gids, compression));
      const layer = tileLayer("Walls", Array(8).fill("........"), { encoding: "base64", compression, data });
      expectLevelOrRefusal(tiledMap([layer]), "keep.tmj");
    }),
    { numRuns: RUNS },
  );
});
