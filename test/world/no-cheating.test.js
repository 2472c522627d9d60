// Two worlds are run side by side. In one of them, all that the watched agents cannot sense is changed on every frame.
import {
  action,
  addAgent,
  bystanderKind,
  cameraKind,
  canSee,
  companionKind,
  createRandom,
  createWorld,
  distance,
  fetchHelp,
  findPath,
  guardKind,
  lightAt,
  randomFloat,
  randomIndex,
  removeAgent,
  resumeAgent,
  selector,
  setDoor,
  setLight,
  stepWorld,
  suspendAgent,
  tuneAgent,
  walkTo,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre } from "../support/maps.js";
import { TICK } from "../support/squads.js";
import { beastKind, FACTIONS, rooms } from "./estate.js";

const SIGHT = { sightRange: 7 };
/** No sight, lamp and sound in these worlds reach further together. */
const OUT_OF_REACH = 18;
const [ACROSS, DOWN] = [9, 2];
const ROOMS = Array.from({ length: ACROSS * DOWN }, (_, i) =>
  centre(10 * (i % ACROSS) + 5, 10 * Math.floor(i / ACROSS) + 5),
);

function estate(seed, { guards, sharedBelief, treeFor, torch = 0 }) {
  const grid = rooms(ACROSS, DOWN, {
    door: { shouldBe: "closed" },
    light: () => 0.4,
    lights: ROOMS.map((position, i) => ({ id: `lamp ${i}`, position, radius: 4, shouldBe: "on" })),
    hidingPlaces: ROOMS.map(({ x, y }, i) => ({ id: `locker ${i}`, position: { x: x + 4, y: y - 4 } })),
  });
  const places = [centre(2, 2), centre(18, 18), centre(42, 2)].map((position) => ({ kind: "bar", position }));
  const tree = treeFor?.(grid) ?? ((usual) => (sharedBelief ? usual : selector(fetchHelp(), usual)));
  const some = (count, kind, faction, y) =>
    Array.from({ length: count }, (_, i) => ({
      kind,
      faction,
      position: centre(1 + (i % 9), y + Math.floor(i / 9)),
    }));
  return createWorld(grid, {
    seed,
    kinds: {
      guard: guardKind({ ...SIGHT, callRange: 10, torch, tree }),
      cook: bystanderKind({ ...SIGHT, places, lingerSeconds: 1 }),
      camera: cameraKind(SIGHT),
      pet: companionKind(SIGHT),
      beast: beastKind({ ...SIGHT, speed: 2 }),
    },
    factions: { ...FACTIONS, security: { ...FACTIONS.security, sharedBelief } },
    agents: [
      ...some(guards, "guard", "security", 1),
      ...some(4, "cook", "staff", 13),
      { kind: "camera", faction: "security", position: centre(11, 1), facing: 0.7 },
      { kind: "pet", faction: "player", position: centre(18, 8) },
      { kind: "beast", faction: "monster", position: centre(15, 15), route: [centre(15, 15), centre(5, 15)] },
    ],
  });
}

/** A thief is seen for a while, a shot is fired, and then a report draws the guards east. */
function inputOf(frame) {
  const position = { x: 13.5 + frame / 40, y: 3.5 };
  return {
    targets: frame < 150 ? [{ id: "thief", position, acts: ["stealing"] }] : [],
    noises: frame === 100 ? [{ position, kind: "gunshot", range: 17 }] : [],
    reports: frame === 200 ? [{ position: centre(52, 15), target: "thief" }] : [],
  };
}

/** Makes the second world's doors, locks and lamps those of the first where they could be sensed, and random elsewhere, even in where a lamp is. */
function scrambleFittings({ grid }, other, isFar, random) {
  const toss = () => randomFloat(random) < 0.5;
  for (const { id, cells, open, locked } of grid.doors)
    setDoor(other.grid, id, isFar(cells[0]) ? { open: toss(), locked: toss() } : { open, locked });
  const farRooms = ROOMS.filter(isFar);
  const elsewhere = () => farRooms[randomIndex(random, farRooms.length)];
  for (const { id, position, on } of grid.lights)
    setLight(
      other.grid,
      id,
      isFar(position) ? { on: toss(), position: toss() ? position : elsewhere() } : { on, position },
    );
}

