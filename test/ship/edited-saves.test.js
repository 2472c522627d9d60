// Players share saves, and anybody can give an edited one a new checksum. Set EARSHOT_EDITS for a longer search.
import { readFileSync } from "node:fs";
import * as earshot from "earshot";
import { parseLevel } from "earshot/levels";
import * as playtest from "earshot/playtest";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { drift, pushAt, recorded, SETUP } from "../playtest/drift.js";
import { centre } from "../support/maps.js";
import { fuzzSaves, resave } from "../support/save-fuzzer.js";
import { formatsWith, play, sampleOf, yard } from "./formats.js";

const EDITS = Number(process.env.EARSHOT_EDITS ?? 150);
const FORMATS = formatsWith(hunt);
const firstVersionOf = (name) => readFileSync(`test/fixtures/${name}-1.json`, "utf8");
const ignore = () => {};

function busyHorde() {
  const horde = play(FORMATS["earshot-horde"], FORMATS["earshot-horde"].create(), 1);
  earshot.landVehicle(horde, centre(2, 3));
  earshot.placeBeacon(horde, centre(9, 5), earshot.placeBeacon(horde, centre(5, 5), "vehicle").id);
  earshot.stepHorde(horde, 0.7);
  earshot.stepHorde(horde, 0.01, { noises: [{ position: centre(9, 2), range: 20 }] });
  return earshot.saveHorde(horde);
}

/** One save on each of some frames of a hunt, with a noise waiting. The last is after the ritual. */
function busyStalkers() {
  const { house, items, unlocked } = earshot.createDirector({ seed: 2, rooms: 5, items: 2 });
  const stalker = earshot.createStalker(house, { items: items.map(({ place }) => place), unlocked });
  const player = { room: unlocked[1], x: 3 };
  return Array.from({ length: 12 }, (_, i) => {
    if (i === 11) earshot.noteRitualDone(stalker);
    earshot.stepStalker(stalker, 0.75, { player, noises: [{ spot: player, kind: "run", time: i + 0.5 }] });
    return earshot.saveStalker(stalker);
  });
}

function busyRecording() {
  const level = parseLevel("#######\n#P.+.G#\n#######");
  earshot.setCell(level.grid, centre(2, 1), { cost: 3, light: 0.5 });
  const recorder = playtest.createRecorder({ ...drift, keyframeSeconds: () => 1 }, { ...SETUP, level });
  while (recorder.tick < 150) {
    if (recorder.tick % 50 === 7) playtest.recordTuning(recorder, { wind: 2 });
    playtest.recordTick(recorder, pushAt(recorder.tick));
  }
  return playtest.saveRecording(recorder);
}

/** `play` uses all that a game can call, with only what the restored thing shows. */
const TRIALS = {
  "earshot-grid": {
    open(text) {
      const grid = yard();
      FORMATS["earshot-grid"].step(grid);
      const before = earshot.saveGrid(grid);
      try {
        earshot.restoreGrid(grid, text, { sameLevel: true });
      } catch (error) {
        expect(earshot.saveGrid(grid)).toBe(before);
        throw error;
      }
      return grid;
    },
    play: (grid) => earshot.findPath(grid, centre(0, 0), centre(13, 6)),
  },
  "earshot-horde": {
    more: () => [busyHorde()],
    open: (text) => earshot.restoreHorde(yard(), text, { sameLevel: true }),
    play(horde) {
      horde.onTrace = ignore;
      for (let frame = 0; frame < 4; frame++) earshot.stepHorde(horde, 0.125);
      for (const { id, parent } of horde.beacons)
        earshot.pointBeacon(horde, id, parent === "vehicle" ? null : parent);
      earshot.addActors(horde, { zombie: 1 });
      earshot.tuneHorde(horde, { groans: true });
      earshot.stepHorde(horde, 0.25);
    },
  },
  "earshot-stalker": {
    more: busyStalkers,
    play(stalker) {
      stalker.onTrace = ignore;
      earshot.stepStalker(stalker, 0.2);
      const player = { room: stalker.spot.room, x: 1 };
      earshot.stepStalker(stalker, 0.3, { player, wantedItem: player, itemsPlaced: 9 });
      earshot.stepStalker(stalker, 0.2, { noises: [{ spot: player, kind: "run" }] });
      earshot.noteKill(stalker);
      earshot.stepStalker(stalker, 0.1);
      expect(stalker.chances.concat(stalker.spot.x).every(Number.isFinite)).toBe(true);
    },
  },
  "earshot-director": {
    more() {
      const director = earshot.createDirector({ seed: 3, rooms: 6, items: 2 });
      earshot.noteItemPlaced(director);
      earshot.noteDeath(director);
      const { house } = earshot.createDirector({ seed: 4, rooms: 6 });
      return [director, earshot.createDirector({ seed: 3, house, items: 2 })].map(earshot.saveDirector);
    },
    play(director) {
      earshot.noteDoorUsed(director, director.house.doors[0].id);
      earshot.noteDeath(director, ignore);
      if (director.wanted !== null) earshot.noteItemPlaced(director, ignore);
      earshot.noteDeath(director);
    },
  },
  "earshot-level-director": {
    play(director) {
      play(FORMATS["earshot-level-director"], director, 0.2);
      earshot.noteDeath(director, ignore);
      if (director.wanted !== null) earshot.noteItemPlaced(director, ignore);
      earshot.applyLocks(director);
    },
  },
  "earshot-player-model": { play: (model) => play(FORMATS["earshot-player-model"], model, 0.2) },
  // Only the game can judge its keyframes and inputs, so a recording may also be refused while it is replayed.
  "earshot-recording": {
    more: () => [busyRecording(), busyRecording(), playtest.saveRecording(recorded(20))],
    open(text) {
      const recording = playtest.readRecording(text);
      const game = recording.game === hunt.name ? hunt : drift;
      playtest.replayRecording(game, recording);
      const recorder = playtest.openRecording(game, recording);
      playtest.seekTick(recorder, playtest.lastTick(recording));
      return recorder;
    },
    play: (recorder) => playtest.forgetFuture(recorder),
    reopen: playtest.readRecording,
  },
};

