// The painter's level and its text, which need no browser.
import { fileURLToPath } from "node:url";
import { centreOf, getCell, zonesOf } from "earshot";
import { guardsOf, loadLevel, parseLevel } from "earshot/levels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprintOf, readDraft, writeDraft } from "../../apps/playground/paint/draft.js";
import {
  blankSketch,
  BRUSHES,
  cellsBetween,
  paintCell,
  revertStroke,
} from "../../apps/playground/paint/sketch.js";
import { traceLevel } from "../../apps/playground/paint/trace-level.js";
import { writeSketch } from "../../apps/playground/paint/write-sketch.js";
import { games } from "../../games/registry.js";
import { properties, roomWith } from "../levels/tiled-maps.js";

const BUNDLED = games.flatMap(({ name, levels = {} }) =>
  Object.entries(levels).map(([level, build]) => [`${name}'s ${level}`, build]),
);
const fixture = (path) => () =>
  loadLevel(fileURLToPath(new URL(`../levels/fixtures/${path}`, import.meta.url)));
const cellOf = ({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`;
const terrainOf = ({ grid }) =>
  Array.from(grid.flags, (_, cell) => getCell(grid, centreOf(grid, cell)).terrain);
const dabs = (width, height) =>
  fc.array(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1), brush: fc.constantFrom(...BRUSHES) }), {
    maxLength: 40,
    size: "max",
  });

function essenceOf(level) {
  const { doors, links, lights } = level.grid;
  const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
  return {
    terrain: terrainOf(level).join(),
    zones: sorted(zonesOf(level.grid).map(({ id, name, storey }) => [id, name, storey])),
    doors: sorted(doors.map(({ cells, key, open, locked }) => [cells.map(cellOf).sort(), key, open, locked])),
    links: sorted(links.map(({ from, to, playerOnly }) => [[from, to].map(cellOf).sort(), playerOnly])),
    lights: sorted(lights.map(({ position, radius, on }) => [cellOf(position), radius, on])),
    guards: sorted(
      guardsOf(level).map(({ position, route, keys }) => [cellOf(position), route?.map(cellOf), keys]),
    ),
  };
}

test("a drop that an editor drew upwards keeps its direction and its pass as text", () => {
  const ends = [{ y: 15 }, { y: 75, properties: properties({ oneWay: true, needs: "vents" }) }];
  const level = parseLevel(roomWith(ends.map((end) => ({ type: "link", name: "chute", x: 15, ...end }))));
  const { sketch, leftOut } = traceLevel(level);
  const [{ from, to, needs, oneWay }] = parseLevel(writeSketch(sketch)).grid.links;
  expect([from.y, to.y, needs, oneWay, leftOut]).toEqual([7.5, 1.5, "vents", true, 0]);
});

test("whatever is painted is read back from its text", () => {
  const property = fc.property(dabs(8, 7), (strokes) => {
    const sketch = blankSketch(9, 9);
    for (const { brush, ...cell } of strokes) paintCell(sketch, cell, brush);
    const level = parseLevel(writeSketch(sketch), { file: "painted.txt" });
    const kinds = terrainOf(level).map((terrain) => (terrain === "low" ? "low wall" : terrain));
    for (const { kind, position } of level.markers)
      kinds[Math.floor(position.y) * 9 + Math.floor(position.x)] = kind;
    expect(kinds).toEqual(sketch.tiles.map(({ kind }) => kind));
    expect(kinds.filter((kind) => kind === "player").length).toBeLessThan(2);
  });
  fc.assert(property);
});

test.each([
  ...BUNDLED,
  ["two storeys", fixture("two-storeys.txt")],
  ["a Tiled map", fixture("vault/maps/vault.tmx")],
])("%s keeps its walls, doors, stairs, lamps and patrols as a text map", async (_, build) => {
  const level = await build();
  expect(essenceOf(parseLevel(writeSketch(traceLevel(level).sketch)))).toEqual(essenceOf(level));
});

test("the manor is still a text map that can be read, whatever is painted over", () => {
  const { sketch: manor, leftOut } = traceLevel(games[0].levels.manor());
  expect(leftOut).toBe(0);
  const marked = manor.tiles.flatMap(({ kind }, cell) => (/wall|floor/.test(kind) ? [] : [cell]));
  const dab = fc.tuple(fc.constantFrom(...marked), fc.constantFrom(...BRUSHES));
  const property = fc.property(fc.array(dab, { maxLength: 30, size: "max" }), (strokes) => {
    const sketch = { ...manor, tiles: [...manor.tiles] };
    for (const [cell, brush] of strokes)
      paintCell(sketch, { x: cell % manor.width, y: Math.floor(cell / manor.width) }, brush);
    const guards = sketch.tiles.filter(({ kind }) => kind === "guard");
    expect(guardsOf(parseLevel(writeSketch(sketch)))).toHaveLength(guards.length);
  });
  fc.assert(property, { numRuns: 30 });
});

test("a stored draft has every stroke, and undoing them all gives the level that it began from", () => {
  const { sketch: manor } = traceLevel(games[0].levels.manor());
  const property = fc.property(dabs(manor.width, manor.height), (strokes) => {
    const sketch = { ...manor, tiles: [...manor.tiles] };
    const history = strokes.map(({ brush, ...cell }) => paintCell(sketch, cell, brush));
    const draft = { id: "a", sketch, history, origin: { fingerprint: "f" }, changedAt: 5 };
    const read = readDraft("a", writeDraft(draft));
    expect(read).toEqual(draft);
    for (const stroke of read.history.toReversed()) revertStroke(read.sketch, stroke);
    expect(read.sketch).toEqual(manor);
  });
  fc.assert(property, { numRuns: 15 });
});

test("a draft is not taken for that of a level with other walls, markers, light or cost", () => {
  const texts = ["#P.,#", "#P#,#", "#$.,#", "#P..#", "#P.,#\n.: floor cost=2", "#P.,#\nP: player facing=90"];
  const prints = (file) => texts.map((text) => fingerprintOf(parseLevel(text, { file })));
  expect(new Set(prints("room.txt")).size).toBe(texts.length);
  expect(prints("room (1).txt")).toEqual(prints("room.txt"));
});

test("a quick stroke leaves no gap, not even a diagonal one", () => {
  const cell = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });
  const property = fc.property(cell, cell, (from, to) => {
    const cells = [from, ...cellsBetween(from, to)];
    expect(cellOf(cells.at(-1))).toBe(cellOf(to));
    cells
      .slice(1)
      .forEach(({ x, y }, i) => expect(Math.abs(x - cells[i].x) + Math.abs(y - cells[i].y)).toBe(1));
  });
  fc.assert(property);
});
