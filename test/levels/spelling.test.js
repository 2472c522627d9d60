import { parseLevel, problemsOf } from "earshot/levels";
import { expect, test } from "vitest";
import { box, properties, roomWith } from "./tiled-maps.js";

const read = (...objects) => parseLevel(JSON.stringify(roomWith(objects)));

test("Earshot's kinds are read in full-width letters, and the game's own are kept as typed", () => {
  const { grid, markers } = read(
    box(1, 1, 1, 1, { type: "Ｄｏｏｒ" }),
    box(3, 3, 2, 2, { type: "ｒｏｏｍ", name: "hall" }),
    box(7, 7, 1, 1, { type: "ｃａｔ" }),
  );
  expect(markers.map(({ kind }) => kind)).toEqual(["door", "room", "ｃａｔ"]);
  expect([grid.doors.length, grid.zoning.zones.length]).toEqual([1, 1]);
});

test.each([
  ["room.", { storey: 0 }, 1],
  ["zones", { needs: "vents" }, 1],
  ["room", { storey: 0 }, 0],
  ["roof", {}, 0],
])("a marker of kind %j with %j has %d problems of spelling", (type, values, count) => {
  const level = read(box(3, 3, 2, 2, { type, name: "hall", properties: properties(values) }));
  expect(problemsOf(level).filter(({ kind }) => kind === "spelling")).toHaveLength(count);
});
