import {
  addAgent,
  bystanderKind,
  cameraKind,
  companionKind,
  createWorld,
  defineCompanion,
  distance,
  forgetTarget,
  guardKind,
  removeAgent,
  stepWorld,
  suspendAgent,
  tracksOf,
} from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { has, player, TICK, typesOf } from "../support/squads.js";
import { agentOf, beastKind, FACTIONS, only, play, rooms, yard } from "./estate.js";

const FACTION_OF = { guard: "security", camera: "security", cook: "staff", beast: "monster" };

/** `cast` is by id: [kind, x, y, options]. */
function worldWith(cast, { grid = yard(), kinds, ...spec } = {}) {
  const agents = Object.entries(cast).map(([id, [kind, x, y, more]]) => ({
    id,
    kind,
    faction: FACTION_OF[kind],
    position: centre(x, y),
    facing: 0,
    ...more,
  }));
  const usual = {
    guard: guardKind(),
    camera: cameraKind(),
    cook: bystanderKind({ activities: [] }),
    beast: beastKind(),
  };
  return createWorld(grid, { seed: 1, kinds: { ...usual, ...kinds }, factions: FACTIONS, agents, ...spec });
}

const AWAY = { facing: Math.PI };
const stealing = (x, y) => player(centre(x, y), { acts: ["stealing"] });

test("a guard and a monster see each other, close in and stop when they touch", () => {
  const world = worldWith({ ann: ["guard", 3, 4], it: ["beast", 12, 4, AWAY] });
  const spotted = only("spotted", play(world, 5)).map(({ agent, target }) => `${agent} ${target}`);
  expect(spotted.sort()).toEqual(["ann it", "it ann"]);
  const [ann, it] = world.agents;
  expect([ann.state, it.state]).toEqual(["chase", "chase"]);
  expect(distance(ann.position, it.position)).toBeCloseTo(0.6, 1);
  const before = ann.position;
  play(world, 2);
  expect(distance(before, ann.position)).toBeLessThan(0.02);
});

test("allies think nothing of each other, or of each other's footsteps", () => {
  const world = worldWith({ ann: ["guard", 3, 4], bo: ["cook", 6, 4] });
  const steps = (source) => ({ noises: [{ position: centre(6, 4), range: 8, source }] });
  expect(play(world, 2, steps("bo"))).toEqual([]);
  expect(typesOf(play(world, TICK, steps("stranger")))).toEqual(["heard"]);
});

test("guards and civilians do not walk through each other", () => {
  const route = [centre(2, 4), centre(20, 4)];
  const world = worldWith({ ann: ["guard", 2, 4, { route }], bo: ["cook", 10, 4, { speed: 0 }] });
  let nearest = Infinity;
  play(
    world,
    10,
    {},
    { each: () => (nearest = Math.min(nearest, distance(...world.agents.map((a) => a.position)))) },
  );
  expect(world.agents[0].position.x).toBeGreaterThan(14);
  expect(nearest).toBeGreaterThan(0.4);
});

test("a civilian's call reaches a guard with no help from the game, and to a monster it is only a noise", () => {
  const world = worldWith({
    ann: ["guard", 1, 4, { ...AWAY, speed: 0 }],
    bo: ["cook", 10, 4, { temperament: "bold" }],
    it: ["beast", 1, 8, { ...AWAY, speed: 0, sightRange: 0 }],
  });
  const events = play(world, 20, stealing(12, 4), { until: has("called") });
  events.push(...play(world, 2 * TICK));
  expect(tracksOf(world, "ann")).toMatchObject([{ target: "player", isHunted: true }]);
  expect(tracksOf(world, "it")).toMatchObject([{ target: null, isHunted: false }]);
  expect(only("heard", events)).toMatchObject([{ agent: "it", kind: "call" }]);
});

test("a civilian screams and runs at the sight of a monster, and the guards hunt it", () => {
  const world = worldWith({
    ann: ["guard", 4, 4, { ...AWAY, speed: 0 }],
    bo: ["cook", 15, 4, { temperament: "skittish" }],
    it: ["beast", 22, 4, { speed: 0, sightRange: 0 }],
  });
  const events = play(world, 3);
  expect(only("began", events)[0].text).toBe("scream");
  expect(only("called", events)[0].word.news).toMatchObject({
    faction: "monster",
    lastSeen: { target: "it" },
  });
  expect(agentOf(world, "bo").position.x).toBeLessThan(12);
  expect(tracksOf(world, "ann")).toMatchObject([{ target: "it", faction: "monster" }]);
});

