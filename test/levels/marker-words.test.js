import { markerOf, parseLevel, problemsOf } from "earshot/levels";
import { expect, test } from "vitest";
import { refusalOf } from "./reading.js";
import { roomWith } from "./tiled-maps.js";

const TOWN = roomWith([
  { name: "Spawn Point", x: 15, y: 15 },
  { type: "Enemy", name: "Ada", x: 35, y: 15 },
  { type: "guard", x: 55, y: 15 },
]);
const messagesWith = (markers) => problemsOf(parseLevel(TOWN, { markers })).map(({ message }) => message);

test.each([
  ["Enmey", "Enemy"],
  ["Spawn Piont", "Spawn Point"],
  ["Spwan", "Spawn Point"],
])("the misspelt marker word %s is a problem with the name that was meant", (word, meant) => {
  expect(messagesWith({ [word]: "player" })).toContain(
    `Nothing is called "${word}", which was given as a word for the marker kind "player". Did you mean "${meant}"?`,
  );
});

test("any other word that matches nothing is a problem, so one set of options loads every level", () => {
  for (const word of ["Monk", "Spawn", "Guards"]) {
    expect(messagesWith({ [word]: "guard" })).toEqual([
      expect.stringMatching(`^Nothing is called "${word}".* Choose from "Spawn Point", "Enemy", "Ada", or`),
    ]);
  }
  expect(messagesWith({ spawn_point: "player", Enemy: "guard", Ada: "guard" })).toEqual([]);
});

test("a spawn point is not the player, but asking for the player suggests it", () => {
  expect(refusalOf(() => markerOf(parseLevel(TOWN), "player"))).toContain(
    '{ markers: { "spawn point": "player" } }',
  );
  expect(markerOf(parseLevel(TOWN, { markers: { "spawn point": "player" } }), "player").id).toBe(
    "Spawn Point",
  );
});
