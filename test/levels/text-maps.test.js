import { readFileSync } from "node:fs";
import { findPath, getCell } from "earshot";
import { guardsOf, parseLevel } from "earshot/levels";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { centre, contentsOf, fixture, refusalOf, rowsOf } from "./reading.js";

const house = readFileSync(fixture("two-storeys.txt"), "utf8");
const lightAt = ({ grid }, x, y) => getCell(grid, centre(x, y)).light;

describe("the picture", () => {
  test("any picture of walls, low walls and floor reads back as it was drawn", () => {
    const row = (width) =>
      fc.string({ unit: fc.constantFrom("#", "=", "."), minLength: width, maxLength: width });
    const pictures = fc.integer({ min: 1, max: 9 }).chain((width) => fc.array(row(width), { minLength: 1 }));
    fc.assert(
      fc.property(pictures, (rows) => {
        fc.pre(rows.join("").includes("."));
        expect(rowsOf(parseLevel(rows.join("\n")))).toEqual(rows);
      }),
    );
  });

  test("the built-in letters are markers, and those of one kind are numbered in reading order", () => {
    const { markers, grid } = parseLevel("PG$\nEH*\nG..");
    expect(markers.map(({ id, kind, position }) => [id, kind, position])).toEqual([
      ["player", "player", centre(0, 0)],
      ["guard-1", "guard", centre(1, 0)],
      ["loot", "loot", centre(2, 0)],
      ["exit", "exit", centre(0, 1)],
      ["hiding-place", "hiding place", centre(1, 1)],
      ["light", "light", centre(2, 1)],
      ["guard-2", "guard", centre(0, 2)],
    ]);
    expect(grid.hidingPlaces).toEqual([{ id: "hiding-place", position: centre(1, 1) }]);
    expect(grid.lights).toMatchObject([{ id: "light", position: centre(2, 1), on: true }]);
  });

  test("door cells that share a side are one door, and those that share a corner are two", () => {
    expect(parseLevel("++.\n..+\n//.").grid.doors.map(({ cells, open }) => [cells, open])).toEqual([
      [[centre(0, 0), centre(1, 0)], false],
      [[centre(2, 1)], false],
      [[centre(0, 2), centre(1, 2)], true],
    ]);
  });

  test("spaces, short rows and blank rows are wall", () => {
    expect(rowsOf(parseLevel("  .#  #.\n..\n\n.#"))).toEqual([
      "##.####.",
      "..######",
      "########",
      ".#######",
    ]);
  });

  test("bare slashes round the picture belong to its comments, and within it are a door", () => {
    const { grid } = parseLevel("//////\n// Cellar\n//\n#..#\n //\n#..#\n//\nambient: 1\n//");
    expect([grid.width, grid.height]).toEqual([4, 3]);
    expect(grid.doors.map(({ cells }) => cells)).toEqual([[centre(1, 1), centre(2, 1)]]);
  });

  test("a marker takes the light of the floor round it, even in a crowd", () => {
    const level = parseLevel(",$$$,#...\n,$G$,+.P.\n,$$$,#...");
    const [dark, lit] = [lightAt(level, 0, 0), lightAt(level, 8, 0)];
    expect(dark).toBeLessThan(0.2);
    expect(lit).toBe(1);
    expect(lightAt(level, 2, 1)).toBeCloseTo(dark);
    expect(lightAt(level, 7, 1)).toBe(lit);
    expect(lightAt(level, 5, 1)).toBeCloseTo((dark + lit) / 2);
  });

  test("dark floor is never brighter than the ambient light", () => {
    expect(lightAt(parseLevel(".,\nambient: 0 // pitch black"), 1, 0)).toBe(0);
  });

  test("any character can be given a meaning, however it is encoded", () => {
    const level = parseLevel("🗝.e\u0301#\n🗝: key\né: switch");
    expect(rowsOf(level)).toEqual(["...#"]);
    expect(level.markers.map(({ kind, position }) => [kind, position.x])).toEqual([
      ["key", 0.5],
      ["switch", 2.5],
    ]);
  });
});