test("a call about the monster neither mutes a report of the player nor makes the player a suspect", () => {
  const calls = { name: "call", calls: true, weights: { bold: 1 }, lines: [{ say: "Help!" }] };
  const world = worldWith(
    { bo: ["cook", 15, 1], cy: ["cook", 12, 7, AWAY], it: ["beast", 22, 1, { speed: 0, sightRange: 0 }] },
    { kinds: { cook: bystanderKind({ activities: [], responses: [calls] }) } },
  );
  const about = (events) =>
    only("called", events).map(({ agent, word }) => `${agent}: ${word.news.lastSeen.target}`);
  expect(about(play(world, 2, player(centre(10, 7))))).toEqual(["bo: it"]);
  expect(about(play(world, 2, stealing(10, 7)))).toEqual(["cy: player"]);
});

test("nobody looks for a monster in a locker, unless its profile says that it hides", () => {
  const opened = (profile) => {
    const hidingPlaces = [centre(12, 1), centre(16, 7)].map((position, i) => ({
      id: `locker ${i}`,
      position,
    }));
    const factions = { ...FACTIONS, monster: { ...FACTIONS.monster, profile } };
    const world = worldWith(
      { ann: ["guard", 3, 4], it: ["beast", 12, 4, { speed: 0 }] },
      { grid: yard(30, 9, { hidingPlaces }), factions },
    );
    play(world, 5, {}, { until: has("spotted") });
    removeAgent(world, "it");
    return only("opened", play(world, 40)).length;
  };
  expect(opened({})).toBe(0);
  expect(opened({ hides: true })).toBeGreaterThan(0);
});

test("a faction's profile sets how fast the belief spreads, and what doors it passes", () => {
  const reach = (profile) => {
    const factions = { ...FACTIONS, monster: { profile } };
    const world = worldWith(
      { ann: ["guard", 1, 1, { speed: 0, sightRange: 0 }] },
      { grid: rooms(4, 1), factions },
    );
    play(world, 4, (time) => ({
      reports: time ? [] : [{ position: centre(5, 5), target: "it", about: "monster" }],
    }));
    const [{ belief }] = tracksOf(world);
    const xs = [...belief.still.keys()].filter(
      (i) => belief.still[i] + belief.moving[i] + belief.fleeing[i] > 1e-4,
    );
    return Math.max(...xs.map((i) => belief.left + (i % belief.width)));
  };
  expect(reach({ runSpeed: 8 })).toBeGreaterThan(reach({ runSpeed: 2 }) + 8);
  expect(reach({ runSpeed: 8, opensDoors: false })).toBe(9);
});

test("a guard whose faction fears the monster runs from it", () => {
  const factions = { ...FACTIONS, security: { hunts: ["player"], fears: ["monster"] } };
  const world = worldWith({ ann: ["guard", 15, 4], it: ["beast", 20, 4, { speed: 0 }] }, { factions });
  play(world, 3);
  expect(agentOf(world, "ann")).toMatchObject({ state: "flee", isHunting: false });
  expect(agentOf(world, "ann").position.x).toBeLessThan(10);
});

test("a camera in a wall reports to the guards after its delay, and never to the monster", () => {
  const world = worldWith(
    { eye: ["camera", 10, 2], ann: ["guard", 2, 2, AWAY], it: ["beast", 28, 8, { sightRange: 0 }] },
    { grid: rooms(3, 1) },
  );
  const events = play(world, 2, player(centre(13, 2)));
  expect(only("spotted", events)).toMatchObject([{ agent: "eye", target: "player" }]);
  expect(world.agents.map(({ state }) => state)).toEqual(["record", "patrol", "patrol"]);
  play(world, 1.5);
  expect(world.agents.map(({ state }) => state)).toEqual(["watch", "search", "patrol"]);
  expect(agentOf(world, "eye").position).toEqual(centre(10, 2));
});

test.each([
  ["switched off", (world) => suspendAgent(world, "eye")],
  ["made to forget", (world) => forgetTarget(world, "player")],
])("a camera that is %s reports nothing", (_, stop) => {
  const world = worldWith({ eye: ["camera", 10, 2], ann: ["guard", 2, 2, AWAY] });
  play(world, 2, player(centre(13, 2)));
  stop(world);
  play(world, 4);
  expect(tracksOf(world)).toEqual([]);
});

test("the game's report goes to the guards and not the monster, unless it says so", () => {
  const told = (more) => {
    const world = worldWith({ ann: ["guard", 1, 1, AWAY], it: ["beast", 28, 7] });
    stepWorld(world, TICK, { reports: [{ position: centre(15, 4), ...more }] });
    return world.agents.filter(({ isHunting }) => isHunting).map(({ id }) => id);
  };
  expect([told({}), told({ factions: ["monster"] }), told({ guards: ["it"] })]).toEqual([
    ["ann"],
    ["it"],
    ["it"],
  ]);
});

