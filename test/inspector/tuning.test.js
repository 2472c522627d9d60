// Tuning, less the page: the code that is copied, and values that outlast the game that they were given to.
import * as earshot from "earshot";
import { createRecorder } from "earshot/playtest";
import { afterEach, describe, expect, test, vi } from "vitest";
import { games } from "../../games/registry.js";
import { createSession } from "../../src/inspector/session.ts";
import { goTo, keepTime, pace, pause, playOnFromHere, startAgain } from "../../src/inspector/transport.ts";
import { resetTuned, retryWaiting, setTuned, tunedValues } from "../../src/inspector/tuned.ts";
import { tuningAsCode } from "../../src/inspector/tuning-code.ts";
import { evaluate, optionsFromCode, optionsInGame } from "./pasted-code.js";

const { addAgent, createGrid, createWorld, guardKind, resolveOptions, tuningOf } = earshot;

test.each(games)("code that is copied from $name gives every NPC the options that it has there", (game) => {
  const setup = {
    seed: 3,
    settings: resolveOptions(game.options),
    level: Object.values(game.levels ?? {})[0]?.(),
  };
  const { world } = createRecorder(game, setup);
  const tuning = game.npcTuning(world);
  const expectToPaste = (changes) => {
    const code = tuningAsCode(tuning, tuning.tune(changes), Object.keys(changes));
    expect(optionsFromCode(evaluate(code), game, world)).toEqual(optionsInGame(game, world));
  };
  expectToPaste({});
  const names = Object.keys(tuning.options).filter((name) => /\.(speed|sightRange|zombieRange)$/.test(name));
  expect(names.length).toBeGreaterThan(0);
  expectToPaste(Object.fromEntries(names.map((name) => [name, 4])));
  for (const { id, kind } of game.npcs(world)[0].agents?.slice(-2) ?? [])
    expectToPaste({ [`${kind}.sightRange@${id}`]: 1 / 3 });
});

test.each(games)("every state that an NPC of $name reports is one that it declares", (game) => {
  const setup = {
    seed: 3,
    settings: resolveOptions(game.options),
    level: Object.values(game.levels ?? {})[0]?.(),
  };
  const [world, bot] = [game.create(setup), game.bots.skilled(3)];
  const isDeclared = new Map();
  for (const npc of game.npcs(world))
    npc.onTrace = ({ part, agent, label }) =>
      part === "self" && isDeclared.set(label, npc.statesOf(agent).includes(label));
  for (let tick = 0; tick < 240; tick++) game.step(world, bot(game.view(world)));
  expect(isDeclared.size).toBeGreaterThan(0);
  expect([...isDeclared].filter(([, is]) => !is)).toEqual([]);
});

describe("over a user's own world", () => {
  const grid = createGrid({ width: 12, height: 6, blocked: () => false });
  const kinds = { guard: guardKind({ speed: 2 }) };
  const agents = [{ id: "ada", speed: 5 }, { id: "bo" }].map((spec, i) => ({
    ...spec,
    position: { x: 1.5, y: 1.5 + i },
  }));
  const newWorld = () => createWorld(grid, { kinds, agents });
  afterEach(() => vi.unstubAllGlobals());

  function mount(stored = new Map(), world = newWorld()) {
    vi.stubGlobal("localStorage", {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
      removeItem: (key) => stored.delete(key),
    });
    const game = { world };
    const session = createSession({
      npcs: () => game.world,
      save: () => earshot.saveWorld(game.world),
      restore: (text) => (game.world = earshot.restoreWorld(grid, text, { kinds })),
      tuning: () => tuningOf(game.world),
      storageKey: "test",
    });
    const play = (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        earshot.stepWorld(game.world, pace(session, 0.25));
        keepTime(session, 0.25);
      }
    };
    const takeOverAt = (time) => (pause(session), goTo(session, time), playOnFromHere(session));
    play(1);
    const speeds = () => game.world.agents.map(({ options }) => options.speed);
    return { game, session, stored, play, takeOverAt, speeds };
  }

  test("values survive a take-over and a new world, and a reset gives each agent its own back for good", () => {
    const { game, session, stored, play, takeOverAt, speeds } = mount();
    play(2);
    setTuned(session, { "guard.speed": 1 });
    setTuned(session, { "guard.speed@bo": 4 });
    takeOverAt(0.25);
    expect(speeds()).toEqual([1, 4]);
    game.world = newWorld();
    play(1);
    expect(speeds()).toEqual([1, 4]);
    game.world = newWorld();
    startAgain(session);
    expect(speeds()).toEqual([1, 4]);

    play(4);
    resetTuned(session);
    expect([speeds(), stored.size]).toEqual([[5, 2], 0]);
    takeOverAt(0.5);
    expect(speeds()).toEqual([5, 2]);
  });

  test("after a reload they can be reset, even in a game that loads a save that has them", () => {
    const first = mount();
    setTuned(first.session, { "guard.speed": 1 });
    for (const world of [newWorld(), first.game.world]) {
      const { session, speeds } = mount(new Map(first.stored), world);
      expect(speeds()).toEqual([1, 1]);
      resetTuned(session);
      expect(speeds()).toEqual([5, 2]);
    }
  });

  test("a value that is set back by hand is no longer tuned", () => {
    const { session } = mount();
    for (const speed of [3, 2]) setTuned(session, { "guard.speed@bo": speed });
    expect(tunedValues(session)).toEqual({});
  });

  test("stale values are passed over, and one for a latecomer waits for it", () => {
    const values = {
      "dog.speed": 1,
      "guard.skill": 9,
      "guard.radius": "wide",
      "guard.speed@cy": 7,
      "guard.speed@bo": 1,
    };
    const { game, session, play, speeds } = mount(
      new Map([["earshot.tuning.test", JSON.stringify({ values })]]),
    );
    expect(tunedValues(session)).toEqual({ "guard.speed@bo": 1 });
    addAgent(game.world, { id: "cy", position: { x: 5.5, y: 1.5 } });
    retryWaiting(session);
    play(1);
    expect(speeds()).toEqual([5, 1, 7]);
  });

  test.each([
    "",
    "{",
    "null",
    "7",
    '{"values":[1]}',
    '{"values":{"guard.speed":{},"__proto__":1},"originals":3}',
  ])("the stored text %j changes nothing", (text) =>
    expect(mount(new Map([["earshot.tuning.test", text]])).speeds()).toEqual([5, 2]),
  );
});
