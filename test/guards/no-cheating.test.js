import {
  action,
  canSee,
  chase,
  createRandom,
  distance,
  guard,
  patrol,
  randomFloat,
  randomIndex,
  selector,
  walkTo,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { snapshot } from "../support/squads.js";
import { OPEN_FLOOR, storyFrame, storyGrid, storyInput, storySquad, swingsDoor } from "../support/stories.js";

/** Rewrites everything in a frame's input that, by geometry alone, no guard could sense. */
function withOtherSecrets(input, squad, random) {
  const guards = stateOf(squad).agents;
  const pick = (list) => list[randomIndex(random, list.length)];
  // A guard who is about to be moved, by the game or out of a closed door, may see anything.
  if (
    input.guards.length > 0 ||
    guards.some(({ position }) => squad.grid.doors.some(({ cells }) => distance(cells[0], position) < 0.8))
  )
    return input;
  const isUnseen = (point) => guards.every(({ position }) => !canSee(squad.grid, position, point));
  const unseen = OPEN_FLOOR.filter(isUnseen);
  const hideouts = squad.grid.hidingPlaces.filter(({ position }) => isUnseen(position)).map(({ id }) => id);
  const isShutAway = ({ id, hidingPlace }) =>
    guards.every(({ sees, lookingInto }) => !sees.includes(id) && lookingInto !== hidingPlace);

  const targets = input.targets.flatMap((target) => {
    if (!(target.hidingPlace ? isShutAway(target) : isUnseen(target.position))) return [target];
    const elsewhere = {
      id: target.id,
      position: pick(unseen),
      visibility: randomFloat(random),
      acts: ["running"],
      hidingPlace: pick([null, ...hideouts]),
    };
    return randomFloat(random) < 0.2 ? [] : [elsewhere];
  });
  const whisper = pick(unseen);
  const ends = squad.grid.links.flatMap(({ from, to }) => [from, to]);
  const range =
    0.9 *
    Math.min(
      ...[...ends, ...guards.map(({ position }) => position)].map((point) => distance(point, whisper)),
    );
  return {
    ...input,
    targets: [{ id: "ghost", position: pick(unseen) }, ...targets.toReversed()],
    noises: [
      { position: whisper, range, kind: "gunshot" },
      { position: whisper, range, kind: "clock" },
      ...input.noises.map((noise) => (noise.source === "thief" ? { ...noise, source: "spy" } : noise)),
    ],
    objects: [...input.objects, { id: "glove", position: pick(unseen) }],
  };
}

/** The first frame at which two runs that differ only in secrets part, or -1. */
function partsAt(seed, treeFor, states = new Set()) {
  const random = createRandom(seed, "secrets");
  const worlds = [{}, {}];
  for (const world of worlds)
    world.squad = storySquad(storyGrid(), seed, treeFor && { tree: treeFor(world) });
  for (let frame = 0; frame < 600; frame++) {
    worlds[0].input = storyInput(seed, frame);
    // A door that is about to open may show anything.
    worlds[1].input = swingsDoor(frame)
      ? worlds[0].input
      : withOtherSecrets(worlds[0].input, worlds[1].squad, random);
    const [a, b] = worlds.map(({ squad, input }) =>
      JSON.stringify([storyFrame(squad, seed, frame, input), snapshot(squad)]),
    );
    if (a !== b) return frame;
    for (const { state } of worlds[0].squad.guards) states.add(state);
  }
  expect(stateOf(worlds[1].squad)).toEqual(stateOf(worlds[0].squad));
  return -1;
}

test("what no guard senses never changes what any guard does", () => {
  fc.assert(
    fc.property(fc.nat(1000), (seed) => {
      expect(partsAt(seed)).toBe(-1);
    }),
    { numRuns: 6 },
  );
});

test.each([
  ["shared", [4, 5, 12]],
  ["private", [6, 7, 14]],
])("nor does it change fear, fighting or the choice of a position, with %s beliefs", (_, seeds) => {
  const states = new Set();
  for (const seed of seeds) expect(partsAt(seed, undefined, states)).toBe(-1);
  expect([...states]).toEqual(
    expect.arrayContaining(["afraid", "shoot", "charge", "fetch help", "take cover", "ambush", "flee"]),
  );
});

test("a guard who searches where the target really is fails that test", () => {
  const cheat = (world) => {
    const peek = action("peek", (context) => walkTo(context, world.input.targets[0].position));
    return selector(
      chase(),
      guard("hunting", ({ knowledge }) => knowledge.tracks.length > 0, peek),
      patrol(),
    );
  };
  for (const seed of [1, 2, 3, 4]) expect(partsAt(seed, cheat)).toBeGreaterThan(-1);
});

test("a guard with a private belief is unmoved by what a distant colleague senses", () => {
  const play = (targets) => {
    const guards = [{ position: { x: 2.5, y: 6.5 } }, { position: { x: 24.5, y: 1.5 }, speed: 0 }];
    const squad = storySquad(storyGrid(), 2, { guards, sharedBelief: false });
    for (let frame = 0; frame < 99; frame++) storyFrame(squad, 2, frame, { targets });
    return snapshot(squad);
  };
  const [quiet, busy] = [play([]), play([{ id: "thief", position: { x: 28.5, y: 1.5 } }])];
  expect(busy[1].state).toBe("chase");
  expect(busy[0]).toEqual(quiet[0]);
});
