import { readFileSync } from "node:fs";
import { hashData, InputError, resolveOptions } from "earshot";
import { loadLevel } from "earshot/levels";
import {
  createRecorder,
  firstTick,
  lastTick,
  openRecording,
  packLevel,
  readRecording,
  recordTick,
  recordTuning,
  replayRecording,
  saveRecording,
  seekTick,
  unpackLevel,
} from "earshot/playtest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toJson } from "../../src/core/plain-data.ts";
import { inputJson } from "../../src/playtest/recording/input-json.ts";
import { games } from "../../games/registry.js";
import { publicData } from "../support/public-data.js";
import { drift, pushAt, recorded, SETUP, SPOILT, unbroken } from "./drift.js";

const reread = (recorder) => readRecording(saveRecording(recorder));
const changedAt = (tick, change) => ({
  ...drift,
  step(world, input) {
    drift.step(world, input);
    if (world.tick === tick) change(world);
  },
});

test("after any playing, tuning and seeking, the world is that of an unbroken run, and the file replays", () => {
  const move = fc.oneof(
    fc.record({ play: fc.integer({ min: 1, max: 900 }), push: fc.constantFrom(0, -0, 1, 2.5) }),
    fc.record({ seek: fc.oneof(fc.integer({ min: -9, max: 2500 }), fc.constantFrom(599, 600, 601, 1200)) }),
    fc.record({ wind: fc.integer({ min: 0, max: 9 }) }),
  );
  const agrees = (moves) => {
    const recorder = createRecorder(drift, SETUP);
    const script = [];
    let [now, pending] = [0, {}];
    for (const { play, push, seek, wind } of moves) {
      if (wind !== undefined) recordTuning(recorder, (pending = { wind }));
      if (seek !== undefined) seekTick(recorder, seek);
      if (seek !== undefined) now = Math.max(0, Math.min(seek, script.length));
      if (play) script.length = now;
      for (let i = 0; i < play; i++, pending = {}) {
        recordTick(recorder, { push });
        now = script.push({ push, changes: pending });
      }
      const world = drift.create(SETUP);
      for (const line of script.slice(0, now)) drift.step(Object.assign(world, line.changes), line);
      expect(recorder.world).toEqual(world);
    }
    expect(replayRecording(drift, reread(recorder))).toEqual({ differsAt: null, from: 0, to: script.length });
    expect([recorder.tick, recorder.differsAt]).toEqual([now, null]);
  };
  fc.assert(fc.property(fc.array(move, { maxLength: 10 }), agrees), { numRuns: 60 });
});

test("an input that the caller changes in place is recorded as it was on each tick", () => {
  const [recorder, input] = [createRecorder(drift, SETUP), {}];
  while (recorder.tick < 50) recordTick(recorder, Object.assign(input, pushAt(recorder.tick)));
  seekTick(recorder, 49);
  expect(recorder.world).toEqual(unbroken(49));
});

test("any plain data comes back as the input that it was, held or not", () => {
  const echo = { ...drift, step: (world, input) => (world.last = input) };
  const inputs = [
    null,
    null,
    0,
    -0,
    -0,
    undefined,
    undefined,
    { $: "undefined" },
    "a\nb",
    [NaN],
    [NaN],
    [NaN],
    "",
  ];
  const recorder = createRecorder(echo, SETUP);
  for (const input of inputs) recordTick(recorder, input);
  const again = openRecording(echo, reread(recorder));
  const played = inputs.map((_, i) => (seekTick(again, i + 1), again.world.last));
  expect([played, again.differsAt]).toEqual([inputs, null]);
});

test("a game may space its keyframes as it likes, and a recording does not depend on how it does now", () => {
  const recording = reread(recorded(400, { ...drift, keyframeSeconds: () => 3 }));
  expect(recording.reels.map(({ tick }) => tick)).toEqual([0, 180, 360, 400]);
  expect(replayRecording(drift, recording).differsAt).toBeNull();
  expect(() => recorded(1, { ...drift, keyframeSeconds: () => NaN })).toThrow(/keyframeSeconds/);
});

