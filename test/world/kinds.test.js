import * as earshot from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { player, TICK, typesOf } from "../support/squads.js";
import { only, play, yard } from "./estate.js";

const { action, addAgent, bystanderKind, createWorld, defineKind, guardKind, patrol, stepWorld } = earshot;

const kindWith = (parts, tick, spec, settings) =>
  defineKind(
    { name: "thing", parts, tree: action("act", (context) => (tick(context), "running")), ...spec },
    settings,
  );
const worldOf = (kind, agents = [{ position: centre(3, 4) }], grid = yard()) =>
  createWorld(grid, { kinds: { thing: kind }, agents });

test.each([
  [[], 0, 0],
  [["sight"], 1, 0],
  [["hearing"], 0, 1],
])("a kind with the parts %j has only those senses", (parts, sightings, sounds) => {
  let percepts;
  const world = worldOf(kindWith(parts, (context) => (percepts = context.percepts)));
  stepWorld(world, TICK, { ...player(centre(5, 4)), noises: [{ position: centre(5, 4), range: 9 }] });
  expect([percepts.sightings.length, percepts.sounds.length]).toEqual([sightings, sounds]);
});

test("a kind refuses the options of parts that it lacks", () => {
  expect(() => kindWith(["sight"], () => {}, {}, { speed: 2 })).toThrow('Unknown option "speed"');
  expect(() => kindWith(["legs"], () => {})).toThrow('Each part must be "body" or');
});

test("a ready-made kind takes more parts, and a tree that builds on its own", () => {
  const cook = bystanderKind({ parts: ["fear"], tree: (usual) => earshot.selector(earshot.freeze(), usual) });
  const world = createWorld(yard(), { kinds: { cook }, noiseKinds: { boo: { range: 9, fright: 1 } } });
  const bo = addAgent(world, { position: centre(3, 4) });
  expect(typesOf(play(world, TICK, { noises: [{ kind: "boo", position: centre(5, 4) }] }))).toContain(
    "paralysed",
  );
  expect(bo.state).toBe("afraid");
  play(world, 6);
  expect(bo.state).not.toBe("afraid");
});

test("a kind's own options, memory and shown fields are checked, tuned and saved", () => {
  const options = { greed: { default: 1, min: 0, max: 9, unit: "", about: "" } };
  const eat = ({ agent }) => (agent.memory.eaten += agent.options.greed);
  const spec = { options, memory: () => ({ eaten: 0 }), show: ({ agent }) => ({ ...agent.memory }) };
  const thing = kindWith([], eat, spec, { greed: 2 });
  const world = worldOf(thing, [{ position: centre(1, 1) }, { position: centre(2, 2), greed: 3 }]);
  stepWorld(world, TICK);
  earshot.tuneAgent(world, "thing-1", { greed: 5 });
  expect(() => earshot.tuneKind(world, "thing", { greed: 10 })).toThrow("greed must be a number from 0 to 9");
  const restored = earshot.restoreWorld(yard(), earshot.saveWorld(world), { kinds: { thing } });
  stepWorld(restored, TICK);
  expect(restored.agents.map(({ eaten }) => eaten)).toEqual([7, 6]);
});

test("a kind of one's own is traced, and is avoided by others", () => {
  const world = createWorld(yard(), {
    kinds: {
      guard: guardKind(),
      rock: defineKind({ name: "rock", parts: ["body"], tree: patrol() }, { speed: 0 }),
    },
    agents: [
      { kind: "guard", position: centre(1, 4), route: [centre(1, 4), centre(20, 4)] },
      { kind: "rock", position: centre(8, 4) },
    ],
  });
  const [notes, swerves] = [[], []];
  world.onTrace = (note) => notes.push(note);
  play(world, 8, {}, { each: () => swerves.push(Math.abs(world.agents[0].position.y - 4.5)) });
  expect(Math.max(...swerves)).toBeGreaterThan(0.4);
  expect(notes).toContainEqual(expect.objectContaining({ agent: "rock-1", stage: "is", label: "patrol" }));
});

test.each([
  ["finds whoever is inside", { hidingPlace: "locker" }, ["opened", "glimpsed", "spotted"]],
  ["finds nobody in an empty one", { visibility: 0 }, ["opened"]],
])("an action that opens a locker walks to it, and %s", (_, target, types) => {
  let status = "running";
  const open = (context) => status === "running" && (status = earshot.openHidingPlace(context, "locker"));
  const grid = yard(30, 9, { hidingPlaces: [{ id: "locker", position: centre(8, 1) }] });
  const world = worldOf(kindWith(["body", "sight", "belief"], open), undefined, grid);
  expect(typesOf(play(world, 3.2, player(centre(25, 7), target)))).toEqual(types);
  expect(status).toBe("success");
});

test("an action learns where team-mates are going only if they share a belief", () => {
  const [shared, apart] = [true, false].map((sharedBelief) => {
    let goals;
    const walk = (context) => {
      earshot.walkTo(context, centre(28, context.agent.serial));
      if (context.agent.serial === 0) goals = earshot.teamMates(context).map(({ path }) => path?.goal);
    };
    const agents = [{ position: centre(1, 1) }, { position: centre(1, 7) }];
    play(worldOf(kindWith(["body", "belief"], walk, {}, { sharedBelief }), agents), 0.5);
    return goals;
  });
  expect([shared, apart]).toEqual([[centre(28, 1)], []]);
});

