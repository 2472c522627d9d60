// Every stored format, with a small scene to make a sample in and to play on from one.
// The samples in test/fixtures were made in these scenes, so the level and the definition must stay as they are.
import * as earshot from "earshot";
import { parseLevel } from "earshot/levels";
import * as playtest from "earshot/playtest";

const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

export function yard({ width = 14, wallAt = 6, doorAt = 2 } = {}) {
  return earshot.createGrid({
    width,
    height: 7,
    blocked: (x, y) => x === wallAt && y !== 5,
    doors: [{ id: "gate", cells: [at(6, doorAt)] }],
    lights: [{ id: "lamp", position: at(2, 2) }],
  });
}

const HOUSE = {
  start: "porch",
  rooms: ["porch", "hall", "den", "cellar"].map((id) => ({ id })),
  doors: [
    ["porch", "hall"],
    ["hall", "den"],
    ["den", "cellar"],
  ].map(([a, b]) => ({
    id: `${a}-${b}`,
    ends: [
      { room: a, side: "right" },
      { room: b, side: "left" },
    ],
  })),
};

const DOG = earshot.defineCompanion({
  needs: { hunger: { start: 0.8, growth: 0.1 }, boredom: { start: 0.8, growth: 0.1 } },
  kinds: {
    bowl: {
      actions: { eat: { changes: { hunger: -1 }, seconds: 1 } },
      goals: { dine: { does: "eat", score: ({ needs }) => needs.hunger - 0.5 } },
    },
    ball: {
      actions: { fetch: { changes: { boredom: -1 }, seconds: 1 } },
      goals: { play: { does: "fetch", score: ({ needs }) => needs.boredom - 0.5 } },
    },
  },
});

/** Somebody steals in plain sight for two seconds in every ten, and makes a noise on the way out. */
function burglary(time) {
  const position = at(4, 3);
  if (time % 10 < 2) return { targets: [{ id: "thief", position, acts: ["stealing"] }] };
  return { noises: time % 10 < 2.1 ? [{ position: at(9, 5), range: 9 }] : [] };
}

const yardKinds = () => ({
  guard: earshot.guardKind(),
  guest: earshot.bystanderKind({ places: [{ kind: "bar", position: at(12, 5) }] }),
  camera: earshot.cameraKind(),
  dog: earshot.companionKind({ definition: DOG }),
});

const DT = 0.1;

