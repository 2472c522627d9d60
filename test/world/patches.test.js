// A game is saved, patched, and then given the save.
import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import {
  at,
  dogKind,
  FACTIONS,
  FITTINGS,
  mixedGame,
  mixedGrid,
  mixedKinds,
  mixedWorld,
  PET,
  PLACES,
  playMixed,
} from "../support/mixed-world.js";
import { resave } from "../support/save-fuzzer.js";

const { bystanderKind, guardKind, InputError, restoreWorld, saveWorld, tracksOf } = earshot;

function savedWhen(holds) {
  const game = mixedGame(1);
  playMixed(game, 30, { until: holds });
  expect(holds(game.world)).toBe(true);
  return { ...game, text: saveWorld(game.world) };
}

const agentOf = (world, id) => world.agents.find((agent) => agent.id === id);
const thiefIn = (world, id = "ada") => tracksOf(world, id).find(({ target }) => target === "thief");
const HUNT = savedWhen((world) => thiefIn(world)?.belief.hidden[0] === 1 && agentOf(world, "rex").barks > 0);
const CHAT = savedWhen(({ agents }) => agents.some(({ partner }) => partner));
const KEPT = ["id", "kind", "faction", "position", "facing", "data", "alert", "isHunting", "awareness"];
const keptOf = ({ agents }) => agents.map((agent) => KEPT.map((field) => agent[field]));

function restore({ text }, { kinds, level, ...spec } = {}) {
  return restoreWorld(mixedGrid(level), text, { kinds: { ...mixedKinds(), ...kinds }, ...spec });
}

/** Plays on in the same story, and saves and restores once more, which must then change nothing. */
function playOn(saved, patch, seconds = 2) {
  const game = { ...saved, asked: [...saved.asked], world: restore(saved, patch) };
  const events = playMixed(game, saved.frame / 30 + seconds);
  expect(restore({ text: saveWorld(game.world) }, patch).restarted).toEqual([]);
  return { world: game.world, events };
}

const afresh = (kind, cause) => [`The kind "${kind}" ${cause}, so its agents start afresh.`];
const yawn = earshot.cooldown(
  5,
  earshot.action("yawn", () => "success"),
);
const withBranch = (usual) => earshot.selector(yawn, usual);
const NAP = { name: "nap", lines: [{ animate: "snore", seconds: 1 }] };
const TAIL = { default: 2, min: 0, max: 9, unit: "", about: "How many tails it has." };
const withMore = (name, fitting) => ({ level: { [name]: [fitting, ...FITTINGS[name]] } });
const thirstyPet = earshot.defineCompanion({ ...PET, needs: { ...PET.needs, thirst: {} } });

test.each([
  ["a renamed action", { kinds: { dog: dogKind({ sniff: "snuffle" }) } }, afresh("dog", "has another tree")],
  [
    "a new branch",
    { kinds: { guard: guardKind({ tree: withBranch }) } },
    afresh("guard", "has another tree"),
  ],
  ["a crate", { level: { crates: [at(22, 4)] } }, []],
  ["a locker", withMore("hidingPlaces", { id: "bin", position: at(22, 8) }), []],
  ["a door", withMore("doors", { id: "pantry", cells: [at(3, 5)], open: true }), []],
  ["a lamp", withMore("lights", { id: "torch", position: at(20, 2) }), []],
  [
    "a place",
    { kinds: { cook: bystanderKind({ places: [{ kind: "art", position: at(5, 0) }, ...PLACES] }) } },
    afresh("cook", "has changed"),
  ],
  [
    "an activity",
    { kinds: { cook: bystanderKind({ places: PLACES, activities: [NAP] }) } },
    afresh("cook", "has changed"),
  ],
  [
    "a need",
    { kinds: { pet: earshot.companionKind({ definition: thirstyPet }) } },
    afresh("pet", "has changed"),
  ],
  ["a part", { kinds: { dog: dogKind({}, { parts: ["sight", "fear"] }) } }, []],
  ["a kind", { kinds: { archer: guardKind() } }, []],
  ["a faction", { factions: { ...FACTIONS, rats: { fears: ["staff"] } } }, []],
  ["a kind of noise", { noiseKinds: { bell: { range: 20 } } }, []],
  ["a sight test", { lineOfSight: () => true }, []],
])("after a patch that brings %s, agents and their hunt go on", (_, patch, restarted) => {
  const world = restore(HUNT, patch);
  expect(world.restarted).toEqual(restarted);
  expect(keptOf(world)).toEqual(keptOf(HUNT.world));
  expect(thiefIn(world).endsAt).toBe(thiefIn(HUNT.world).endsAt);
  expect(agentOf(playOn(HUNT, patch, 1).world, "ada").isHunting).toBe(true);
});