test("an input is kept as the general codec would keep it, and a repeat shares the last", () => {
  const leaf = fc.constantFrom(0, -0, NaN, null, undefined, "undefined", new Uint8Array(1));
  const input = fc.anything({ key: fc.constantFrom("a", "b", "$"), values: [leaf], maxDepth: 2, maxKeys: 2 });
  const agrees = (a, b) => {
    const last = toJson(a);
    expect(inputJson(structuredClone(a), last)).toBe(last);
    expect(inputJson(b, last)).toEqual(toJson(b));
  };
  fc.assert(fc.property(input, input, agrees), { numRuns: 1000 });
});

test("ticks that are recorded after the outcome replay too", () => {
  const game = { ...drift, outcome: ({ tick }) => (tick > 10 ? "won" : null) };
  expect(replayRecording(game, reread(recorded(20, game))).differsAt).toBeNull();
});

test("a spent budget loses the oldest seconds, and the rest still seeks and replays", () => {
  const heavy = { ...drift, create: (setup) => ({ ...drift.create(setup), cargo: "x".repeat(30_000) }) };
  const recorder = recorded(12_000, heavy, 250_000);
  const from = firstTick(recorder.recording);
  expect(from).toBeGreaterThan(0);
  expect(from).toBeLessThan(12_000 - 1200);
  expect(saveRecording(recorder).length).toBeLessThan(250_000);
  expect(replayRecording(heavy, reread(recorder))).toEqual({ differsAt: null, from, to: 12_000 });
  seekTick(recorder, 0);
  expect(recorder.world).toMatchObject(unbroken(from));
});

test.each([
  ["that the pulse covers", 777, changedAt(777, (world) => (world.x += 1e-9))],
  ["of outcome", 100, { ...drift, outcome: ({ tick }) => (tick >= 100 ? "lost" : null) }],
  ["that only a keyframe covers", 1200, changedAt(777, (world) => (world.flag = true))],
  ["in the last seconds", 1300, changedAt(1250, (world) => (world.flag = true))],
  ["in how the game starts", 0, { ...drift, create: (setup) => ({ ...drift.create(setup), x: 1 }) }],
])("a change %s is reported at tick %i, and the keyframes still open", (_, tick, changed) => {
  const recording = reread(recorded(1300));
  expect(replayRecording(changed, recording).differsAt).toBe(tick);
  const recorder = openRecording(changed, recording);
  for (const keyframe of [600, 1200, 1300, 0]) {
    seekTick(recorder, keyframe);
    expect(recorder.world).toEqual(unbroken(keyframe));
  }
});

test.each(SPOILT)("a file that is %s is refused with the cause", (_, spoil, cause) => {
  const read = () => readRecording(spoil(saveRecording(recorded(5))));
  expect(read).toThrow(InputError);
  expect(read).toThrow(cause);
});

test("a file that an editor has indented and given a byte-order mark reads the same", () => {
  const text = saveRecording(recorded(5));
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(readRecording(resaved)).toEqual(readRecording(text));
});

test.each([
  [(recorder) => recordTuning(recorder, { start: 1 }), /can change during a run.*"start"/],
  [(recorder) => recordTuning(recorder, { wind: 10 }), /wind/],
  [(recorder) => recordTick(recorder, { push: () => 1 }), /input\.push/],
  [(recorder) => seekTick(recorder, NaN), /tick/],
  [
    ({ recording }) => openRecording({ ...drift, name: "other" }, recording),
    /of "drift", and not of "other"/,
  ],
])("bad input is refused and changes nothing (%#)", (act, reason) => {
  const recorder = recorded(20);
  seekTick(recorder, 10);
  expect(() => act(recorder)).toThrow(reason);
  expect([lastTick(recorder.recording), recorder.pending, recorder.world]).toEqual([20, null, unbroken(10)]);
});

