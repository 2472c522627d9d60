import { moveBody } from "earshot";
import { loadMeshLevel, parseBakedLevel, saveBakedLevel } from "earshot/mesh";
import {
  openRecording,
  packLevel,
  playRun,
  readRecording,
  recordRun,
  replayRecording,
  seekTick,
  unpackLevel,
} from "earshot/playtest";
import { expect, test } from "vitest";
import { objOf, stairs, terrace } from "../mesh/faulty-buildings.js";

const level = await loadMeshLevel(Buffer.from(objOf(terrace(12, stairs(7)))), { file: "terrace.obj" });

/** The player walks up the stairs. */
const climb = {
  name: "climb",
  options: {},
  levels: {},
  create: ({ level }) => ({ grid: level.grid, at: level.toCells({ x: 8, y: 0, z: 4 }) }),
  step: (world, move) => void (world.at = moveBody(world.grid, world.at, move)),
  view: ({ at }) => at,
  outcome: ({ at }) => (at.x > 15 ? "won" : null),
  metrics: ({ at }) => ({ height: at.z }),
  save: ({ at }) => at,
  restore: (at, { level }) => ({ grid: level.grid, at }),
  keyframeSeconds: () => 1,
  bots: { skilled: () => () => ({ x: 0.05, y: 0 }) },
};

test("a 3D level survives packing, if its opener is passed", () => {
  const data = structuredClone(packLevel(level));
  const again = unpackLevel(data, parseBakedLevel);
  expect(Buffer.from(saveBakedLevel(again)).equals(saveBakedLevel(level))).toBe(true);
  expect(() => unpackLevel(data)).toThrow(
    /"terrace" is 3D.*earshot\/mesh.*unpackLevel\(data, parseBakedLevel\)/,
  );
});

test("its recording replays, keeps heights, and says what to pass", () => {
  const recording = readRecording(recordRun(climb, { level }).recording);
  expect(replayRecording(climb, recording, parseBakedLevel).differsAt).toBe(null);
  const recorder = openRecording(climb, recording, undefined, parseBakedLevel);
  seekTick(recorder, 1e6);
  seekTick(recorder, 120);
  expect(recorder.world.at.z).toBeCloseTo(2.1);
  expect(() => replayRecording(climb, recording)).toThrow(
    "replayRecording(game, recording, parseBakedLevel)",
  );
  expect(() => openRecording(climb, recording)).toThrow(
    "openRecording(game, recording, undefined, parseBakedLevel)",
  );
});

test("a game that is flat only refuses it", () => {
  expect(() => playRun({ ...climb, isFlatOnly: true }, { level })).toThrow("cannot be played on a 3D level");
});