describe("trees and memories", () => {
  test("a restarted tree drops its partner, path and claim, and the kind carries over what it can", () => {
    const kinds = {
      cook: bystanderKind({ places: PLACES, tree: withBranch }),
      guard: guardKind({ tree: withBranch }),
    };
    const cooksOf = ({ agents }) => agents.filter(({ kind }) => kind === "cook");
    const traitsOf = ({ needs, temperament }) => ({ needs, temperament });
    const cooks = cooksOf(restore(CHAT, { kinds }));
    expect(cooks).toMatchObject(Array(4).fill({ partner: null, activity: null, path: [] }));
    expect(cooks.map(traitsOf)).toEqual(cooksOf(CHAT.world).map(traitsOf));
    const claimsOf = (world) =>
      stateOf(world)
        .agents.slice(0, 2)
        .flatMap(({ claim }) => claim ?? []);
    expect([claimsOf(HUNT.world).length > 0, claimsOf(restore(HUNT, { kinds }))]).toEqual([true, []]);
  });

  test("a memory starts afresh from the fields that described the agent, unless it is carried over", () => {
    const { barks } = agentOf(HUNT.world, "rex");
    const dogAfter = (spec) => agentOf(restore(HUNT, { kinds: { dog: dogKind(spec) } }), "rex");
    expect(dogAfter({ outline: 2 })).toMatchObject({ handler: "ada", barks: 0 });
    const carryOver = (saved) => ({ ...saved, barks: saved.barks + 10 });
    expect(dogAfter({ outline: 2, carryOver })).toMatchObject({ handler: "ada", barks: barks + 10 });
  });

  test("without a shape, a memory that lacks a new field starts afresh, and carryOver is shown it filled in", () => {
    const spec = { shapes: undefined, memory: () => ({ barks: 0, fleas: 3 }), carryOver: (saved) => saved };
    const world = restore(HUNT, { kinds: { dog: dogKind(spec) } });
    expect(world.restarted).toEqual([
      'Agents of the kind "dog" whose saved memory does not fit start afresh.',
    ]);
    expect(agentOf(world, "rex")).toMatchObject({ barks: agentOf(HUNT.world, "rex").barks, fleas: 3 });
    expect(restore(HUNT, { kinds: { dog: dogKind({ shapes: undefined }) } }).restarted).toEqual([]);
  });
});

test("saved options win, and a new option, or one of a new part, takes the kind's value", () => {
  const options = { ...dogKind().options, tails: TAIL };
  const dog = dogKind({ options }, { barkRange: 1, tails: 5, parts: ["sight"], sightRange: 7 });
  const world = restore(HUNT, { kinds: { guard: guardKind({ speed: 9 }), dog } });
  expect(world.agents.slice(0, 2).map((guard) => guard.options.speed)).toEqual([3, 2.5]);
  expect(agentOf(world, "rex").options).toMatchObject({ barkRange: 6, tails: 5, sightRange: 7 });
});

