import {
  ACOUSTICS_OPTIONS,
  beliefAround,
  beliefAt,
  blendBeliefs,
  cellAt,
  createGrid,
  createOccupancyModel,
  createSquad,
  observeEmpty,
  observeSilence,
  observeSound,
  observeVacant,
  predict,
  resolveOptions,
  restoreSquad,
  saveSquad,
  stepSquad,
} from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { run, TICK } from "../support/squads.js";

const SEEN = centre(20, 20);
const hall = () =>
  createGrid({
    width: 200,
    height: 40,
    blocked: () => false,
    hidingPlaces: [{ id: "locker", position: centre(21, 20) }],
  });
const beliefsOf = (squad) => stateOf(squad).agents.map(({ knowledge }) => knowledge.tracks[0].belief);

/** Guards who cannot walk, and who are all told of a sighting. */
function told(places) {
  const guards = places.map((position) => ({ position }));
  const squad = createSquad(hall(), { sharedBelief: false, speed: 0, guards });
  stepSquad(squad, TICK, { reports: [{ target: "thief", position: SEEN }] });
  return squad;
}
const farOff = (count) => Array.from({ length: count }, (_, i) => centre(190, 2 + i));

test.each([
  ["predict", (model, map) => predict(model, map, 1)],
  ["blendBeliefs", (model, map) => blendBeliefs(model, map, beliefAt(model, centre(22, 20)), 0.5)],
  [
    "observeEmpty",
    (model, map) =>
      observeEmpty(model, map, [
        { view: { cells: [cellAt(model.grid, SEEN)], clarity: [1] }, thoroughness: 1 },
      ]),
  ],
  [
    "observeSilence",
    (model, map) => observeSilence(model, map, [SEEN], resolveOptions(ACOUSTICS_OPTIONS, {}), 1),
  ],
  [
    "observeSound",
    (model, map) => observeSound(model, map, { cells: [cellAt(model.grid, SEEN)], likelihoods: [1] }, 0),
  ],
  ["observeVacant", (model, map) => observeVacant(model, map, "locker")],
])("%s changes one of two maps that share storage as it would a map of its own", (_, change) => {
  const model = createOccupancyModel(hall());
  const [original, copy] = [beliefAround(model, SEEN, 8), beliefAt(model, centre(100, 5))];
  blendBeliefs(model, copy, original, 1);
  expect(copy.still).toBe(original.still);
  const [before, alone] = [structuredClone(original), structuredClone(original)];
  change(model, copy);
  change(model, alone);
  expect(copy).toEqual(alone);
  expect(copy).not.toEqual(before);
  expect(original).toEqual(before);
});

test("private beliefs share their storage until one guard learns more", () => {
  const squad = told([centre(24, 20), ...farOff(12)]);
  run(squad, 3);
  const [near, ...far] = beliefsOf(squad);
  // They step their beliefs on different ticks, so some are one step ahead.
  expect(new Set(far.map(({ still }) => still)).size).toBeLessThanOrEqual(2);
  expect(far.map(({ still }) => still)).not.toContain(near.still);
});

test("a guard believes the same whether or not others share its storage", () => {
  const [alone, among] = [told(farOff(1)), told([...farOff(1), centre(24, 20), centre(150, 20)])];
  for (const squad of [alone, among]) run(squad, 4);
  expect(beliefsOf(among)[0]).toEqual(beliefsOf(alone)[0]);
});

test("equal beliefs are saved once, and play on alike after a restore", () => {
  const [few, many] = [told(farOff(3)), told(farOff(12))];
  for (const squad of [few, many]) run(squad, 5);
  expect(saveSquad(many).length).toBeLessThan(2 * saveSquad(few).length);
  const restored = restoreSquad(hall(), saveSquad(many));
  for (const squad of [many, restored]) run(squad, 1);
  expect(saveSquad(restored)).toBe(saveSquad(many));
});