test.each(games)(
  "in $name, live options and those of NPCs can be tuned, saved and played on from",
  (game) => {
    const other = ({ default: usual, min }) => (typeof usual === "boolean" ? !usual : (usual + min) / 2);
    const changes = Object.fromEntries(
      (game.tuning?.live ?? []).map((name) => [name, other(game.options[name])]),
    );
    const setup = {
      seed: 2,
      settings: resolveOptions(game.options),
      level: Object.values(game.levels ?? {})[0]?.(),
    };
    const [recorder, bot] = [createRecorder(game, setup), game.bots.skilled(2)];
    const play = (player, ticks) =>
      Array.from({ length: ticks }, () => {
        const input = bot(game.view(player.world));
        recordTick(player, input);
        return input;
      });
    play(recorder, 20);
    const { options, ownOptionsOf, tune } = game.npcTuning(recorder.world);
    const agent = game.npcs(recorder.world)[0].agents?.[0].id;
    const ofNpcs = Object.fromEntries(
      Object.entries(tune({}))
        .filter(([name]) => /\.(speed|sightRange|groans)$/.test(name))
        .map(([name, value]) => [name, other({ ...options[name], default: value })]),
    );
    if (agent) ofNpcs[`${ownOptionsOf(agent).find((name) => name.endsWith(".sightRange"))}@${agent}`] = 2;
    recordTuning(recorder, { ...changes, ...ofNpcs });
    play(recorder, 20);
    const recording = reread(recorder);
    expect(replayRecording(game, recording).differsAt).toBeNull();

    const restored = openRecording(game, { ...recording, reels: recording.reels.slice(-1) });
    expect(restored.settings).toMatchObject(changes);
    expect(game.npcTuning(restored.world).tune({})).toMatchObject(ofNpcs);
    for (const input of play(recorder, 90)) recordTick(restored, input);
    expect(hashData(game.save(restored.world))).toBe(hashData(game.save(recorder.world)));
  },
);

function expectToSurvivePacking(level) {
  const again = unpackLevel(structuredClone(packLevel(level)));
  const factsOf = ({ name, markers, grid }) => {
    const { width, flags, extraCost, shade, doors, lights, links, hidingPlaces } = grid;
    return hashData({ name, markers, width, flags, extraCost, shade, doors, lights, links, hidingPlaces });
  };
  expect(factsOf(again), level.name).toBe(factsOf(level));
  const point = { x: 3.25, y: 7.5 };
  expect(again.toPixels(point), level.name).toEqual(level.toPixels(point));
  expect(again.toCells(level.toPixels(point)), level.name).toEqual({
    x: expect.closeTo(3.25),
    y: expect.closeTo(7.5),
  });
}

test("the games' levels survive packing", () => {
  for (const { levels = {} } of games)
    for (const make of Object.values(levels)) expectToSurvivePacking(make());
});

test("the public maps survive packing", async (context) => {
  const { movingai, tiled } = JSON.parse(readFileSync(publicData(context, "expected.json"), "utf8"));
  for (const name of Object.keys(movingai).slice(0, 3))
    expectToSurvivePacking(await loadLevel(publicData(context, name)));
  for (const [name, { orientation, tileLayers }] of Object.entries(tiled))
    if (orientation === "orthogonal" && tileLayers.length > 0)
      expectToSurvivePacking(await loadLevel(publicData(context, name), { walls: tileLayers[0].name }));
});

test("a run that is recorded without its settings has their defaults, as its replay does", () => {
  const recorder = createRecorder(drift, { ...SETUP, settings: {} });
  while (recorder.tick < 30) recordTick(recorder, pushAt(recorder.tick));
  expect(recorder.settings).toEqual(resolveOptions(drift.options));
  expect(replayRecording(drift, reread(recorder)).differsAt).toBeNull();
});