/** Adds, knocks out, wakes, tunes and removes agents at the far end of the estate. Its cameras are blind, or they would tell. */
function callRoster(world, isStranger, sharedBelief, random) {
  const pick = (list) => list[randomIndex(random, list.length)];
  const { id } = pick(world.agents.filter(isStranger)) ?? {};
  const casts = [
    ["camera", "security"],
    ["cook", "staff"],
    ["beast", "monster"],
    ...(sharedBelief ? [] : [["guard", "security"]]),
  ];
  const [kind, faction] = pick(casts);
  const add = () =>
    addAgent(world, {
      id: `stranger ${random.count}`,
      kind,
      faction,
      position: centre(88, 18),
      ...(kind === "camera" ? { sightRange: 0 } : { speed: 0, torch: 4 }),
    });
  const tune = () => tuneAgent(world, id, { darkSight: 1 });
  const calls = [removeAgent, suspendAgent, resumeAgent].map((call) => () => call(world, id));
  (id === undefined ? add : pick([add, add, tune, ...calls]))();
}

/** The first frame at which the two worlds part, or -1. */
function partsAt(seed, setup, states = new Set()) {
  const random = createRandom(seed, "secrets");
  const [plain, secret] = [estate(seed, setup), estate(seed, setup)];
  const isStranger = ({ id, agent = id }) => agent.startsWith("stranger");
  for (let frame = 0; frame < 450; frame++) {
    const eyes = stateOf(plain).agents.map(({ position }) => position);
    const isFar = (point) => eyes.every((eye) => distance(eye, point) > OUT_OF_REACH);
    scrambleFittings(plain, secret, isFar, random);
    if (frame % 10 === 5) callRoster(secret, isStranger, setup.sharedBelief, random);
    if (frame === 120)
      for (const world of [plain, secret])
        addAgent(world, { id: "late", kind: "guard", faction: "security", position: centre(3, 8) });
    const unseen = ROOMS.filter((room) => eyes.every((eye) => !canSee(secret.grid, eye, room)));
    const ghost = { id: "ghost", position: unseen[randomIndex(random, unseen.length)], acts: ["stealing"] };
    const input = inputOf(frame);
    const inputs = [input, { ...input, targets: [ghost, ...input.targets] }];

    const [a, b] = [plain, secret].map((world, i) => {
      const events = stepWorld(world, TICK, inputs[i]).filter((event) => !isStranger(event));
      for (const { type, door } of events)
        if (door) setDoor(world.grid, door, { open: type === "open-door" });
      return JSON.stringify([events, world.agents.filter((agent) => !isStranger(agent))]);
    });
    if (a !== b) return frame;
    for (const { state } of plain.agents) states.add(state);
  }
  return -1;
}

test.each([
  ["shared beliefs", { guards: 3, sharedBelief: true }, 2],
  ["private beliefs", { guards: 3, sharedBelief: false }, 2],
  ["guards with torches", { guards: 3, sharedBelief: false, torch: 3 }, 1],
  ["a large squad", { guards: 26, sharedBelief: false }, 1],
])(
  "doors, locks, lamps, torches, targets and agents that nobody senses change nothing: %s",
  (_, setup, numRuns) => {
    const states = new Set();
    fc.assert(
      fc.property(fc.nat(1000), (seed) => {
        expect(partsAt(seed, setup, states)).toBe(-1);
      }),
      { numRuns },
    );
    expect([...states]).toEqual(expect.arrayContaining(["search", "talk", "record", "wander"]));
  },
);

test("a guard who plans its way on the real doors fails that test", () => {
  const treeFor = (grid) =>
    action("peek", (context) => {
      const { points } = findPath(grid, context.agent.position, centre(75, 15), {
        opensDoors: true,
        closest: true,
      });
      return walkTo(context, points.at(-1));
    });
  expect(partsAt(1, { guards: 1, sharedBelief: true, treeFor })).toBeGreaterThan(-1);
});

test("a guard who goes by the real light of a far room fails that test, and one who goes by its memory does not", () => {
  const goingBy = (gridOf) => (grid) =>
    action("peek", (context) => {
      const isLit = [centre(88, 18), ROOMS.at(-1)].map(
        (place) => lightAt(gridOf(grid, context), place) > 0.5,
      );
      return walkTo(context, centre(isLit[0] ? 2 : 8, isLit[1] ? 2 : 8));
    });
  const partsWith = (gridOf) => partsAt(1, { guards: 1, sharedBelief: true, treeFor: goingBy(gridOf) });
  expect(partsWith((real) => real)).toBeGreaterThan(-1);
  expect(partsWith((_, context) => context.grid)).toBe(-1);
});

test("a door that is locked in plain view is not known to be", () => {
  const [open, locked] = [false, true].map((isLocked) => {
    const world = createWorld(rooms(2, 2), {
      kinds: { guard: guardKind() },
      agents: [{ position: centre(1, 5) }],
    });
    setDoor(world.grid, "west 1,0", { locked: isLocked });
    stepWorld(world, 1, { reports: [{ position: centre(15, 5) }] });
    stepWorld(world, 1);
    return world.agents[0];
  });
  expect(open.position.x).toBeGreaterThan(5);
  expect(locked).toEqual(open);
});