test.each(Object.entries(TRIALS))(
  "an edited %s is refused, or plays on and saves again",
  (name, trial) => {
    const format = FORMATS[name];
    const open = (text) => (trial.open ? trial.open(text) : format.restore(text));
    const { reopen = open } = trial;
    const texts = [firstVersionOf(name), sampleOf(format), ...(trial.more?.() ?? [])];
    const playOn = (thing) => (trial.play(thing), reopen(format.save(thing)));
    for (const text of texts) playOn(open(text));
    const { faults, opened, refused } = fuzzSaves(texts, { open, play: playOn, runs: EDITS });
    expect(faults).toEqual([]);
    expect(Math.min(opened, refused)).toBeGreaterThan(EDITS / 40);
  },
  0,
);

test.each([
  ["earshot-grid", "body.cells[0]", (body) => (body.cells[0][1].cost = 0)],
  ["earshot-grid", "body.level.layout.solid", (body) => (body.level.layout.width = 1e9)],
  ["earshot-horde", "body.horde.clock.step", ({ horde }) => (horde.clock.step = 0)],
  ["earshot-horde", "body.horde.options.zombieRange", ({ horde }) => (horde.options.zombieRange = 1e6)],
  ["earshot-horde", "body.horde.actors.quarry", ({ horde }) => (horde.actors.quarry[0] = 9)],
  ["earshot-stalker", "body.stalker.silentTicks", ({ stalker }) => (stalker.silentTicks = 1e5)],
  ["earshot-stalker", "body.stalker.spot.room", ({ stalker }) => (stalker.spot.room = "roof")],
  ["earshot-director", "body.house.rooms[1]", ({ house }) => (house.rooms[1].doorSlots = 1e9)],
  ["earshot-director", "body.doorsMade", (body) => (body.doorsMade = 3)],
  ["earshot-player-model", "body.visits", (body) => (body.visits = 1e308)],
  ["earshot-recording", "body.reels", ({ reels }) => (reels[1].tick = 1e12)],
  ["earshot-recording", "body.level.fittings.width", ({ level }) => (level.fittings.width = 1e6)],
  [
    "earshot-recording",
    "body.reels[0].keyframe",
    ({ reels }) => (reels[0].keyframe = "[".repeat(300) + "]".repeat(300)),
  ],
])("an edited %s is refused for %s", (name, field, edit) => {
  const text = resave(sampleOf(FORMATS[name]), (body) => void edit(body));
  expect(() => FORMATS[name].restore(text)).toThrow(`${name} save: ${field} is missing or not valid`);
});

test("beacons that point round in a loop are refused", () => {
  const text = resave(busyHorde(), ({ horde: { beacons } }) => void (beacons[0].parent = beacons[1].id));
  expect(() => earshot.restoreHorde(yard(), text)).toThrow("body.horde.beacons is missing or not valid");
});

test("a clock that is owed years of ticks runs a second of them, and keeps the time", () => {
  const text = resave(busyHorde(), ({ horde }) => void (horde.clock.carry = 705_600_000 * 1e8));
  const horde = earshot.restoreHorde(yard(), text);
  expect(earshot.stepHorde(horde, 0)).toBe(9);
  expect(horde.time).toBeCloseTo(1e8 + 1.625);
});

test("a game that throws on an edited input refuses the recording, with the tick and the cause", () => {
  const text = resave(playtest.saveRecording(recorded(20)), ({ reels: [reel] }) => {
    reel.inputs = reel.inputs.replace('{"push":1}', "null");
  });
  const replay = () => playtest.replayRecording(drift, playtest.readRecording(text));
  expect(replay).toThrow(earshot.InputError);
  expect(replay).toThrow(/after tick 16, the game threw TypeError/);
});
