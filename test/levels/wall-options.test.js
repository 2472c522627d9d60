import { execFileSync } from "node:child_process";
import { InputError } from "earshot";
import { parseLevel, problemsOf } from "earshot/levels";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entity, intGrid, ldtkProject, taggedTiles, things } from "./ldtk-projects.js";
import { refusalOf, rowsOf } from "./reading.js";
import { box, objectLayer, tiledMap, tileLayer, tileset } from "./tiled-maps.js";

const messagesOf = (level) =>
  problemsOf(level).flatMap(({ kind, message }) => (kind === "walls" ? message : []));
const offersIn = (message) =>
  Array.from(
    message.matchAll(/pass (walls|lowWalls): (\[.*?"\]|".*?") \((--.*?)\)\.(?: |$)/g),
    ([, name, code, flags]) => ({
      options: { [name]: JSON.parse(code) },
      flags,
    }),
  );

describe("choosing", () => {
  const tiles = {
    1: { values: { hard: true, kind: "deep", cost: -1 } },
    2: { type: "Hedge", values: { cost: 1 } },
    9: { type: "Unused" },
  };
  const objects = [box(4, 0, 1, 1, { type: "Crate", name: "big" }), box(5, 0, 1, 1, { name: "zombie" })];
  const layers = [
    tileLayer("Ground", ["1234..."]),
    objectLayer("Things", objects),
    tileLayer("Walls", ["......5"]),
  ];
  const map = tiledMap(layers, { tilesets: [tileset(tiles)] });

  test.each([
    ["Ground:hard", "#......"],
    ["hard", "#......"],
    ["Ground:kind=deep", "#......"],
    ["Ground:hedge, 4", ".#.#..."],
    ["Ground:cost=-1", "#......"],
    ["Ground:2-4", ".###..."],
    ["Ground:0", "....###"],
    ["Ground:not 3,4", "##..###"],
    ["Ground:Unused", "......."],
    ["Things", "....#.."],
    ["Crate", "....#.."],
    ["Things:big,zombie", "....##."],
    ["+Ground:3", "..#...#"],
    [({ type, id }) => type === "tile" && id < 3, "##....."],
    [[({ names }) => names.includes("Crate"), "Walls"], "....#.#"],
  ])("walls: %o", (walls, row) => expect(rowsOf(parseLevel(map, { walls }))).toEqual([row]));

  test("low walls are chosen in the same ways, and win over the rules", () => {
    const lowWalls = ["Walls:5", ({ properties }) => properties.hard];
    expect(rowsOf(parseLevel(map, { walls: "+Crate", lowWalls }))).toEqual(["=...#.="]);
  });

  test("the markers option can call something a wall or a low wall", () => {
    const markers = { Crate: "wall", zombie: "low wall" };
    expect(rowsOf(parseLevel(map, { markers }))).toEqual(["....#=#"]);
  });

  test("a slip is refused with the nearest word", () => {
    expect(refusalOf(() => parseLevel(map, { walls: "Ground:hedeg" }))).toMatch(/Did you mean "Hedge"/);
  });

  test.each([
    ["Things:Crate", "#..."],
    ["Art:Thorns", ".##."],
    ["Art:#0", ".#.."],
    ["Art:0", "#..#"],
  ])("in LDtk, walls: %s", (walls, row) => {
    const project = ldtkProject([
      intGrid("Land", ["...."]),
      things(entity("Crate", 0, 0), entity("Bell", 30, 0)),
    ]);
    expect(rowsOf(parseLevel(taggedTiles(project, ".07.", { Thorns: [0, 7] }), { walls }))).toEqual([row]);
  });
});

describe("what a message offers", () => {
  const name = fc.constantFrom(
    "Walls",
    "Trees",
    "Water",
    "Floor",
    "Objects",
    "",
    " Rocks ",
    "+Rocks",
    "a: trees, rocks",
    "3",
    "not rock",
    "Tree's $HOME",
    'the "big" rocks!',
    "x".repeat(70) + " trees",
  );
  const row = fc.stringMatching(/^[.1-4]{6}$/);
  const layer = fc.oneof(
    fc
      .tuple(name, row, fc.constantFrom(0, 3))
      .map(([name, row, offsetx]) => tileLayer(name, [row], { offsetx })),
    fc.tuple(name, fc.array(name, { maxLength: 4 })).map(([name, names]) =>
      objectLayer(
        name,
        names.map((name, x) => box(x, 0, 1, 1, { name })),
      ),
    ),
  );
  const tiles = { 2: { type: "rock" }, 3: { values: { hard: true } }, 4: { values: { solid: "half" } } };
  const map = fc
    .array(layer, { minLength: 1, maxLength: 4 })
    .map((layers) => tiledMap(layers, { width: 6, height: 1, tilesets: [tileset(tiles)] }));
  const blocked = (level) => rowsOf(level).join("").replaceAll(".", "").length;

  function attempt(map) {
    try {
      const level = parseLevel(map);
      return { level, messages: messagesOf(level) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { messages: [error.message] };
    }
  }

  test("loads, and settles the doubt that it was offered for", () => {
    let offers = 0;
    fc.assert(
      fc.property(map, (map) => {
        const { level, messages } = attempt(map);
        for (const message of messages) {
          for (const { options } of offersIn(message)) {
            const mended = parseLevel(map, options);
            offers++;
            expect(messagesOf(mended)).not.toContain(message);
            if (/To block/.test(message)) expect(blocked(mended)).toBeGreaterThan(blocked(level));
          }
        }
      }),
      { numRuns: 400 },
    );
    expect(offers).toBeGreaterThan(200);
  });

  test.skipIf(process.platform === "win32")(
    "reaches the command line through a shell as it is in code",
    () => {
      const offers = fc.sample(map, 60).flatMap((map) => attempt(map).messages.flatMap(offersIn));
      const script = `printf '%s\\0' ${offers.map(({ flags }) => flags).join(" ")}`;
      const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0");
      expect(words.filter((_, i) => i % 2 === 1)).toEqual(
        offers.flatMap(({ options }) => Object.values(options).flat()),
      );
      expect(offers.length).toBeGreaterThan(20);
    },
  );

  test("tells layers of one name apart", () => {
    const map = tiledMap([
      tileLayer("Walls", ["#.."]),
      tileLayer("Objects", [".#."]),
      objectLayer("Objects", [box(2, 0)]),
    ]);
    const [{ options }] = messagesOf(parseLevel(map)).flatMap(offersIn);
    expect([options, rowsOf(parseLevel(map, options))]).toEqual([{ walls: "+Objects#1" }, ["##."]]);
  });

  test("keeps what the option had already", () => {
    const level = parseLevel(tiledMap([tileLayer("A", ["#.."]), tileLayer("Trees", [".#."])]), {
      walls: "A",
    });
    expect(messagesOf(level).flatMap(offersIn)).toMatchObject([{ options: { walls: ["A", "Trees"] } }]);
  });

  test("water is offered as a low wall, and the end of the floor as a wall", () => {
    const layers = [tileLayer("Floor", ["###."]), tileLayer("Walls", ["#..."]), tileLayer("Water", [".#.."])];
    const offers = messagesOf(parseLevel(tiledMap(layers))).flatMap(offersIn);
    expect(offers.map(({ options }) => options)).toEqual([{ walls: "+Floor:0" }, { lowWalls: "Water" }]);
  });
});
