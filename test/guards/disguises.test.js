import { createSquad } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, typesOf } from "../support/squads.js";

const suspicion = ({ tags, acts }, guard) => {
  if (acts.includes("stealing")) return 3;
  if (!tags.includes("uniform") || guard.isHunting) return 1;
  return guard.data.isCaptain ? 0.25 : 0;
};
const squadOf = (isCaptain) =>
  createSquad(gridOf(openRows(30, 9)), {
    suspicion,
    speed: 0,
    guards: [{ position: centre(0, 4), data: { isCaptain } }],
  });
const PLACE = centre(6, 4);
const secondsToSpot = (isCaptain, looks) =>
  run(squadOf(isCaptain), 20, player(PLACE, looks), { until: has("spotted") }).at(-1)?.time;

test("a guard sees somebody in uniform, and thinks nothing of it", () => {
  const squad = squadOf(false);
  expect(run(squad, 10, player(PLACE, { tags: ["uniform"] }))).toEqual([]);
  expect(squad.guards[0]).toMatchObject({ sees: ["player"], awareness: 0, state: "patrol" });
});

test("awareness rises in proportion to how suspicious the target looks to that guard", () => {
  const plain = secondsToSpot(false, {});
  expect(secondsToSpot(true, { tags: ["uniform"] }) / plain).toBeCloseTo(4, 0);
  expect(plain / secondsToSpot(false, { tags: ["uniform"], acts: ["stealing"] })).toBeCloseTo(3, 0);
  expect(secondsToSpot(false, { visibility: 0.6 })).toBeGreaterThan(2 * plain);
});

test("a uniform is no help once the guard is hunting its wearer", () => {
  const squad = squadOf(false);
  run(squad, 2, player(PLACE, { tags: ["uniform"], acts: ["stealing"] }));
  run(squad, 3);
  expect(typesOf(run(squad, 2, player(PLACE, { tags: ["uniform"] })))).toContain("spotted");
});

test("a suspicion that is no number is refused", () => {
  const squad = createSquad(gridOf(openRows(9, 9)), {
    suspicion: () => undefined,
    guards: [{ position: centre(0, 4) }],
  });
  expect(() => run(squad, 1, player(PLACE))).toThrow(/suspicion\(\) returns must be/);
});