test("a report that two rivals could take is refused", () => {
  const factions = { red: { hunts: ["player"] }, blue: { hunts: ["player"] } };
  const world = createWorld(yard(), { kinds: { guard: guardKind() }, factions });
  expect(() => stepWorld(world, TICK, { reports: [{ position: centre(1, 1) }] })).toThrow(
    'reports[0] could be for blue or red. Say which, in its "factions".',
  );
});

test("a companion is seen like any other agent, and senses agents and targets as things", () => {
  const definition = defineCompanion({
    kinds: { monster: { forgetSeconds: 1 }, player: { forgetSeconds: 1 } },
  });
  const world = worldWith({ it: ["beast", 3, 4] }, { kinds: { pet: companionKind({ definition }) } });
  const pet = addAgent(world, { id: "rex", kind: "pet", faction: "player", position: centre(8, 4) });
  const events = play(world, 1.5, player(centre(12, 4)));
  expect(only("spotted", events)).toContainEqual(expect.objectContaining({ agent: "it", target: "rex" }));
  expect(pet.known.map(({ id, kind }) => `${id}: ${kind}`)).toEqual(["it: monster", "player: player"]);
});

test("a target's faction decides who minds it", () => {
  const world = worldWith({ ann: ["guard", 3, 4] });
  expect(play(world, 2, player(centre(6, 4), { faction: "staff" }))).toEqual([]);
  expect(world.agents[0].sees).toEqual(["player"]);
  expect(typesOf(play(world, 2, player(centre(6, 4), { faction: "monster" })))).toContain("spotted");
});

test("a faction that hunts its own members is a free-for-all", () => {
  const world = createWorld(yard(), {
    kinds: { beast: beastKind() },
    factions: { rats: { hunts: ["rats"] } },
    agents: [{ position: centre(3, 4) }, { position: centre(9, 4), ...AWAY }],
  });
  play(world, 2);
  expect(world.agents.map(({ sees }) => sees)).toEqual([["beast-2"], ["beast-1"]]);
});

test.each([
  [
    { factions: { a: { hunts: ["playr"] } } },
    'Unknown faction in factions.a.hunts: "playr". Did you mean "player"?',
  ],
  [{ factions: { a: { hunt: ["player"] } } }, 'Unknown field of factions.a "hunt". Did you mean "hunts"?'],
  [{ factions: { a: { hunts: "player" } } }, 'factions.a.hunts must be a list, but is "player".'],
  [
    { factions: { a: { hunts: ["rats"], allies: ["rats"] } } },
    'factions.a both hunts "rats" and is its ally.',
  ],
  [{ factions: { a: { profile: { runSpeed: -1 } } } }, "factions.a.profile.runSpeed must be"],
  [{ kinds: { guard: guardKind } }, "kinds.guard must be a kind, such as guardKind() or defineKind() gives"],
  [{ kinds: {} }, "kinds is empty."],
  [
    { agents: [{ kind: "gaurd", position: centre(1, 1) }] },
    'agents[0]: Unknown kind "gaurd". Did you mean "guard"?',
  ],
  [
    { factions: FACTIONS, agents: [{ position: centre(1, 1) }] },
    "agents[0].faction is missing. Choose from: ",
  ],
])("a slip in a world's description is named: %j", (spec, message) => {
  expect(() => createWorld(yard(), { kinds: { guard: guardKind() }, ...spec })).toThrow(message);
});

test.each([
  [{ id: "p", faction: "monstr" }, 'targets[0]: Unknown faction "monstr". Did you mean "monster"?'],
  [{ id: "ann" }, 'targets[0] has the id of the agent "ann".'],
])("a slip in a target is named: %j", (target, message) => {
  const world = worldWith({ ann: ["guard", 3, 4] });
  expect(() => stepWorld(world, TICK, { targets: [{ position: centre(1, 1), ...target }] })).toThrow(message);
  expect(world.time).toBe(0);
});

test("a cornered civilian stays cornered, and does not start its response again on every tick", () => {
  const world = worldWith({ bo: ["cook", 0, 0], it: ["beast", 4, 0, { speed: 0 }] }, { grid: yard(9, 1) });
  expect(only("began", play(world, 30)).length).toBeLessThan(15);
  expect(agentOf(world, "bo")).toMatchObject({ state: "respond", position: centre(0, 0) });
});

test("the last footstep of an ally who has been removed is no evidence", () => {
  const world = worldWith({ ann: ["guard", 3, 4], bo: ["cook", 6, 4] });
  stepWorld(world, 0.001, { noises: [{ position: centre(6, 4), range: 8, source: "bo" }] });
  removeAgent(world, "bo");
  expect(play(world, 1)).toEqual([]);
});
