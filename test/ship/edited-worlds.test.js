// The four formats that hold a world are edited at random. Set EARSHOT_EDITS for a longer search.
import { readFileSync } from "node:fs";
import * as earshot from "earshot";
import { expect, test } from "vitest";
import { levelOf, MANSION, placesOf, play, scatter, thief } from "../bystanders/scenes.js";
import { DEFINITION, live, liveUntil, orchard, orchardGrid, strewn } from "../companion/orchard.js";
import {
  at,
  FACTIONS,
  mixedFrame,
  mixedGame,
  mixedGrid,
  mixedKinds,
  playMixed,
} from "../support/mixed-world.js";
import { fuzzSaves, resave } from "../support/save-fuzzer.js";
import { storyFrame, storyFunctions, storyGrid, storySquad } from "../support/stories.js";
import { formatsWith, yard } from "./formats.js";

const EDITS = Number(process.env.EARSHOT_EDITS ?? 25);
const FORMATS = formatsWith();
const KINDS = mixedKinds();
const ignore = () => {};

/** A save from the first frame on which each test holds. The frames do not line up with the ticks. */
function mixedSaves(...moments) {
  return moments.map((holds) => {
    const game = mixedGame(1);
    playMixed(game, 30, { rate: 44, until: ({ agents }) => agents.some(holds) });
    expect(game.world.agents.some(holds), String(holds)).toBe(true);
    return earshot.saveWorld(game.world);
  });
}

/** Seed 4 shares a belief, and 6 does not. Both have a tree that fights. */
function storySaves() {
  return [4, 6].flatMap((seed) => {
    const squad = storySquad(storyGrid(), seed);
    const waiting = new Set(["shoot", "charge", "fetch help", "search"]);
    const texts = [];
    for (let frame = 0; frame < 600 && waiting.size > 0; frame++) {
      storyFrame(squad, seed, frame, undefined, 1 / 29);
      if (squad.guards.some(({ state }) => waiting.delete(state))) texts.push(earshot.saveSquad(squad));
    }
    return texts;
  });
}

function crowdSaves() {
  const bystanders = scatter(MANSION, 6, 1);
  const spec = { seed: 1, bystanders, places: placesOf(MANSION).slice(0, 4), sociability: 1 };
  const crowd = earshot.createCrowd(levelOf(MANSION), spec);
  const saveOnce = (type, input) => {
    const events = play(crowd, 120, input, { until: (news) => news.some((event) => event.type === type) });
    expect(events.map((event) => event.type)).toContain(type);
    return earshot.saveCrowd(crowd);
  };
  return [saveOnce("said"), saveOnce("called", () => thief(crowd.bystanders[0].position, "stealing"))];
}

function companionSaves() {
  const world = orchard(strewn(3));
  return ["chose dine", "began shake", "began take"].map((moment) =>
    earshot.saveCompanion(live(liveUntil(world, ...moment.split(" ")), 0.2, 25).companion),
  );
}

/** Every call that a game can make on any world, besides a step. */
function meddle(world) {
  const [first] = world.agents;
  earshot.forgetTarget(world, "thief");
  if (!first) return;
  earshot.suspendAgent(world, first.id);
  earshot.resumeAgent(world, first.id);
  earshot.tuneAgent(world, first.id, { sightRange: 5 });
}

/** `patch` changes the level. */
function worldTrial(patch, factions) {
  return {
    texts: () =>
      mixedSaves(
        ({ state }) => state === "talk",
        ({ kind, state }) => kind === "guard" && state === "search",
        ({ state }) => state === "charge",
        ({ state }) => state === "record",
        ({ progress }) => progress > 0,
        ({ position }) => earshot.distance(position, at(8, 2)) < 1.1,
      ),
    open(text) {
      const grid = mixedGrid(patch);
      const before = earshot.saveGrid(grid);
      try {
        return earshot.restoreWorld(grid, text, { kinds: KINDS, factions });
      } catch (error) {
        expect(earshot.saveGrid(grid)).toBe(before);
        throw error;
      }
    },
    // An edit may have renamed a faction, a kind of noise or an agent, so the input names none.
    step(world, frame) {
      const targets = frame > 1 ? [{ id: "thief", position: at(5, 7), acts: ["stealing"] }] : [];
      earshot.stepWorld(world, 0.2, { targets, noises: [{ position: at(9, 7), range: 12 }] });
    },
    save: earshot.saveWorld,
  };
}

function firstVersionTrial(name, sameLevel) {
  const { restore, step, save } = FORMATS[name];
  return {
    texts: () => [readFileSync(`test/fixtures/${name}-1.json`, "utf8")],
    open: (text) => restore(text, yard(sameLevel ? { doorAt: 3 } : {}), { sameLevel }),
    step,
    save,
  };
}