describe("the level", () => {
  test("belief in a hiding place, and memories of doors and lamps, follow their ids", () => {
    const level = Object.fromEntries(
      Object.entries(FITTINGS).map(([name, list]) => [name, list.toReversed()]),
    );
    const world = restore(HUNT, { level });
    expect([...thiefIn(world).belief.hidden]).toEqual([0, 1]);
    const remembered = (of, id) =>
      earshot.actAs(of, id, ({ grid }) =>
        Object.fromEntries(
          [...grid.doors, ...grid.lights].map((fitting) => [fitting.id, fitting.open ?? fitting.on]),
        ),
      );
    for (const { id } of world.agents) expect(remembered(world, id)).toEqual(remembered(HUNT.world, id));
    expect(remembered(world, "ada")).not.toEqual(remembered(world, "grue"));
  });

  test("if the locker that the thief was seen to enter is gone, the guards search the floor", () => {
    const world = restore(HUNT, { level: { hidingPlaces: [] } });
    expect(world.restarted).toContainEqual(expect.stringMatching(/^Belief in a hiding place/));
    expect(earshot.chanceAt(world.grid, thiefIn(world).belief, thiefIn(world).lastKnown)).toBe(1);
    earshot.stepWorld(world, 1);
    expect(agentOf(world, "ada").state).toBe("search");
  });

  test("a door that is gone is forgotten by whoever was going through it", () => {
    const saved = savedWhen((world) =>
      stateOf(world).agents.some(({ doors }) => doors[0]?.door === "kitchen"),
    );
    expect(playOn(saved, { level: { doors: FITTINGS.doors.slice(1) } }).world.restarted).toEqual([
      "A door that agents had in mind is no longer in the level, and was forgotten.",
      'The door "kitchen" is no longer in the level, so its saved state was skipped.',
    ]);
  });

  test("a guard under a crate moves out, and its route goes round the crates", () => {
    const crates = [at(3, 7), at(8, 7)];
    const world = restore({ text: saveWorld(mixedWorld()) }, { level: { crates } });
    expect(world.restarted).toEqual([
      "Agents who were inside a wall moved to the nearest open cell.",
      "Posts that were inside a wall moved to the nearest open cell.",
      "Routes that the patch blocks were laid again from their stops.",
    ]);
    expect(earshot.distance(world.agents[0].position, at(3, 7))).toBe(1);
    expect(stateOf(world).agents[0].route.filter((point) => earshot.isBlocked(world.grid, point))).toEqual(
      [],
    );
    for (const { id } of world.agents.slice(1)) earshot.removeAgent(world, id);
    while (world.time < 12 && world.agents[0].position.x < 14) earshot.stepWorld(world, 0.1);
    expect(world.agents[0].position.x).toBeGreaterThanOrEqual(14);
  });

  test("seats under a crate are laid again", () => {
    const seatsOf = (world) => stateOf(world).kinds.find(({ id }) => id === "cook").common.seats;
    const world = restore(CHAT, { level: { crates: [seatsOf(CHAT.world)[1].position] } });
    expect(world.restarted).toContain(afresh("cook", "was set up again on the patched level")[0]);
    expect(seatsOf(world).map(({ position }) => earshot.isBlocked(world.grid, position))).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe("factions", () => {
  test("new relations keep the ladders and tracks that still apply, and end the other hunts", () => {
    const security = { ...FACTIONS.security, hunts: ["monster"] };
    const staff = { ...FACTIONS.staff, fears: [], reports: ["monster", "player"] };
    const world = restore(HUNT, { factions: { ...FACTIONS, security, staff } });
    expect(world.restarted).toEqual([
      'The faction "security" no longer hunts "player", so its searches for them have ended.',
    ]);
    expect(thiefIn(world)).toBeUndefined();
    const laddersOf = (of) => stateOf(of).agents[4].knowledge.ladders;
    expect(laddersOf(world)).toEqual(laddersOf(HUNT.world));
    earshot.stepWorld(world, 1);
    expect(thiefIn(world)).toBeUndefined();
  });

  test("guards who cease to share a belief each keep it, and pool it again if they begin to", () => {
    const apart = { factions: { ...FACTIONS, security: { ...FACTIONS.security, sharedBelief: false } } };
    const world = restore(HUNT, apart);
    expect(thiefIn(world, "bo")).toEqual(thiefIn(HUNT.world));
    expect(thiefIn(world, "bo")).not.toBe(thiefIn(world, "ada"));
    const together = restore({ text: saveWorld(playOn(HUNT, apart, 0.5).world) }, { factions: FACTIONS });
    expect(together.restarted).toEqual(['Members of the faction "security" have begun to share a belief.']);
    expect([thiefIn(together, "bo").isHunted, thiefIn(together, "bo") === thiefIn(together)]).toEqual([
      true,
      true,
    ]);
  });

  test("in a world that declared none, a new kind is a faction and an ally", () => {
    const kinds = { guard: guardKind() };
    const world = earshot.createWorld(mixedGrid(), { kinds, agents: [{ position: at(3, 7) }] });
    const more = { ...kinds, cook: bystanderKind() };
    const restored = restoreWorld(mixedGrid(), saveWorld(world), { kinds: more });
    expect(earshot.addAgent(restored, { kind: "cook", position: at(5, 7) }).faction).toBe("cook");
    expect(stateOf(restored).factions.find(({ id }) => id === "guard").allies).toEqual(["cook"]);
  });

  test.each([
    ["no factions hunts the monster", undefined, ["player", "monster"]],
    [
      "the same factions keeps them",
      { guard: { hunts: ["player"], fears: ["monster"] }, monster: { hunts: ["player", "guard"] } },
      ["player"],
    ],
  ])("a guard who is given an attack in a world that declared %s", (_, factions, hunts) => {
    const kinds = { guard: guardKind(), monster: earshot.monsterKind() };
    const agents = [{ kind: "guard", position: at(3, 7) }];
    const text = saveWorld(earshot.createWorld(mixedGrid(), { kinds, factions, agents }));
    expect(saveWorld(restoreWorld(mixedGrid(), text, { kinds }))).toBe(text);
    const guard = guardKind({ tree: (usual) => earshot.selector(earshot.shoot(), usual) });
    const restored = restoreWorld(mixedGrid(), text, { kinds: { ...kinds, guard } });
    expect(stateOf(restored).factions.find(({ id }) => id === "guard").hunts).toEqual(hunts);
  });
});

describe("refusals", () => {
  const { dog: _dog, ...withoutDog } = mixedKinds();
  const savedWith = (more) => saveWorld(mixedWorld(1, more));
  const suspicious = { kinds: { ...mixedKinds(), guard: guardKind({ suspicion: () => 1 }) } };
  const crates = Array.from({ length: 14 }, (_, i) => at(2 + i, 6));

  test.each([
    ["a missing kind", HUNT.text, { kinds: withoutDog }, {}, /agents of the kind "dog".*Pass it again/],
    [
      "a missing function",
      savedWith(suspicious),
      {},
      {},
      /custom suspicion. Give it to the kind "guard" again/,
    ],
    [
      "a missing sight test",
      savedWith({ lineOfSight: () => true }),
      {},
      {},
      /lineOfSight.*or to restoreWorld/,
    ],
    ["another level", HUNT.text, {}, { crates }, /from another level/],
    ["bad factions", HUNT.text, { factions: { staff: { hunts: 7 } } }, {}, /factions.staff.hunts/],
    ["an edit", resave(HUNT.text, ({ inbox }) => void (inbox.words = 7)), {}, {}, /body.inbox.words/],
  ])("%s is refused with the remedy, and the grid is left as it was", (_, text, spec, level, message) => {
    const grid = mixedGrid(level);
    const open = () => restoreWorld(grid, text, { kinds: mixedKinds(), ...spec });
    expect(open).toThrow(InputError);
    expect(open).toThrow(message);
    expect(earshot.saveGrid(grid)).toBe(earshot.saveGrid(mixedGrid(level)));
  });

  test("a kind that has no agents may be left out", () => {
    const world = mixedWorld();
    earshot.removeAgent(world, "rex");
    expect(restoreWorld(mixedGrid(), saveWorld(world), { kinds: withoutDog }).restarted).toEqual([
      'The kind "dog" is gone. It had no agents.',
    ]);
  });
});