describe("the legend", () => {
  const level = parseLevel(house);

  test("doors, lights and links get their properties", () => {
    const { doors, lights, links } = level.grid;
    const cells = [centre(20, 2), centre(20, 3)];
    expect(doors).toContainEqual({
      id: "vault",
      cells,
      key: "brass",
      needs: null,
      shouldBe: "closed",
      open: false,
      locked: true,
    });
    expect(lights).toEqual([
      { id: "vault-lamp", position: centre(22, 2), radius: 3, shouldBe: "on", on: true },
    ]);
    expect(links).toMatchObject([
      { id: "s", from: centre(17, 1), to: centre(9, 5), playerOnly: false },
      { id: "vent", from: centre(4, 3), to: centre(23, 3), length: 9, playerOnly: true },
    ]);
  });

  test("a guard's route goes through waypoints named by letter or by id", () => {
    const route = [centre(7, 1), centre(9, 1), centre(9, 3), centre(7, 3)];
    expect(guardsOf(level)).toEqual([
      { id: "A", position: centre(8, 2), facing: Math.PI / 2, route, keys: ["brass", "iron"] },
      { id: "guard", position: centre(18, 2), facing: 0 },
    ]);
  });

  test("stairs make the upper storey reachable", () => {
    const walk = (text) => findPath(parseLevel(text).grid, centre(1, 5), centre(19, 1)).status;
    expect(walk(house)).toBe("found");
    expect(walk(house.replace("s: stairs", "s: floor"))).toBe("unreachable");
  });

  test("floor has its own cost and light, or else the ambient light", () => {
    expect(getCell(level.grid, centre(1, 5))).toEqual({ terrain: "floor", cost: 3, light: 0.25 });
    expect(lightAt(level, 5, 5)).toBeCloseTo(0.6);
  });

  test("any other kind is a plain marker with its properties", () => {
    const properties = { label: "Brass key", weight: 0.5 };
    expect(level.markers.find(({ kind }) => kind === "key")).toMatchObject({
      id: "brass",
      name: "k",
      properties,
    });
  });

  test("names that look like numbers stay as typed", () => {
    const coded = parseLevel("1.2GD\n1: waypoint\n2: waypoint\nG: guard route=2,1 keys=007\nD: door key=007");
    expect(guardsOf(coded)[0]).toMatchObject({ route: [centre(2, 0), centre(0, 0)], keys: ["007"] });
    expect(coded.grid.doors[0].key).toBe("007");
  });

  test("kinds and properties of two words may be joined in any way", () => {
    const level = parseLevel("~h.D\n~: low_wall\nh: HidingPlace\nD: door should_be=closed");
    expect(rowsOf(level)).toEqual(["=..."]);
    expect(level.markers.map(({ kind }) => kind)).toEqual(["hiding place", "door"]);
    expect(level.grid.doors[0].shouldBe).toBe("closed");
  });

  test.each(['"old brass"', "'old brass'", "“old brass”"])("the quotes of %s are no part of it", (key) => {
    expect(parseLevel(`.D.\nD: door key=${key}`).grid.doors[0].key).toBe("old brass");
  });

  test("a comma after a door's key does not swallow the next property", () => {
    expect(refusalOf(() => parseLevel(".D.\nD: door key=brass, locked"))).toMatch(
      /line 2.*"key" must be the name of one key.*"brass, locked"/,
    );
  });

  test("capitals and spaces round signs change nothing", () => {
    const read = (entry) => parseLevel(`.D.\n${entry}`).grid.doors;
    expect(read("D : Door  ID = v SHOULDBE=Closed Locked=FALSE key=k")).toEqual(
      read("D:door id=v shouldBe=closed locked=false key=k"),
    );
  });
});

test.each([
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["no last newline", (text) => text.trimEnd()],
  ["trailing spaces", (text) => text.replaceAll("\n", " \t \n")],
  ["a template literal's spaces", (text) => `\n${text.replace(/^/gm, "    ")}\n  `],
  ["a template literal's tabs", (text) => `\n${text.replace(/^(?=.)/gm, "\t\t")}\n\t`],
])("%s changes nothing", (_, change) => {
  expect(contentsOf(parseLevel(change(house)))).toEqual(contentsOf(parseLevel(house)));
});

test.each([
  ["\n  ###\n  .x.", /line 3, column 4: "x" is not in the legend/],
  ["#####\n#P .#", /line 2, column 3: A space is outside the level/],
  ["..\t.", /line 1, column 3: A tab/],
  ["..\u00a0.", /line 1, column 3: .*U\+00A0/],
  ["..:.", /line 1, column 1: .*ends at the first line with a colon/],
  [".a\na: key\na: switch", /line 3, column 1: "a" is in the legend twice/],
  [".a\na:", /line 2, column 3: Expected a kind/],
  [".a\na: light radius=", /line 2, column 10: Expected a property/],
  [".a\na: light radious=3", /line 2, column 10: .*Did you mean "radius"/],
  [".a\na: light radius=2,5", /line 2, column 1: "radius" must be a number, but is "2,5"/],
  [".a\na: light radius=900", /line 2, column 1: The radius of light "a" must be/],
  [".a\na: door shouldBe=shut", /line 2, column 1: "shouldBe" must be open or closed/],
  [".a\na: door key", /line 2, column 9: "key" needs a value/],
  [".a\na: floor cost=0", /line 2, column 1: "cost" must be/],
  [".a\na: floor lite=0", /line 2, column 4: Unknown property of floor "lite"/],
  [".a\na: guard route=b", /line 2, column 1: Unknown marker "b"/],
  ["abb\na: guard route=b\nb: waypoint", /line 2, column 1: 2 markers have "b"/],
  ["a.a.a\na: link", /line 1, column 5: A link joins two cells, but the picture has 3/],
  ["Pa\na: key id=player", /line 1, column 1: The id "player" is used twice/],
  ["..\nambient: 30", /line 2, column 10: "ambient" must be a finite number from 0 to 1/],
  ["###\n# #\n###", /It has no floor/],
  [" \n", /It has no picture/],
])("%j is refused with its place", (text, message) => {
  const refusal = refusalOf(() => parseLevel(text, { file: "keep.txt" }));
  expect(refusal).toMatch(/^keep\.txt[,:]/);
  expect(refusal).toMatch(message);
});
