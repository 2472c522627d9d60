// The monster depends on nothing but its percepts and its hints, and goes on from a save as if there had been none.
import {
  action,
  canSee,
  centreOf,
  createRandom,
  distance,
  largestArea,
  monsterKind,
  randomIndex,
  restoreWorld,
  saveWorld,
  selector,
  walkTo,
  zoneAt,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { haunted, lair, play, prey } from "./lair.js";

const FLOOR = largestArea(lair()).map((cell) => centreOf(lair(), cell));
const hint = (type, position, seconds = 20) => ({ agent: "monster-1", type, position, radius: 6, seconds });

/** Prey is seen and heard, and then come a hint to visit and an order to withdraw, if `hasHints`. */
function story(tick, hasHints) {
  const hints = { 500: [hint("visit", centre(17, 17))], 750: [hint("withdraw", centre(17, 17), 4)] };
  return {
    targets: tick < 40 ? prey(centre(9, 5)).targets : [],
    noises: tick === 100 ? [{ position: centre(5, 17), range: 25 }] : [],
    hints: (hasHints && hints[tick]) || [],
  };
}

/** In the second world, somebody jumps about wherever the monster cannot sense them. */
function partsAt(seed, hasHints, treeFor = () => undefined) {
  const random = createRandom(seed, "secrets");
  const truth = { position: null };
  const [plain, secret] = [{}, truth].map((known) =>
    haunted({ radius: 0.9, passes: ["vents"], tree: treeFor(known) }, {}, lair(), seed),
  );
  for (let tick = 0; tick < 950; tick++) {
    const eye = stateOf(plain).agents[0].position;
    const place = FLOOR[randomIndex(random, FLOOR.length)];
    truth.position = distance(eye, place) > 4 && !canSee(secret.grid, eye, place) ? place : null;
    const input = story(tick, hasHints);
    const ghosts = truth.position ? [{ id: "ghost", position: place }] : [];
    play(plain, 1 / 30, () => input);
    play(secret, 1 / 30, () => ({ ...input, targets: [...input.targets, ...ghosts] }));
    const [a, b] = [plain, secret].map((world) => stateOf(world).agents[0]);
    if (
      JSON.stringify([a.position, a.facing, a.memory, a.random]) !==
      JSON.stringify([b.position, b.facing, b.memory, b.random])
    )
      return tick;
  }
  return -1;
}

test("what it cannot sense changes nothing, with hints or without", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, hasHints) => {
      expect(partsAt(seed, hasHints)).toBe(-1);
    }),
    { numRuns: 4 },
  );
});

test("a monster that peeks is found out", () => {
  const peek = (truth) => (usual) =>
    selector(
      action("peek", (context) => (truth.position ? walkTo(context, truth.position) : "failure")),
      usual,
    );
  expect(partsAt(1, false, peek)).toBeGreaterThanOrEqual(0);
});

test("a hint sends it to an area, an order sends it away, and the trace tells of both", () => {
  const world = haunted({ lurkSeconds: 0 });
  const said = [];
  world.onTrace = ({ part, says }) => part === "hint" && said.push(says);
  const isThere = ({ position }) => zoneAt(world.grid, position) === "study";
  play(world, 9, (tick) => ({ hints: tick === 0 ? [hint("visit", centre(17, 17))] : [] }), isThere);
  expect(isThere(world.agents[0])).toBe(true);
  play(world, 8, (tick) => ({ hints: tick === 0 ? [hint("withdraw", centre(17, 17))] : [] }));
  expect([isThere(world.agents[0]), world.agents[0].state]).toEqual([false, "wandering"]);
  expect(said).toEqual([
    "was told by the director to look round an area in the study",
    "was told by the director to keep away from an area in the study",
  ]);
});

test("it goes on bit for bit from a save at any moment, in every state", () => {
  const settings = { radius: 0.9, passes: ["vents"] };
  const world = haunted(settings, { hunger: 0.5 });
  const states = new Set();
  for (let from = 0; from < 950; from += 25) {
    const restored = restoreWorld(lair(), saveWorld(world), { kinds: { monster: monsterKind(settings) } });
    expect(restored.restarted).toEqual([]);
    for (const each of [world, restored])
      play(each, 25 / 30, (tick) => (states.add(each.agents[0].state), story(from + tick, true)));
    expect(saveWorld(restored)).toBe(saveWorld(world));
  }
  expect(states.size).toBe(5);
});
