import {
  canSee,
  clearHabits,
  createRandom,
  createSquad,
  createWorld,
  forgetTarget,
  guardKind,
  habitsOf,
  InputError,
  randomIndex,
  restoreWorld,
  saveWorld,
  setHabits,
  stepSquad,
  stepWorld,
  tracksOf,
  tuneSquad,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { cellsOf, centre, gridOf } from "../support/maps.js";
import { resave } from "../support/save-fuzzer.js";
import { has, HOUSE, player, run, snapshot, TICK } from "../support/squads.js";

const LOCKERS = { near: centre(12, 1), middle: centre(22, 6), far: centre(29, 12) };
const hidingPlaces = Object.entries(LOCKERS).map(([id, position]) => ({ id, position }));
const zones = ["hall", "study", "kitchen"].map((id, i) => ({
  id,
  bounds: { x: 10 * i, y: 0, width: 10, height: 14 },
}));
const POST = { position: centre(2, 2), facing: 0 };
const houseOf = (spec) => gridOf(HOUSE, { hidingPlaces, zones, ...spec });
const squadOf = (options) => createSquad(houseOf(), { guards: [{ id: "ada", ...POST }], ...options });
const inside = (hidingPlace) => player(LOCKERS[hidingPlace], { hidingPlace });
const learnt = (squad) => habitsOf(squad)[0];
const USUAL = (() => {
  const squad = squadOf();
  setHabits(squad, [{ target: "player" }]);
  return learnt(squad);
})();

/** The guard starts from its post, and spots the player, who runs through a doorway and turns out of sight. */
function lose(squad) {
  forgetTarget(squad, "player");
  stepSquad(squad, TICK, { guards: [{ id: "ada", ...POST }] });
  run(squad, 10, player(centre(9, 3)), { until: has("spotted") });
  const from = squad.time;
  const running = (cells) => ({ x: 9.5 + Math.min(2, cells), y: 3.5 + Math.max(0, cells - 2) });
  run(squad, 1, (time) => player(running(4.5 * (time - from))));
}

/** One hunt, until half a second after the player is spotted again. Returns the seconds that it took. */
function hunt(squad, input) {
  lose(squad);
  const lostAt = squad.time;
  run(squad, 70, input, { until: (news) => has("spotted")(news) || has("gave-up")(news) });
  const seconds = squad.time - lostAt;
  run(squad, 0.5, input);
  return seconds;
}

/** The guard is held at its post, and the player turns up again after some seconds, moving east at this speed. */
function turnUp(seconds, speed) {
  const squad = squadOf({ speed: 0, turnSpeed: 0.01, nearRange: 0 });
  lose(squad);
  run(squad, seconds);
  const from = squad.time;
  run(squad, 0.6, (time) => player({ x: 6.5 + speed * (time - from), y: 2.5 }));
  return habitsOf(squad);
}

test("a guard who keeps finding the player in one locker goes there sooner, also after the player was caught", () => {
  const squad = squadOf();
  const seconds = Array.from({ length: 4 }, () => hunt(squad, inside("near")));
  expect(seconds[3]).toBeLessThan(0.6 * seconds[0]);
  expect(learnt(squad)).toMatchObject({
    target: "player",
    hunts: 4,
    favouriteHidingPlaces: [{ id: "near" }],
  });
  expect(learnt(squad).hidingPlaces).toBeGreaterThan(0.9);
});

test("old habits fade, and a player who has changed them is still found", () => {
  const squad = squadOf();
  setHabits(squad, [{ target: "player", hidingPlaces: 1, favouriteHidingPlaces: [{ id: "far", finds: 1 }] }]);
  for (let i = 0; i < 3; i++) expect(hunt(squad, player(centre(1, 12)))).toBeLessThan(60);
  expect(learnt(squad).hidingPlaces).toBeLessThan(USUAL.hidingPlaces);
  expect(learnt(squad).favouriteHidingPlaces[0].finds).toBeLessThan(0.7);
  expect(learnt(squad).corners).toBeGreaterThan(USUAL.corners);
  expect(learnt(squad).favouriteZones).toMatchObject([{ id: "hall" }]);
});

test("how the player is moving when it is found tells its type", () => {
  const [[still], [away], [towards]] = [0, 2, -2].map((speed) => turnUp(10, speed));
  expect([still.hunts, away.hunts, towards.hunts]).toEqual([1, 1, 1]);
  expect(still.types.hider).toBeGreaterThan(USUAL.types.hider);
  expect(still.corners).toBeLessThan(USUAL.corners);
  expect(away.types.evader).toBeGreaterThan(2 * USUAL.types.evader);
  expect(towards.types.wanderer).toBeGreaterThan(2 * away.types.wanderer);
});

test("a player who was hardly lost, or is still on its first run, teaches nothing", () => {
  expect(turnUp(0.5, 0)).toEqual([]);
  expect(turnUp(2, 4.5)).toEqual([]);
  expect(turnUp(2, 2)).toHaveLength(1);
});

test("being watched into a locker and then found there is one lesson", () => {
  const squad = squadOf({ guards: [{ position: centre(16, 1), facing: Math.PI }] });
  run(squad, 3, player(LOCKERS.near), { until: has("spotted") });
  expect(has("opened")(run(squad, 6, inside("near")))).toBe(true);
  expect(learnt(squad)).toMatchObject({ hunts: 1, favouriteHidingPlaces: [{ id: "near", finds: 1 }] });
});

test("a search that fails makes a player on the move likelier, but a noise with no name teaches nothing", () => {
  const squad = createSquad(houseOf({ hidingPlaces: [] }), {
    guards: [{ id: "ada", ...POST }],
    searchSeconds: 40,
  });
  stepSquad(squad, TICK, { noises: [{ position: centre(8, 2), kind: "gunshot" }] });
  expect(has("gave-up")(run(squad, 45))).toBe(true);
  expect(habitsOf(squad)).toEqual([]);
  hunt(squad, {});
  expect(learnt(squad).types.evader).toBeGreaterThan(USUAL.types.evader);
});

test("learning caps how far habits count, and at 0 nothing is used or learnt", () => {
  const hiddenShare = (learning, habits) => {
    const squad = squadOf({ speed: 0 });
    setHabits(squad, habits);
    tuneSquad(squad, { learning });
    lose(squad);
    run(squad, 10);
    return tracksOf(squad)[0].belief.hidden.reduce((sum, share) => sum + share);
  };
  const [none, half, full] = [0, 0.5, 1].map((cap) =>
    hiddenShare(cap, [{ target: "player", hidingPlaces: 1 }]),
  );
  expect(none).toBe(hiddenShare(1, []));
  expect(half).toBeGreaterThan(none + 0.1);
  expect(full).toBeGreaterThan(half + 0.1);

  const squad = squadOf({ learning: 0, searchSeconds: 30 });
  for (const input of [inside("near"), {}]) hunt(squad, input);
  expect(habitsOf(squad)).toEqual([]);
});

test("an old report goes by the habits of whom it names, or else by those of the latest target", () => {
  const hiddenAfter = (target) => {
    const squad = squadOf();
    setHabits(squad, [
      { target: "lurker", hidingPlaces: 1 },
      { target: "runner", hidingPlaces: 0 },
    ]);
    stepSquad(squad, TICK, { reports: [{ target, position: centre(15, 5), time: -10 }] });
    return tracksOf(squad)[0].belief.hidden.reduce((sum, share) => sum + share);
  };
  expect(hiddenAfter(undefined)).toBe(hiddenAfter("lurker"));
  expect(hiddenAfter("lurker")).toBeGreaterThan(hiddenAfter("stranger") + 0.2);
  // Hiding places are never given less than at a first meeting.
  expect(hiddenAfter("runner")).toBe(hiddenAfter("stranger"));
});

test.each([true, false])(
  "with sharedBelief %s, a guard who saw nothing learns only if the belief is shared",
  (sharedBelief) => {
    const guards = [
      { id: "ada", ...POST },
      { id: "bo", position: centre(1, 12), speed: 0 },
    ];
    const squad = squadOf({ guards, sharedBelief });
    hunt(squad, inside("near"));
    expect(habitsOf(squad, "ada")).toEqual([learnt(squad)]);
    expect(habitsOf(squad, "bo")).toEqual(sharedBelief ? [learnt(squad)] : []);
  },
);

test("habits go into another level as JSON, without the places that it lacks, and can be cleared", () => {
  const squad = squadOf();
  hunt(squad, inside("near"));
  hunt(squad, inside("far"));
  hunt(squad, player(centre(1, 12)));
  const habits = JSON.parse(JSON.stringify(habitsOf(squad)));
  expect(habits[0].favouriteZones).toEqual([{ id: "hall", finds: 1 }]);
  habitsOf(squad)[0].types.hider = 0;
  expect(habitsOf(squad)).toEqual(habits);

  const other = createSquad(houseOf({ hidingPlaces: hidingPlaces.slice(0, 1), zones: zones.slice(2) }), {
    guards: [POST],
  });
  setHabits(other, [
    ...habits,
    { target: "twin", types: { hider: 1, evader: 3 } },
    { target: "rat", faction: "vermin" },
  ]);
  expect(habitsOf(other)).toEqual([
    { ...habits[0], favouriteHidingPlaces: [{ id: "near", finds: 0.85 * 0.85 }], favouriteZones: [] },
    { ...USUAL, target: "twin", types: { hider: 0.25, wanderer: 0, evader: 0.75 } },
  ]);
  clearHabits(other, "player");
  expect(habitsOf(other).map(({ target }) => target)).toEqual(["twin"]);
  clearHabits(other);
  expect(habitsOf(other)).toEqual([]);
});

test("only the latest sixteen targets are remembered", () => {
  const squad = squadOf();
  setHabits(
    squad,
    Array.from({ length: 20 }, (_, i) => ({ target: `thief-${i}` })),
  );
  hunt(squad, inside("near"));
  expect(habitsOf(squad).map(({ target }) => target)).toEqual([
    "player",
    ...Array.from({ length: 15 }, (_, i) => `thief-${i}`),
  ]);
});

test.each([
  [{ target: "a" }, /habits must be a list/],
  [[null], /habits\[0\] must be an object/],
  [[{}], /habits\[0\]\.target/],
  [[{ target: "a" }, { target: "a" }], /"a" is used twice/],
  [[{ target: "a", corner: 1 }], /corners/],
  [[{ target: "a", hidingPlaces: 2 }], /habits\[0\]\.hidingPlaces/],
  [[{ target: "a", hunts: 0.5 }], /habits\[0\]\.hunts/],
  [[{ target: "a", types: {} }], /has no weight/],
  [[{ target: "a", types: { evader: NaN } }], /types\.evader/],
  [[{ target: "a", favouriteZones: [{ id: "hall" }] }], /favouriteZones\[0\]\.finds/],
])("setHabits refuses %j, and changes nothing", (habits, message) => {
  const squad = squadOf();
  setHabits(squad, [USUAL]);
  expect(() => setHabits(squad, habits)).toThrow(InputError);
  expect(() => setHabits(squad, habits)).toThrow(message);
  expect(habitsOf(squad)).toEqual([USUAL]);
});

test("the trace tells the habits, and gives one as a reason only during a hunt", () => {
  const squad = squadOf();
  for (let i = 0; i < 2; i++) hunt(squad, inside("far"));
  const told = () => {
    const notes = [];
    squad.onTrace = (note) => note.part === "habits" && notes.push(note);
    run(squad, 0.2);
    return notes;
  };
  const hunting = told();
  expect(hunting.map(({ label }) => label)).toEqual([
    "player",
    "expects player to hide in far",
    "expects player to use hiding places",
    "expects player to hide and keep still",
  ]);
  expect(hunting.flatMap(({ says }) => says ?? [])).toEqual(["expects player to hide in far"]);
  forgetTarget(squad, "player");
  expect(told().map(({ says }) => says)).toEqual(Array(4).fill(undefined));
  setHabits(squad, [{ target: "player", favouriteZones: [{ id: "kitchen", finds: 2 }] }]);
  expect(told().at(-1).label).toBe("expects player to make for the kitchen");
});

const KINDS = { kinds: { guard: guardKind() } };
const factionsWith = (sharedBelief) => ({ security: { hunts: ["player"], sharedBelief } });
const worldOf = (sharedBelief) =>
  createWorld(houseOf(), {
    ...KINDS,
    factions: factionsWith(sharedBelief),
    agents: ["ada", "bo"].map((id, i) => ({
      id,
      kind: "guard",
      faction: "security",
      position: centre(2, 2 + 9 * i),
      facing: 0,
    })),
  });

test("a world that is saved in the moment of a find learns the same as one that plays on", () => {
  const world = worldOf(true);
  const play = (game, ticks, input) => Array.from({ length: ticks }, () => stepWorld(game, TICK, input));
  play(world, 45, player(centre(9, 3)));
  const hiding = player(centre(29, 1));
  for (let tick = 0; tick < 1800 && !tracksOf(world)[0].find; tick++) play(world, 1, hiding);
  const restored = restoreWorld(houseOf(), saveWorld(world), KINDS);
  expect(habitsOf(restored)).toEqual([]);
  for (const game of [world, restored]) play(game, 10, hiding);
  expect(learnt(restored).hunts).toBe(1);
  expect(saveWorld(restored)).toBe(saveWorld(world));
});

test.each([true, false])(
  "saved habits outlast a patch to the level and to sharedBelief, which was %s",
  (wasShared) => {
    const world = worldOf(wasShared);
    const favourites = (...ids) => ids.map((id) => ({ id, finds: 2 }));
    const habits = {
      ...USUAL,
      corners: 0.1,
      favouriteHidingPlaces: favourites("near", "far"),
      favouriteZones: favourites("hall", "study"),
    };
    setHabits(world, [habits]);
    if (!wasShared) stateOf(world).agents[0].knowledge.habits = [];
    const patched = houseOf({ hidingPlaces: hidingPlaces.slice(1), zones: zones.slice(1) });
    const restored = restoreWorld(patched, saveWorld(world), {
      ...KINDS,
      factions: factionsWith(!wasShared),
    });
    expect(habitsOf(restored, "ada")).toEqual([
      { ...habits, favouriteHidingPlaces: favourites("far"), favouriteZones: favourites("study") },
    ]);
  },
);

test("a save whose mixture of types has no weight is refused", () => {
  const world = worldOf(true);
  setHabits(world, [USUAL]);
  const text = resave(saveWorld(world), ({ state }) => {
    state.factions.find(({ id }) => id === "security").knowledge.habits[0].types = {
      hider: 0,
      wanderer: 0,
      evader: 0,
    };
  });
  expect(() => restoreWorld(houseOf(), text, KINDS)).toThrow(/habits\[0\]\.types/);
});

const FLOOR = cellsOf(HOUSE, ".");
const HAUNTS = [...Object.keys(LOCKERS).map(inside), player(centre(19, 1)), player(centre(1, 12))];

/**
 * Two squads hunt the same player three times, but for the second it is somewhere else whenever it cannot be sensed.
 * Returns whether they ever differ. `peek` is given each squad and where its player really is.
 */
function learnDifferently(seed, peek) {
  const random = createRandom(seed, "secrets");
  const pick = (list) => list[randomIndex(random, list.length)];
  const squads = [0, 1].map(() => squadOf({ seed, searchSeconds: 12 }));
  const isOutOfSight = (position) => !canSee(squads[0].grid, stateOf(squads[0]).agents[0].position, position);
  const elsewhere = () => pick([...HAUNTS, {}, player(pick(FLOOR))]);
  const isSecret = ({ targets = [] }) => targets.every(({ position }) => isOutOfSight(position));
  for (let round = 0; round < 3; round++) {
    const haunt = round === 0 ? inside("near") : round === 1 ? inside("far") : pick(HAUNTS);
    squads.forEach(lose);
    for (let tick = 0; tick < 400; tick++) {
      const other = elsewhere();
      const inputs = [haunt, isSecret(haunt) && isSecret(other) ? other : isSecret(haunt) ? {} : haunt];
      squads.forEach((squad, i) => peek?.(squad, inputs[i]));
      const [a, b] = squads.map((squad, i) =>
        JSON.stringify([stepSquad(squad, TICK, inputs[i]), snapshot(squad), habitsOf(squad)]),
      );
      if (a !== b) return true;
    }
  }
  expect(learnt(squads[0]).hunts).toBe(3);
  return false;
}

test("what no guard senses never changes what is learnt, from a find or from a failure", () => {
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(learnDifferently(seed)).toBe(false);
    }),
    { numRuns: 4 },
  );
});

test("guards who learn from where the player really is fail that test", () => {
  const cheat = (squad, { targets: [truth] = [] }) => {
    if (squad.time > 3) setHabits(squad, [{ target: "player", hidingPlaces: truth?.hidingPlace ? 1 : 0 }]);
  };
  for (const seed of [1, 2]) expect(learnDifferently(seed, cheat)).toBe(true);
});
