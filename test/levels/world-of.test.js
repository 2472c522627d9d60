import {
  action,
  bystanderKind,
  cameraKind,
  createWorld,
  defineKind,
  guardKind,
  saveWorld,
  stepWorld,
} from "earshot";
import { parseLevel, worldOf } from "earshot/levels";
import { expect, test } from "vitest";
import { centre, refusalOf } from "./reading.js";
import { line, properties, roomWith } from "./tiled-maps.js";

const at = (type, values = {}, fields = {}) => ({
  type,
  x: 15,
  y: 15,
  properties: properties(values),
  ...fields,
});
const levelOf = (objects) => parseLevel(roomWith(objects), { file: "keep.tmj" });
const castOf = ({ agents }) => agents.map(({ id, kind }) => `${id}: ${kind}`);

const dog = defineKind({
  name: "dog",
  parts: ["body"],
  fields: ["bones"],
  memory: ({ spec: { bones } }) => ({ bones }),
  tree: action("sit", () => "running"),
});

test("it makes the world that one would write out by hand", () => {
  const level = levelOf([
    at("Guard", { Speed: "2.5", faction: "Security", life: "3" }),
    at("Cook", { Temperament: "meek", "stroll speed": 1, faction: "staff", keenness: 2 }, { x: 35 }),
    at("Guard_Dog", { bones: "2", route: "yard", faction: "security" }, { y: 75 }),
    at("Patrol", {}, { name: "yard", y: 75, polyline: line([0, 0], [40, 0]) }),
    at("NPC", { type: "camera", facing: "down", sweepAngle: 0, faction: "security" }, { x: 55 }),
    at("Loot", { kind: "cook" }),
  ]);
  const spec = {
    seed: 7,
    kinds: { guard: guardKind(), cook: bystanderKind(), guardDog: dog, camera: cameraKind() },
    factions: { security: { hunts: ["player"] }, staff: { allies: ["security"] } },
  };
  const extra = { kind: "cook", faction: "staff", position: centre(8, 1) };
  const [security, route] = [{ faction: "security", data: {} }, [centre(1, 7), centre(5, 7)]];
  const agents = [
    { ...security, id: "1", kind: "guard", position: centre(1, 1), speed: 2.5, data: { life: "3" } },
    { ...extra, id: "2", position: centre(3, 1), temperament: "meek", strollSpeed: 1, data: { keenness: 2 } },
    { ...security, id: "3", kind: "guardDog", position: centre(1, 7), route, bones: 2 },
    { ...security, id: "5", kind: "camera", position: centre(5, 1), facing: Math.PI / 2, sweepAngle: 0 },
    extra,
  ];
  expect(saveWorld(worldOf(level, { ...spec, agents: [extra] }))).toBe(
    saveWorld(createWorld(level.grid, { ...spec, agents })),
  );
});

test("with no kinds, a level's camera reports to its guards", () => {
  const world = worldOf(parseLevel("C....#G..\n.........\nC: camera facing=right"));
  expect(castOf(world)).toEqual(["C: camera", "guard: guard"]);
  for (let tick = 0; tick < 40; tick++)
    stepWorld(world, 0.1, { targets: [{ id: "thief", position: centre(2, 0) }] });
  expect(world.agents[1].isHunting).toBe(true);
});

test("guards and unwalked routes go to the only kind of guard, to the one that they name, or to none", () => {
  const patrol = (values) => at("Patrol", values, { y: 75, polyline: line([0, 0], [40, 0]) });
  const cook = at("cook", {}, { y: 75 });
  const kinds = { cook: bystanderKind(), sentry: guardKind() };
  const plain = levelOf([at("guard"), cook, patrol()]);
  expect(castOf(worldOf(plain, { kinds }))).toEqual(["1: sentry", "2: cook", "3: sentry"]);
  expect(castOf(worldOf(plain, { kinds: { cook: kinds.cook } }))).toEqual(["2: cook"]);

  const both = { kinds: { ...kinds, sniper: guardKind() } };
  const named = levelOf([at("guard", { kind: "Sniper" }), patrol({ kind: "sentry" })]);
  expect(castOf(worldOf(named, both))).toEqual(["1: sniper", "2: sentry"]);
  expect(castOf(worldOf(levelOf([at("sniper", {}, { y: 75 }), patrol()]), both))).toEqual(["1: sniper"]);
  expect(refusalOf(() => worldOf(plain, both))).toMatch(
    /^keep: the guard at \(1.5, 1.5\): .*"sentry", "sniper".*"kind"/,
  );
});

test.each([
  [at("cook", { strollSpeed: "fast" }), /^keep: the cook at \(1.5, 1.5\): strollSpeed must be a number/],
  [at("cook", { temperament: "rash" }), /^keep: the cook at \(1.5, 1.5\): .*temperament "rash"/],
  [at("cook", { faction: "staff" }), /^keep: the cook at \(1.5, 1.5\): .*faction "staff"/],
  [at("cook", {}, { x: 95, y: 95 }), /^keep: the cook at \(9.5, 9.5\): .*inside a wall/],
  [at("Chef"), /no marker for any of the kinds "cook". Its markers are "chef".*agents: \[\]/],
])("%j is refused", (object, message) => {
  expect(refusalOf(() => worldOf(levelOf([object]), { kinds: { cook: bystanderKind() } }))).toMatch(message);
});

test("a misspelt kind is refused with the kind of the markers that it would drop", () => {
  const kinds = { guard: guardKind(), civilain: bystanderKind() };
  for (const meaning of ["civilian", "npc type=civilian"]) {
    expect(refusalOf(() => worldOf(parseLevel(`G.c.c\nc: ${meaning}`), { kinds }))).toMatch(
      /No marker has the kind "civilain".* Did you mean "civilian"\?/,
    );
  }
});

test.each([
  ["guard", "s: guard type=sniper\nx: guard type=snipr"],
  ["npc", "s: npc kind=sniper\nx: npc kind=snipr"],
])("one %s among several whose kind is misspelt is refused", (word, legend) => {
  const kinds = { guard: guardKind(), sniper: guardKind() };
  expect(refusalOf(() => worldOf(parseLevel(`G.s.x\n${legend}`), { kinds }))).toMatch(
    new RegExp(`the ${word} .*\\(4.5, 0.5\\).*"kinds" has no "snipr". Did you mean "sniper"\\?`),
  );
});

test("a word that is like no kind, or is on a marker that is no agent, is the game's own", () => {
  const kinds = { guard: guardKind(), sniper: guardKind() };
  const level = parseLevel("s.x.t\ns: sniper\nx: guard type=guardA\nt: trigger type=snipers");
  expect(worldOf(level, { kinds }).agents.map(({ data }) => data.type)).toEqual([undefined, "guardA"]);
});

test.each([
  ["is like no marker", "civilian", "chest", []],
  ["is a short word", "bear", "beer", []],
  ["starts with another letter", "guest", "quest", []],
  ["differs by a number", "zombie2", "zombie1", []],
  ["is like a marker that has a kind already", "guards", "guard", []],
  ["is like a fitting", "looker", "locker", []],
  ["differs by a changed letter", "zombieA", "zombieB", []],
  ["is like a room's property", "guest", "room type=guests", []],
  ["has an agent in the spec", "horse", "hose", [{ kind: "horse", position: centre(1, 0) }]],
])("a kind with no marker is allowed if it %s", (_, id, word, agents) => {
  const kinds = { guard: guardKind(), [id]: bystanderKind() };
  expect(() => worldOf(parseLevel(`G.c\nc: ${word}`), { kinds, agents })).not.toThrow();
});
