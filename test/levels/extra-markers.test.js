import { findPath } from "earshot";
import { guardsOf, loadLevel, parseLevel, problemsOf } from "earshot/levels";
import { expect, test } from "vitest";
import { centre, contentsOf, fixture, refusalOf } from "./reading.js";
import { box, line, properties, roomWith } from "./tiled-maps.js";

test("extra markers give the same level as the same objects drawn in Tiled", () => {
  const drawn = parseLevel(
    roomWith([
      box(2, 4, 3, 1, { type: "door", name: "gate", properties: properties({ key: "brass" }) }),
      { type: "light", name: "lamp", x: 75, y: 75, properties: properties({ radius: 3 }) },
      { type: "locker", name: "shed", x: 15, y: 85 },
      { type: "guard", name: "ada", x: 15, y: 15 },
      { type: "route", name: "round", x: 0, y: 0, polygon: line([15, 15], [75, 15], [75, 35]) },
      box(0, 6, 4, 4, { type: "room", name: "yard" }),
    ]),
  );
  const added = parseLevel(roomWith([]), {
    extraMarkers: [
      {
        kind: "door",
        name: "gate",
        bounds: { x: 2, y: 4, width: 3, height: 1 },
        properties: { key: "brass" },
      },
      { kind: "Light", name: "lamp", position: centre(7, 7), properties: { radius: 3 } },
      { kind: "locker", name: "shed", position: centre(1, 8) },
      { kind: "guard", name: "ada", position: centre(1, 1) },
      { kind: "route", name: "round", points: [centre(1, 1), centre(7, 1), centre(7, 3)], closed: true },
      { kind: "room", name: "yard", bounds: { x: 0, y: 6, width: 4, height: 4 } },
    ],
  });
  const markers = drawn.markers.map((marker) => ({ ...marker, editorId: undefined }));
  expect(contentsOf(added)).toEqual({ ...contentsOf(drawn), markers });
  expect(added.grid.zoning).toEqual(drawn.grid.zoning);
  expect(guardsOf(added)).toEqual(guardsOf(drawn));
});

test("an extra door opens a way through a wall", () => {
  const level = parseLevel("#####\n#P#$#\n#####", {
    extraMarkers: [{ kind: "door", position: centre(2, 1) }],
  });
  expect(findPath(level.grid, centre(1, 1), centre(3, 1), { opensDoors: true }).status).toBe("found");
  expect(problemsOf(level)).toEqual([]);
});

test("extra markers with no name get ids that no other marker has", () => {
  const guard = (x, name) => ({ kind: "guard", name, position: centre(x, 0) });
  const { markers } = parseLevel("GG...", { extraMarkers: [guard(2), guard(3, "guard-3"), guard(4)] });
  expect(markers.map(({ id }) => id)).toEqual(["guard-1", "guard-2", "guard-4", "guard-3", "guard-5"]);
});

test("an extra marker with a comma in its name gets an id that a property can refer to", () => {
  const extraMarkers = [
    { kind: "route", name: "east, then west", points: [centre(1, 0), centre(4, 0)] },
    { kind: "guard", name: " ada ", position: centre(0, 0), properties: { route: "route-1" } },
  ];
  const level = parseLevel(".....", { extraMarkers });
  expect(level.markers.map(({ id }) => id)).toEqual(["route-1", "ada"]);
  expect(level.markers[0].name).toBe("east, then west");
  expect(guardsOf(level)).toMatchObject([{ id: "ada", route: [centre(1, 0), centre(4, 0)] }]);
});

test("loadLevel adds extra markers after the file's own", async () => {
  const extraMarkers = [{ kind: "chest", position: centre(3, 3) }];
  const { markers } = await loadLevel(fixture("abbey/abbey.ldtk"), { extraMarkers });
  expect(markers.at(-1)).toMatchObject({ id: "chest-1", position: centre(3, 3) });
});

const position = centre(1, 0);

test.each([
  [null, /must be an object/],
  [{ position }, /kind must be/],
  [{ kind: "door" }, /It has no place. Give exactly one of/],
  [{ kind: "door", position, points: [] }, /It has "position" and "points"/],
  [{ kind: "door", postion: position }, /Did you mean "position"/],
  [
    { kind: "door", position: { x: 48, y: 16 } },
    /\(48, 16\) is off the map, which is 3 × 1 cells.*not pixels/,
  ],
  [{ kind: "door", bounds: { x: 1, y: 0, width: 1 } }, /bounds.height must be/],
  [{ kind: "door", position, properties: { open: "ajar" } }, /"open" must be/],
  [{ kind: "route", points: [position] }, /2 points or more/],
  [{ kind: "guard", name: "player", position }, /Another marker has the id "player"/],
  [{ kind: " ", position }, /kind must be a word/],
  [{ kind: "loot", position: { x: 3, y: 0.5 } }, /off the map/],
  [{ kind: "wall", position }, /setCell/],
])("the extra marker %j is refused with its place in the list", (extra, cause) => {
  const message = refusalOf(() => parseLevel("P..", { extraMarkers: [extra] }));
  expect(message).toMatch(/^level, extraMarkers\[0\]: /);
  expect(message).toMatch(cause);
});
