import { InputError } from "earshot";
import { parseLevel } from "earshot/levels";
import {
  createRecorder,
  playRun,
  playtest,
  readRecording,
  recordRun,
  recordTick,
  recordTuning,
  replayRecording,
} from "earshot/playtest";
import { expect, test } from "vitest";
import { race } from "./race.js";

// The test runner fails if one of these is left unhandled.
const rejects = () => Promise.reject(new Error("boom"));
const recording = readRecording(recordRun(race).recording);

const play = (game) => playtest(game, { runs: 1 });
const replay = (game) => replayRecording(game, recording);
function record(game) {
  const recorder = createRecorder(game, { seed: 1, settings: { length: 90 } });
  if (game.tuning) recordTuning(recorder, { length: 5 });
  recordTick(recorder, { run: true });
}

const member = (uses) => (name) => [`game.${name}`, (call) => ({ [name]: call }), uses];

test.each([
  ...["create", "step", "outcome", "metrics", "save"].map(member([play, recordRun, record, replay])),
  ...["view", "states"].map(member([play, recordRun])),
  member([recordRun, record, replay])("pulse"),
  member([recordRun, record])("keyframeSeconds"),
  member([replay])("restore"),
  ["game.bots.skilled", (skilled) => ({ bots: { skilled } }), [play, recordRun]],
  ["game.bots.skilled makes", (press) => ({ bots: { skilled: () => press } }), [play, recordRun]],
  ["game.levels.yard", (yard) => ({ levels: { yard } }), [play, recordRun]],
  ["game.tuning.apply", (apply) => ({ tuning: { live: ["length"], apply } }), [record]],
])("a promise from %s is refused by name", (name, members, uses) => {
  for (const use of uses) {
    const attempt = (call) => () => use({ ...race, restore: (saved) => saved, ...members(call) });
    expect(attempt(rejects)).toThrow(InputError);
    expect(attempt(rejects)).toThrow(`${String(name)} returned a promise`);
    expect(attempt(async () => {})).toThrow(`${String(name)} is async`);
  }
});

test("a member that is itself a promise is refused", () => {
  const yard = Promise.resolve(parseLevel("###\n#.#\n###"));
  expect(() => playRun({ ...race, levels: { yard } })).toThrow("game.levels.yard is a promise");
  expect(() => playRun({ ...race, options: rejects() })).toThrow("game.options is a promise");
});

test("a game that is an instance of a class keeps its methods and its this", () => {
  class Race {
    #rules = race;
    get name() {
      return this.#rules.name;
    }
    step(world, input) {
      this.#rules.step(world, input);
    }
  }
  const rest = Object.fromEntries(Object.entries(race).filter(([key]) => !(key in Race.prototype)));
  expect(recordRun(Object.assign(new Race(), rest))).toEqual(recordRun(race));
});
