// One small scene for each kind of NPC, for the promises that all of them make.
import * as earshot from "earshot";
import { DEFINITION } from "../companion/orchard.js";
import { centre, gridOf, openRows } from "./maps.js";

const field = () => gridOf(openRows(20, 9));
const position = centre(4, 4);
const HOUSE = {
  start: "porch",
  rooms: [{ id: "porch" }, { id: "hall" }],
  doors: [
    {
      id: "door",
      ends: [
        { room: "porch", side: "right" },
        { room: "hall", side: "left" },
      ],
    },
  ],
};
const theft = {
  targets: [{ id: "thief", position: centre(6, 4), acts: ["stealing"] }],
  noises: [{ position: centre(1, 1), range: 9 }],
};

/** `step` gives each of them something to react to. */
export const EVERY_NPC = {
  world: {
    create: () =>
      earshot.createWorld(field(), {
        kinds: { guard: earshot.guardKind(), guest: earshot.bystanderKind() },
        agents: [
          { kind: "guard", position },
          { kind: "guest", position: centre(3, 2), facing: 0 },
        ],
      }),
    step: (world, dt) => earshot.stepWorld(world, dt, theft),
    save: earshot.saveWorld,
  },
  squad: {
    create: () => earshot.createSquad(field(), { guards: [{ position }, { position: centre(9, 1) }] }),
    step: (squad, dt) => earshot.stepSquad(squad, dt, theft),
    save: earshot.saveSquad,
  },
  crowd: {
    create: () => earshot.createCrowd(field(), { bystanders: [{ position, facing: 0 }] }),
    step: (crowd, dt) => earshot.stepCrowd(crowd, dt, theft),
    save: earshot.saveCrowd,
  },
  companion: {
    create: () => earshot.createCompanion(field(), { definition: DEFINITION, position }),
    step: (companion, dt) =>
      earshot.stepCompanion(companion, dt, {
        things: [{ id: "fig", kind: "fruit", position: centre(6, 4) }],
      }),
    save: earshot.saveCompanion,
  },
  stalker: {
    create: () => earshot.createStalker(HOUSE),
    step: (stalker, dt) =>
      earshot.stepStalker(stalker, dt, { noises: [{ spot: { room: "hall", x: 1 }, kind: "run" }] }),
    save: earshot.saveStalker,
  },
  horde: {
    create: () => earshot.createHorde(field(), { actors: { zombie: 2, survivor: 5 } }),
    step: (horde, dt) => (earshot.stepHorde(horde, dt), []),
    save: earshot.saveHorde,
  },
};

/** Calls `work`, and gives what it returned or what it threw. */
export function outcomeOf(work) {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

/** The same function, except that it throws in place of its `n`th call. */
export function failingAt(n, work = () => {}) {
  let calls = 0;
  return (...args) => {
    if (++calls === n) throw new Error("A bug in the game");
    return work(...args);
  };
}
