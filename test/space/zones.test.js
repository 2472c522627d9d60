import {
  ACOUSTICS_OPTIONS,
  beliefOver,
  cellAt,
  chanceAt,
  chanceByZone,
  copyGrid,
  createOccupancyModel,
  createSquad,
  InputError,
  predict,
  resolveOptions,
  restoreGrid,
  routeSound,
  saveGrid,
  setCell,
  setDoor,
  stepSquad,
  zoneAt,
  zoneCells,
  zoneExits,
  zonesOf,
} from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRows, cellsOf, centre, gridOf, openRows, symbolAt } from "../support/maps.js";

const box = (x, y, width, height) => ({ x, y, width, height });
const isIn = ({ x, y, width, height }, at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
const sidesOf = ({ x, y }) =>
  [-1, 1].flatMap((d) => [
    { x: x + d, y },
    { x, y: y + d },
  ]);
const isWalkable = (rows, at) => !"#~".includes(symbolAt(rows, at));

/** The last character of each cell's zone, with walls and doors left as they are drawn. */
function pictureOf(rows, grid = gridOf(rows)) {
  return rows.map((row, y) => row.replace(/\./g, (_, x) => zoneAt(grid, centre(x, y))?.at(-1) ?? "."));
}

/** Random rows, with zones of boxes or of cells on them. */
const anyZoned = anyRows(".....#+", 9).chain((rows) => {
  const spot = fc.constantFrom(...cellsOf(rows));
  const side = fc.integer({ min: 1, max: 7 });
  const block = fc.tuple(spot, side, side).map(([{ x, y }, ...size]) => box(x - 0.5, y - 0.5, ...size));
  const shape = fc.oneof(
    fc.record({ bounds: block }),
    fc.record({ bounds: fc.array(block, { minLength: 1, maxLength: 3 }) }),
    fc.record({ cells: fc.array(spot, { minLength: 1, maxLength: 20 }) }),
  );
  return fc
    .array(shape, { minLength: 1, maxLength: 5 })
    .map((shapes) => ({ rows, zones: shapes.map((each, i) => ({ id: `z${i}`, ...each })) }));
});

describe("zones that are given", () => {
  test("a cell is in the smallest zone that covers it, and the earlier of two equals", () => {
    const covers = ({ bounds, cells }, at) =>
      cells ? cells.some(({ x, y }) => x === at.x && y === at.y) : [bounds].flat().some((b) => isIn(b, at));
    fc.assert(
      fc.property(anyZoned, ({ rows, zones }) => {
        const [grid, all] = [gridOf(rows, { zones }), cellsOf(rows)];
        const sizeOf = (zone) => all.filter((at) => covers(zone, at)).length;
        const bySize = zones.toSorted((a, b) => sizeOf(a) - sizeOf(b));
        const expected = all.map((at) => bySize.find((zone) => covers(zone, at))?.id ?? null);
        expect(all.map((at) => zoneAt(grid, at))).toEqual(expected);
        expect(all.map((at) => zoneAt(copyGrid(grid), at))).toEqual(expected);
        for (const { id } of zones)
          expect(zoneCells(grid, id)).toEqual(expected.flatMap((each, cell) => (each === id ? cell : [])));
        expect(zoneAt(grid, { x: -0.5, y: 0.5 })).toBeNull();
      }),
    );
  });

  test.each([
    ["pantry", "the pantry"],
    ["musicRoom", "the music room"],
    ["Great_Hall", "the great hall"],
    ["The Vault", "the vault"],
    ["TV room", "the TV room"],
    ["cell-3", "cell 3"],
    ["Ada's room", "Ada's room"],
  ])("%s is called %s", (id, name) => {
    expect(zonesOf(gridOf(["."], { zones: [{ id, bounds: box(0, 0, 1, 1) }] }))[0].name).toBe(name);
  });

  const bounds = box(0, 0, 1, 1);
  test.each([
    [{}, /The zones must be a list/],
    [[{ id: "a" }], /"a" has neither bounds nor cells/],
    [[{ id: "a", bounds, cells: [] }], /both bounds and cells/],
    [[{ id: "a", cells: [] }], /one or more points/],
    [[{ id: "a", cells: [{ x: 32, y: 0 }] }], /\(32, 0\), off the 4 × 4 map.*not pixels/],
    [[{ id: "a", bounds: box(32, 32, 16, 16) }], /off the 4 × 4 map.*not pixels/],
    [[{ id: "a", bounds: box(0.5, 0, 1, 1) }], /"x" in the bounds of zone "a" must be a whole number/],
    [[{ id: "a", bounds: { x: 0, y: 0, w: 1, h: 1 } }], /"width" in the bounds/],
    [[{ id: "a", bounds: null }], /must be an object/],
    [[{ id: "a", bounds, story: 1 }], /storey/],
    [[{ id: "a", bounds, storey: NaN }], /a number or a word/],
    [[{ id: "a", bounds, name: "" }], /The name of zone "a"/],
    [Array(2).fill({ id: "a", bounds }), /used twice/],
  ])("%j is refused", (zones, message) => {
    expect(() => gridOf(openRows(4, 4), { zones })).toThrow(InputError);
    expect(() => gridOf(openRows(4, 4), { zones })).toThrow(message);
  });
});

describe("a level with no zones", () => {
  test.each([
    ["at doors, however small the room", ["1+22", "1#22"]],
    ["at a narrows", ["11111#22222", "11111#22222", "11111122222", "11111#22222", "11111#22222"]],
    ["nowhere at a wide opening", ["11111#11111", ...Array(4).fill("11111111111")]],
    ["nowhere at a table", [1, 1, 0, 0, 1, 1].map((isClear) => `11111${isClear ? "111" : "###"}11111`)],
    ["nowhere at an alcove", ["11111#111", "111111111", "11111#111", "11111####"]],
  ])("is split %s", (_, picture) => {
    expect(pictureOf(picture.map((row) => row.replace(/\d/g, ".")))).toEqual(picture);
  });

  test("a lattice of rooms with wide doorways gives each its own zone", () => {
    const isWall = (along, across) => across % 15 === 0 && Math.abs((along % 15) - 7) > 1;
    const rows = openRows(61, 61).map((row, y) =>
      row.replace(/./g, (_, x) => (x % 60 === 0 || y % 60 === 0 || isWall(x, y) || isWall(y, x) ? "#" : ".")),
    );
    const grid = gridOf(rows);
    expect(zonesOf(grid)).toHaveLength(16);
    const inner = cellsOf(rows, ".").filter(({ x, y }) => x % 15 > 1 && y % 15 > 1);
    const numberOf = ({ x, y }) => Math.floor(y / 15) * 4 + Math.floor(x / 15) + 1;
    expect(inner.map((at) => zoneAt(grid, at))).toEqual(inner.map((at) => `room-${numberOf(at)}`));
  });

  test("all floor is in a room, and each room is in one piece and within its bounds", () => {
    fc.assert(
      fc.property(anyRows("......##~+", 16), (rows) => {
        const grid = gridOf(rows);
        expect(cellsOf(rows, ".+").filter((at) => zoneAt(grid, at) === null)).toEqual([]);
        for (const { id, bounds } of zonesOf(grid)) {
          const own = cellsOf(rows).filter((at) => zoneAt(grid, at) === id);
          expect(own.every((at) => isIn(bounds, at))).toBe(true);
          // No doorway is needed to join it, so the walk does not go on from one to floor.
          const first = own.find((at) => symbolAt(rows, at) !== "+") ?? own[0];
          const reached = new Map([[cellAt(grid, first), first]]);
          for (const at of reached.values()) {
            for (const next of sidesOf(at).filter((side) => zoneAt(grid, side) === id))
              if (symbolAt(rows, at) !== "+" || symbolAt(rows, next) === "+")
                reached.set(cellAt(grid, next), next);
          }
          expect(reached.size).toBe(own.length);
        }
      }),
    );
  });

  test("its rooms are those that it was made with, whatever happens before the first question", () => {
    fc.assert(
      fc.property(anyRows(".....#~+", 12), fc.array(fc.nat(), { maxLength: 20 }), (rows, picks) => {
        const [changed, restored, spots] = [gridOf(rows), gridOf(rows), cellsOf(rows, ".#~")];
        for (const pick of picks)
          setCell(changed, spots[pick % spots.length], { terrain: ["wall", "floor", "low"][pick % 3] });
        for (const { id } of changed.doors) setDoor(changed, id, { open: true });
        restoreGrid(restored, saveGrid(changed));
        const roomsOf = (grid) => cellsOf(rows).map((at) => zoneAt(grid, at));
        for (const grid of [copyGrid(changed), changed, restored])
          expect(roomsOf(grid)).toEqual(roomsOf(gridOf(rows)));
      }),
    );
  });
});

describe("exits", () => {
  test("each door, opening and link is one, and a broken wall is another", () => {
    const rows = ["..#..#.", "..+..#.", "..#..#.", ".....#.", ".....#.", ".....#.", "..#..#.", ".....#."];
    const zones = [0, 3].map((x) => ({ id: `at${x}`, bounds: box(x, 0, 2, 8) }));
    const grid = gridOf(rows, { zones, links: [{ id: "vent", from: centre(0, 0), to: centre(6, 0) }] });
    expect(zoneExits(grid, "at0")).toEqual([
      { to: "at3", position: centre(1, 1), beyond: centre(3, 1), door: "door0", link: null },
      { to: "at3", position: centre(1, 4), beyond: centre(3, 4), door: null, link: null },
      { to: "at3", position: centre(1, 7), beyond: centre(3, 7), door: null, link: null },
      { to: null, position: centre(0, 0), beyond: centre(6, 0), door: null, link: "vent" },
    ]);
    setCell(grid, centre(5, 2), { terrain: "floor" });
    expect(zoneExits(grid, "at3")).toContainEqual({
      to: null,
      position: centre(4, 2),
      beyond: centre(5, 2),
      door: null,
      link: null,
    });
    expect(() => zoneExits(grid, "at4")).toThrow(/"at4"/);
  });

  test("rooms lead to just those that they touch", () => {
    fc.assert(
      fc.property(anyRows("....##+", 12), (rows) => {
        const grid = gridOf(rows);
        for (const { id } of zonesOf(grid)) {
          const own = cellsOf(rows, ".+").filter((at) => zoneAt(grid, at) === id);
          const beside = own.flatMap(sidesOf).filter((at) => isWalkable(rows, at));
          const exits = zoneExits(grid, id);
          expect(new Set(exits.map(({ to }) => to))).toEqual(
            new Set(beside.map((at) => zoneAt(grid, at)).filter((other) => other !== id)),
          );
          for (const { position, to } of exits) {
            expect(own).toContainEqual(position);
            expect(sidesOf(position).map((at) => zoneAt(grid, at))).toContain(to);
          }
        }
      }),
    );
  });
});

test("belief by zone is the sum over its cells and hiding places, likeliest first", () => {
  fc.assert(
    fc.property(anyZoned, ({ rows, zones }) => {
      const floor = cellsOf(rows, ".");
      const grid = gridOf(rows, { zones, hidingPlaces: [{ id: "chest", position: floor[0] }] });
      const model = createOccupancyModel(grid);
      const belief = beliefOver(
        model,
        floor.map((at) => cellAt(grid, at)),
        floor.map(({ x }) => x),
      );
      predict(model, belief, 0.5);
      const found = chanceByZone(grid, belief);
      for (const { zone, chance } of found) {
        const own = cellsOf(rows).filter((at) => zoneAt(grid, at) === zone);
        const hidden = zoneAt(grid, floor[0]) === zone ? belief.hidden[0] : 0;
        expect(chance).toBeCloseTo(
          own.reduce((sum, at) => sum + chanceAt(grid, belief, at), hidden),
          6,
        );
      }
      expect(found.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 4);
      expect(found).toEqual(found.toSorted((a, b) => b.chance - a.chance));
    }),
  );
});

describe("storeys", () => {
  const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
  const hear = (grid, from, to) => routeSound(grid, from, to, 500, ACOUSTICS);

  test("no sound crosses between two, whatever lies between them and however little of each is in a zone", () => {
    const gap = fc.constantFrom("#", "##", "###", "#.#", "#....#");
    fc.assert(
      fc.property(anyRows("...#+", 7), gap, fc.boolean(), (half, between, isWhole) => {
        const rows = half.map((row) => `.${row.replace(/^#/, ".")}.${between}.${row}.`);
        const [width, start] = [half[0].length + 2, half[0].length + 2 + between.length];
        const zones = [
          { id: "down", storey: 0, bounds: box(isWhole ? 0 : width - 1, 0, isWhole ? width : 1, 9) },
          { id: "up", storey: "attic", bounds: box(start, 0, isWhole ? width : 1, 9) },
        ];
        const [grid, plain] = [gridOf(rows, { zones }), gridOf(rows)];
        const floor = cellsOf(rows, ".");
        const [below, above] = [centre(width - 1, 0), centre(start, half.length - 1)];
        for (const at of floor.filter(({ x }) => x > start)) {
          expect([hear(grid, at, below), hear(grid, below, at)]).toEqual([null, null]);
          expect(hear(plain, at, below)).not.toBeNull();
          expect(hear(grid, at, above).distance).toBeCloseTo(hear(plain, at, above).distance, 9);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("sound takes the stairs, and a zone with no storey is on the one round it", () => {
    const zones = [
      { id: "down", storey: 0, bounds: box(0, 0, 9, 1) },
      { id: "up", storey: 1, bounds: box(10, 0, 9, 1) },
      { id: "nook", bounds: box(10, 0, 2, 1) },
    ];
    const links = [{ id: "stairs", from: centre(0, 0), to: centre(18, 0), length: 2 }];
    const rows = [".........#........."];
    expect(hear(gridOf(rows, { links }), centre(10, 0), centre(8, 0))).toEqual({ distance: 8, direction: 0 });
    const grid = gridOf(rows, { links, zones });
    expect(hear(grid, centre(10, 0), centre(8, 0))).toEqual({ distance: 18, direction: Math.PI });
    // A bottle that hits the wall between them is heard on both sides.
    for (const x of [8, 10]) expect(hear(grid, centre(9, 0), centre(x, 0)).distance).toBe(1);
  });
});

test("rooms that were found are named by where they lie and by their shape", () => {
  const rooms = [".....#..#..#.....", ".....#..#..#.....", ".....#..#..#....."];
  const grid = gridOf([
    ...rooms,
    "##+###+##+####+##",
    ".................",
    "##+##############",
    ...rooms.map((row) => row.slice(0, 5).padEnd(17, "#")),
  ]);
  expect(zonesOf(grid).map(({ name }) => name)).toEqual([
    "the north-west room",
    "north room 1",
    "north room 2",
    "the north-east room",
    "the central corridor",
    "the south-west room",
  ]);
  expect(zonesOf(gridOf(openRows(40, 40)))[0].name).toBe("the central area");
  expect(zonesOf(gridOf(["###"]))).toEqual([]);
});

test("a space that is not shaped like a room is an area, and an explanation says where in a large one", () => {
  const street = [...openRows(36, 6), ...openRows(12, 6).map((row) => row.padEnd(36, "#"))];
  const grid = gridOf([...street, "#+".padEnd(36, "#"), ...openRows(4, 4).map((row) => row.padEnd(36, "#"))]);
  expect(zonesOf(grid).map(({ name }) => name)).toEqual(["the central area", "the south-west room"]);
  const placeOf = (position) => {
    const said = [];
    const squad = createSquad(grid, {
      guards: [{ position: centre(position.x - 1.5, position.y - 0.5), facing: 0 }],
    });
    squad.onTrace = ({ says }) => said.push(says);
    stepSquad(squad, 0.1, { targets: [{ id: "player", position }] });
    return said.find((says) => says?.startsWith("saw player"));
  };
  expect([centre(33, 2), centre(18, 2), centre(3, 9), centre(3, 14)].map(placeOf)).toEqual([
    "saw player in the east of the central area",
    "saw player in the central area",
    "saw player in the west of the central area",
    "saw player in the south-west room",
  ]);
});

test("exits that were asked for before follow the walls, and the caller may change its list", () => {
  const grid = gridOf(["....#....", "....#....", "....+...."]);
  zoneExits(grid, "room-1").pop().position.x = 99;
  expect(zoneExits(grid, "room-1")).toMatchObject([{ to: "room-2", position: centre(4, 2) }]);
  setCell(grid, centre(4, 0), { terrain: "floor" });
  expect(zoneExits(grid, "room-1").map(({ to }) => to)).toEqual(["room-2", "room-2"]);
});