/** `step` plays a tenth of a second. Those that are `onGrid` are restored onto a level. */
export function formatsWith(hunt) {
  return {
    "earshot-grid": {
      onGrid: true,
      create: yard,
      step(grid) {
        earshot.setDoor(grid, "gate", { open: !grid.doors[0].open });
        earshot.setLight(grid, "lamp", { on: false });
        earshot.setCell(grid, at(1, 1), { cost: earshot.getCell(grid, at(1, 1)).cost + 1 });
      },
      save: earshot.saveGrid,
      restore: (text, grid = yard()) => (earshot.restoreGrid(grid, text), grid),
    },
    "earshot-world": {
      onGrid: true,
      create: () =>
        earshot.createWorld(yard(), {
          seed: 1,
          kinds: yardKinds(),
          agents: [
            { kind: "guard", position: at(1, 3), speed: 2 },
            { kind: "guest", position: at(2, 4), facing: 0 },
            { kind: "camera", position: at(0, 2) },
            { kind: "dog", position: at(0, 5) },
          ],
        }),
      step(world) {
        const things = [{ id: "bowl", kind: "bowl", position: at(4, 1) }];
        for (const { type, door } of earshot.stepWorld(world, DT, { ...burglary(world.time), things }))
          if (door) earshot.setDoor(world.grid, door, { open: type === "open-door" });
      },
      save: earshot.saveWorld,
      restore: (text, grid = yard()) => earshot.restoreWorld(grid, text, { kinds: yardKinds() }),
    },
    "earshot-squad": {
      onGrid: true,
      create: () =>
        earshot.createSquad(yard(), {
          seed: 1,
          guards: [{ position: at(1, 3) }, { position: at(12, 1), route: [at(12, 1), at(8, 5)] }],
        }),
      step: (squad) => earshot.stepSquad(squad, DT, burglary(squad.time)),
      save: earshot.saveSquad,
      restore: (text, grid = yard(), options) => earshot.restoreSquad(grid, text, options),
    },
    "earshot-crowd": {
      onGrid: true,
      create: () =>
        earshot.createCrowd(yard(), {
          seed: 1,
          bystanders: [at(1, 3), at(9, 1), at(11, 2)].map((position) => ({ position, facing: 0 })),
          places: [
            { kind: "bar", position: at(12, 5) },
            { kind: "art", position: at(8, 0) },
          ],
        }),
      step(crowd) {
        earshot.stepCrowd(crowd, DT, burglary(crowd.time));
        if (crowd.time > 5 && crowd.bystanders.length === 3)
          earshot.addBystander(crowd, { position: at(0, 0) });
      },
      save: earshot.saveCrowd,
      restore: (text, grid = yard(), options) => earshot.restoreCrowd(grid, text, options),
    },
    "earshot-horde": {
      onGrid: true,
      create: () =>
        earshot.createHorde(yard(), { seed: 1, actors: { zombie: 1, survivor: 8 }, screams: true }),
      step: (horde) => earshot.stepHorde(horde, DT),
      save: earshot.saveHorde,
      restore: (text, grid = yard()) => earshot.restoreHorde(grid, text),
    },
    "earshot-companion": {
      onGrid: true,
      create: () => earshot.createCompanion(yard(), { definition: DOG, seed: 1, position: at(0, 3) }),
      step: (dog) =>
        earshot.stepCompanion(dog, DT, {
          things: [
            { id: "bowl", kind: "bowl", position: at(4, 1) },
            { id: "ball", kind: "ball", position: at(5, 5) },
          ],
        }),
      save: earshot.saveCompanion,
      restore: (text, grid = yard(), options) => earshot.restoreCompanion(grid, text, DOG, options),
    },
    "earshot-stalker": {
      create: () => earshot.createStalker(HOUSE, { seed: 1 }),
      step(stalker) {
        const spot = { room: "hall", x: 2 };
        earshot.stepStalker(stalker, DT, { player: spot, noises: [{ spot, kind: "run" }] });
      },
      save: earshot.saveStalker,
      restore: earshot.restoreStalker,
    },
    "earshot-pacing": {
      create: () => earshot.createPacingDirector(yard(), { seed: 1, quietSeconds: 1 }),
      step: (director) =>
        earshot.stepPacingDirector(director, DT, {
          players: [{ id: "player", position: at(2, 2) }],
          monsters: [{ id: "beast", position: director.time % 10 < 1 ? at(4, 2) : at(12, 1) }],
        }),
      save: earshot.savePacingDirector,
      restore: (text) => earshot.restorePacingDirector(yard(), text),
    },
    "earshot-director": {
      create: () => earshot.createDirector({ seed: 1 }),
      step(director) {
        const [{ id }] = director.house.doors;
        earshot.noteDoorUsed(director, id);
        if (director.doorUses[id] % 40 === 0) earshot.noteDeath(director);
      },
      save: earshot.saveDirector,
      restore: earshot.restoreDirector,
    },
    "earshot-level-director": {
      create: () =>
        earshot.createLevelDirector(yard(), {
          seed: 1,
          start: at(2, 2),
          items: [{ id: "key", position: at(11, 2) }],
        }),
      step(director) {
        earshot.notePlayerAt(director, at(director.player?.position.x > 6 ? 5 : 7, 2));
        if (director.doorUses.gate % 40 === 39) earshot.noteDeath(director);
        earshot.applyLocks(director);
      },
      save: earshot.saveDirector,
      restore: (text, grid = yard()) => earshot.restoreLevelDirector(grid, text),
    },
    "earshot-player-model": {
      create: earshot.defaultPlayerModel,
      step(model) {
        const [log, spot] = [earshot.createPlayerLog(), { room: "hall", x: 2 }];
        earshot.observePlayer(log, earshot.createRoomGraph(HOUSE), { spot, gait: "run" }, DT);
        Object.assign(model, earshot.learnPlayerModel(model, log));
      },
      save: earshot.savePlayerModel,
      restore: earshot.restorePlayerModel,
    },
    "earshot-recording": {
      create: () =>
        playtest.createRecorder(hunt, {
          seed: 1,
          settings: earshot.resolveOptions(hunt.options, { guards: 1, harmless: true }),
          level: parseLevel(Array(8).fill(".".repeat(16)).join("\n")),
        }),
      step(recorder) {
        const input = {
          move: { x: recorder.tick % 24 < 12 ? 1 : -1, y: 0 },
          gait: "run",
          use: false,
          throwAt: null,
        };
        for (let tick = 0; tick < 6; tick++) playtest.recordTick(recorder, input);
      },
      save: playtest.saveRecording,
      restore(text) {
        const recorder = playtest.openRecording(hunt, playtest.readRecording(text));
        playtest.seekTick(recorder, playtest.lastTick(recorder.recording));
        return recorder;
      },
    },
  };
}

export function play(format, thing, seconds) {
  for (let step = 0; step < Math.round(seconds / DT); step++) format.step(thing);
  return thing;
}

/** Saved in the thick of things: the guards are searching, a guest has been alarmed, the dog is on its way. */
export const sampleOf = (format) => format.save(play(format, format.create(), 3.3));
