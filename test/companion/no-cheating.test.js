import { canSee, createRandom, defineCompanion, distance, randomFloat, saveCompanion } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { BLUEPRINT, DEFINITION, frame, orchard, strewn, thing } from "./orchard.js";

const SIGHT_RANGE = 6;

/** Moves, changes, drops and adds whatever, by geometry alone, the companion cannot see. */
function withOtherSecrets({ grid, companion, things }, random) {
  const eye = stateOf(companion).agents[0].position;
  const isUnseen = ({ position }) => distance(eye, position) > SIGHT_RANGE || !canSee(grid, eye, position);
  const elsewhere = (id) => {
    const moved = thing(id, 22 * randomFloat(random), 6 * randomFloat(random), {
      ripe: randomFloat(random) < 0.5,
    });
    return isUnseen(moved) ? [moved] : [];
  };
  const shuffled = things.flatMap((real) => (isUnseen(real) ? elsewhere(real.id) : real)).toReversed();
  return [...elsewhere("wolf"), ...shuffled, ...elsewhere("fruit of rumour")];
}

/** The first frame at which two runs that differ only in secrets part, or -1. */
function partsAt(seed, definitionFor = () => DEFINITION) {
  const random = createRandom(seed, "secrets");
  const truths = [{}, {}];
  const worlds = truths.map((truth) =>
    orchard(strewn(seed), { seed, sightRange: SIGHT_RANGE, definition: definitionFor(truth) }),
  );
  for (let i = 0; i < 900; i++) {
    truths[0].things = worlds[0].things;
    truths[1].things = withOtherSecrets(worlds[1], random);
    const [a, b] = worlds.map((world, w) =>
      JSON.stringify([frame(world, 1 / 30, truths[w].things), world.companion.position]),
    );
    if (a !== b) return i;
  }
  expect(saveCompanion(worlds[1].companion)).toBe(saveCompanion(worlds[0].companion));
  return -1;
}

test("what it does not sense never changes what it does", () => {
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(partsAt(seed)).toBe(-1);
    }),
    { numRuns: 5 },
  );
});

test("a companion that fears a wolf it has not seen fails that test", () => {
  const cheat = (truth) => {
    const score = () => Number(truth.things.some(({ kind }) => kind === "wolf"));
    return defineCompanion({
      ...BLUEPRINT,
      goals: { ...BLUEPRINT.goals, survive: { does: "cower", rank: 10, score } },
    });
  };
  for (const seed of [1, 2, 3]) expect(partsAt(seed, cheat)).toBeGreaterThan(-1);
});

test("what it remembers does not follow the game's objects when they are changed in place", () => {
  const fruit = thing("fruit 1", 5, 1, { ripe: true });
  const world = orchard([fruit]);
  frame(world, 0.1);
  fruit.position.x = 20;
  fruit.facts.ripe = false;
  expect(world.companion.known).toMatchObject([{ position: { x: 5.5 }, facts: { ripe: true } }]);
});