test("an agent's noise is heard by others, and is in the world's noises for a horde", () => {
  const stamp = (context) => context.time < 0.05 && earshot.makeNoise(context, { kind: "stamp", range: 9 });
  const world = createWorld(yard(), {
    kinds: { guard: guardKind(), thing: kindWith(["body"], stamp) },
    factions: { guard: { hunts: ["player"] }, thing: {} },
    agents: [
      { kind: "guard", position: centre(1, 4) },
      { kind: "thing", position: centre(6, 4) },
    ],
  });
  const events = stepWorld(world, 0.5, { noises: [{ kind: "gunshot", position: { x: 99, y: 99 } }] });
  expect(only("heard", events)).toMatchObject([{ agent: "guard-1", kind: "stamp" }]);
  expect(world.noises).toMatchObject([
    { kind: "gunshot", range: 30 },
    { kind: "stamp", range: 9, source: "thing-1" },
  ]);
  stepWorld(world, 0.001);
  expect(world.noises).toEqual([]);
});

test("the tuning of a world names each option after its kind, and a bad value changes nothing", () => {
  const world = createWorld(yard(), { kinds: { guard: guardKind(), cook: bystanderKind() } });
  const cook = addAgent(world, { kind: "cook", position: centre(1, 1) });
  const { options, tune } = earshot.tuningOf(world);
  expect(options).not.toHaveProperty(["guard.sharedBelief"]);
  expect(() => tune({ "cook.speed": 1, "guard.skill": 7 })).toThrow("guard.skill must be");
  expect(cook.options.speed).toBe(3);
  expect(tune({ "cook.speed": 1 })).toMatchObject({ "cook.speed": 1, "guard.speed": 3 });
  expect(cook.options.speed).toBe(1);
});

test("the tuning of a world lists and changes the values of single agents", () => {
  const world = createWorld(yard(), { kinds: { guard: guardKind({ forewarned: false }) } });
  const [ada, bo] = [{ id: "ada@home", speed: 5 }, { id: "bo" }].map((spec, i) =>
    addAgent(world, { ...spec, position: centre(1 + i, 1) }),
  );
  const { tune, fixed } = earshot.tuningOf(world);
  const speeds = (changes) =>
    Object.entries(tune(changes)).filter(([name]) => name.startsWith("guard.speed"));
  expect(speeds({})).toEqual([
    ["guard.speed", 3],
    ["guard.speed@ada@home", 5],
  ]);
  expect(speeds({ "guard.speed@bo": 1, "guard.speed": 2 })).toEqual([
    ["guard.speed", 2],
    ["guard.speed@bo", 1],
  ]);
  for (const name of ["guard.speed@nobody", "guard.searchSeconds@bo"])
    expect(() => tune({ "guard.speed": 4, [name]: 4 })).toThrow("for the whole kind");
  expect([ada.options.speed, bo.options.speed, fixed]).toEqual([2, 1, { "guard.forewarned": false }]);
});

test("with no factions, a kind that hunts another is nobody's ally", () => {
  const thing = kindWith(["body", "belief"], () => {}, { relations: { hunts: ["cook"] } });
  const world = createWorld(yard(), { kinds: { thing, guard: guardKind(), cook: bystanderKind() } });
  for (const kind of ["thing", "guard"])
    addAgent(world, { id: kind, kind, position: centre(kind === "guard" ? 1 : 5, 4) });
  const events = stepWorld(world, TICK, { noises: [{ position: centre(5, 4), range: 9, source: "thing" }] });
  expect(events).toMatchObject([{ type: "heard", agent: "guard" }]);
});

test("of a peer in view, an action sees its looks and the memory that its kind shows, and no more", () => {
  let peers;
  const look = (context) => context.agent.serial === 0 && (peers = earshot.peersInView(context));
  const thing = kindWith(["body", "sight"], look, {
    memory: () => ({ mood: "glum", secret: 7 }),
    visible: ["mood"],
  });
  play(
    worldOf(
      thing,
      [1, 5, 25].map((x) => ({ position: centre(x, 4) })),
    ),
    TICK,
  );
  expect(peers.map(({ id, memory, claim, path }) => [id, memory, claim, path])).toEqual([
    ["thing-2", { mood: "glum" }, undefined, undefined],
  ]);
});

test("a kind's hook that throws leaves nothing half done", () => {
  const fail = () => {
    throw new Error("Oops");
  };
  const show = ({ agent, time }) => (agent.serial === 0 && time > 0 ? fail() : { at: time });
  const world = worldOf(
    kindWith([], () => {}, { show, stop: fail }),
    [{ position: centre(1, 1) }, { position: centre(2, 2) }],
  );
  expect(() => stepWorld(world, 1)).toThrow("Oops");
  expect(world.agents[1].at).toBe(1);
  expect(() => earshot.removeAgent(world, "thing-2")).toThrow("Oops");
  expect(world.agents).toHaveLength(1);
});

test("an id that was made up is never made up again, even after one was skipped", () => {
  const world = worldOf(
    kindWith([], () => {}),
    [{ id: "thing-2", position: centre(1, 1) }],
  );
  const add = () => addAgent(world, { position: centre(1, 1) }).id;
  const first = add();
  earshot.removeAgent(world, first);
  expect([first, add()]).toEqual(["thing-3", "thing-4"]);
});