const TRIALS = {
  world: worldTrial(),
  "world on a patched level": worldTrial(
    { crates: [at(8, 7), at(1, 1)], links: [], hidingPlaces: [{ id: "chest", position: at(10, 1) }] },
    { ...FACTIONS, security: { hunts: ["player"], sharedBelief: false } },
  ),
  squad: {
    texts: storySaves,
    open: (text, grid = storyGrid()) => earshot.restoreSquad(grid, text, storyFunctions(grid, 4)),
    step: (squad, frame) => earshot.stepSquad(squad, 0.2, frame > 1 ? thief(at(4, 7)) : {}),
    save: earshot.saveSquad,
  },
  crowd: {
    texts: crowdSaves,
    open: (text) => earshot.restoreCrowd(levelOf(MANSION), text),
    step: (crowd, frame) => earshot.stepCrowd(crowd, 1, frame > 1 ? thief(at(8, 7), "stealing") : {}),
    save: earshot.saveCrowd,
  },
  companion: {
    texts: companionSaves,
    open: (text) => earshot.restoreCompanion(orchardGrid(), text, DEFINITION),
    step: (companion) => earshot.stepCompanion(companion, 0.7, { things: strewn(3) }),
    save: earshot.saveCompanion,
  },
  "version 1 squad": firstVersionTrial("earshot-squad", false),
  "version 1 squad on a patched level": firstVersionTrial("earshot-squad", true),
  "version 1 crowd": firstVersionTrial("earshot-crowd", false),
  "version 1 companion": firstVersionTrial("earshot-companion", false),
};

test.each(Object.entries(TRIALS))(
  "an edited %s is refused, or plays on and saves again",
  (_, trial) => {
    const open = (text) => trial.open(text);
    const playOn = (world) => {
      world.onTrace = ignore;
      for (let frame = 0; frame < 4; frame++) {
        trial.step(world, frame);
        if (frame === 2) meddle(world);
      }
      trial.save(world);
    };
    const texts = trial.texts();
    for (const text of texts) playOn(open(text));
    const { faults, opened, refused } = fuzzSaves(texts, { open, play: playOn, runs: EDITS });
    expect(faults).toEqual([]);
    expect(Math.min(opened, refused)).toBeGreaterThan(EDITS / 40);
  },
  0,
);

const hunting = (() => {
  let text;
  return () => (text ??= mixedSaves(({ kind, state }) => kind === "guard" && state === "search")[0]);
})();
const beliefIn = (state) => state.factions.find(({ id }) => id === "security").knowledge.tracks[0].belief;

test.each([
  ["state.agents", ({ agents }) => (agents[1].id = agents[0].id)],
  ["state.agents[0].kind", ({ agents }) => (agents[0].kind = "ghost")],
  ["state.agents[4].partner", ({ agents }) => (agents[4].partner = "ada")],
  ["state.agents[4].knowledge", ({ agents }) => (agents[4].knowledge = null)],
  ["state.agents[0].route", ({ agents }) => agents[0].route.forEach((point) => delete point.isStop)],
  ["state.factions[0].hunts[0]", ({ factions }) => (factions[0].hunts = ["ghosts"])],
  ["state.factions[2].knowledge.tracks[0].belief.width", (state) => (beliefIn(state).width = 1e6)],
  [
    "state.factions[2].knowledge.tracks[0].belief.still",
    (state) => (beliefIn(state).still = new Float32Array(2)),
  ],
  ["state.fittings", (state) => (state.fittings = new Uint8Array(9))],
  ["state.clock.step", ({ clock }) => (clock.step = 0)],
])("an edited world is refused for %s", (field, edit) => {
  const text = resave(hunting(), ({ state }) => void edit(state));
  expect(() => TRIALS.world.open(text)).toThrow(`earshot-world save: body.${field} is missing or not valid`);
});

test("an option that is out of its range is reset, and a seat that does not exist is given up", () => {
  const text = resave(hunting(), ({ state: { agents } }) => {
    agents[1].options.speed = 1e6;
    agents[4].memory.seats = [99];
  });
  const world = TRIALS.world.open(text);
  expect(world.restarted).toEqual([
    'A saved value of the option speed is not valid for the kind "guard", and was reset.',
    'Agents of the kind "cook" whose saved memory does not fit start afresh.',
  ]);
  expect(world.agents[1].options.speed).toBe(3);
  mixedFrame(mixedGame(1, world));
});

test("a crowd whose saved programme is not valid is refused as a new one would be", () => {
  const text = resave(
    crowdSaves()[0],
    ({ state }) => void (state.kinds[0].common.programme.places[0].capacity = 1e9),
  );
  expect(() => TRIALS.crowd.open(text)).toThrow(
    /Cannot open this earshot-crowd save: places\[0\]\.capacity must be/,
  );
});
