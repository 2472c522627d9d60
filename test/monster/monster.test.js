import {
  action,
  asAttack,
  bystanderKind,
  canSee,
  canWalkStraight,
  centreOf,
  charge,
  chase,
  createGrid,
  createWorld,
  defineKind,
  distance,
  driveOff,
  feedMonster,
  flee,
  flood,
  frightenAgent,
  guardKind,
  habitsOf,
  InputError,
  inState,
  largestArea,
  monsterKind,
  selector,
  shoot,
  zoneAt,
  zoneExits,
} from "earshot";
import { describe, expect, test } from "vitest";
import { generateHouse } from "../../bench/search/house.ts";
import { centre } from "../support/maps.js";
import { has, haunted, lair, LOCKER, play, prey } from "./lair.js";

const zoneOf = ({ grid, agents }) => zoneAt(grid, agents[0].position);
/** Somebody stands in a place and knocks every second. */
const knocking =
  (position, range = 30) =>
  (tick) => ({ ...prey(position), noises: tick % 30 === 0 ? [{ position, range, kind: "knock" }] : [] });
/** A knock that tells exactly where it was made. */
const PLAIN = { noiseKinds: { knock: { routed: false } } };

describe("hunger", () => {
  test("grows with time, whatever the monster does, and widens its range", () => {
    const world = haunted({ hungerSeconds: 20, fedRange: 3, starvingRange: 11 });
    play(world, 5);
    const [{ state, hunger, engageRange }] = world.agents;
    expect([state, hunger.toFixed(2), engageRange.toFixed(2)]).toEqual(["searching", "0.25", "5.00"]);
  });

  test.each([
    [0, "stalking", 1.25],
    [1, "pursuing", 4],
  ])(
    "at %d, prey seven cells off in plain view is met by %s at %d cells a second",
    (hunger, state, speed) => {
      const world = haunted({}, { hunger });
      play(world, 5, () => prey(centre(10, 5)), has("spotted"));
      play(world, 0.3, () => prey(centre(10, 5)));
      const [monster] = world.agents;
      expect([monster.state, Math.hypot(monster.velocity.x, monster.velocity.y).toFixed(2)]).toEqual([
        state,
        speed.toFixed(2),
      ]);
    },
  );

  test("a kill resets it, and the monster keeps away for a while", () => {
    const world = haunted({ restSeconds: 10, retreatRange: 8 }, { hunger: 1 });
    feedMonster(world, "monster-1");
    play(world, 8);
    expect([
      world.agents[0].hunger < 0.1,
      world.agents[0].state,
      distance(world.agents[0].position, centre(3, 5)) >= 8,
    ]).toEqual([true, "wandering", true]);
    play(world, 3);
    expect(world.agents[0].state).toBe("searching");
  });
});

describe("a blow", () => {
  test("is announced, and lands on prey that stays", () => {
    const events = play(haunted({}, { hunger: 1 }), 5, () => prey(centre(8, 5)), has("struck"));
    const [swung, struck] = ["swung", "struck"].map((type) => events.find((event) => event.type === type));
    expect(struck).toMatchObject({ target: "player", position: centre(8, 5) });
    expect(struck.time - swung.time).toBeCloseTo(0.4, 1);
  });

  test("misses prey that has got out of reach", () => {
    const world = haunted({}, { hunger: 1 });
    play(world, 5, () => prey(centre(8, 5)), has("swung"));
    const types = play(world, 0.6, () => prey(centre(8, 10))).map(({ type }) => type);
    expect([types.includes("missed"), types.includes("struck")]).toEqual([true, false]);
  });
});

describe("stalking", () => {
  test.each([0.3, 0.9])(
    "with a radius of %d, it waits beside its prey's door, out of sight, and then goes in",
    (radius) => {
      const world = haunted({ ...PLAIN, radius, hungerSeconds: 1000 });
      const inside = centre(19, 5);
      play(world, 8, knocking(inside), ({ isLurking }) => isLurking);
      const [monster] = world.agents;
      expect([monster.state, monster.isLurking, zoneOf(world)]).toEqual(["stalking", true, "den"]);
      expect(distance(monster.position, centre(11, 5.5))).toBeLessThan(3.6 + radius);
      const open = lair({
        doors: [],
        blocked: (x, y) => (x % 11 === 0 || y % 11 === 0) && !(y === 5 || y === 6),
      });
      expect(canSee(open, inside, monster.position)).toBe(false);
      expect(play(world, 25, knocking(inside), has("struck")).at(-1).type).toBe("struck");
    },
  );

  test("a starving one goes straight in", () => {
    const world = haunted(PLAIN, { hunger: 1 });
    play(
      world,
      8,
      knocking(centre(19, 5)),
      (monster, events) => monster.isLurking || has("struck")(monster, events),
    );
    expect([world.agents[0].isLurking, zoneOf(world)]).toEqual([false, "hall"]);
  });

  test.each([
    ["the door that leads there soonest", {}, [], ["hall"]],
    ["another, if that one is locked", {}, ["north"], ["cellar"]],
    ["a vent, if it has the pass", { passes: ["vents"] }, ["north", "west"], ["study"]],
  ])("it closes in by %s", (_, settings, locked, route) => {
    const world = haunted({ ...PLAIN, ...settings }, { hunger: 1, position: centre(8, 4) }, lair({ locked }));
    const notes = [];
    world.onTrace = (note) => notes.push(note);
    play(world, 10, knocking(centre(20, 16)), () => ![null, "den"].includes(zoneOf(world)));
    expect([zoneOf(world)]).toEqual(route);
    expect(notes.some(({ part, stage }) => part === "doors" && stage === "chose")).toBe(locked.length < 2);
  });

  test("doorWeights change which door it takes", () => {
    const world = haunted(
      { ...PLAIN, doorWeights: { stalking: { seconds: 1 } } },
      { hunger: 1, position: centre(8, 4) },
    );
    play(world, 10, knocking(centre(20, 16)), () => ![null, "den"].includes(zoneOf(world)));
    expect(zoneOf(world)).toBe("cellar");
  });
});

describe("hiding places", () => {
  const hidden = () => prey(LOCKER, { hidingPlace: "locker" });

  test.each([0.3, 0.9])(
    "with a radius of %d, it strikes prey that it saw get in, and learns of the habit",
    (radius) => {
      const world = haunted({ radius }, { position: centre(14, 20) });
      play(world, 5, () => prey(LOCKER), has("spotted"));
      const types = play(world, 15, hidden, has("struck")).map(({ type }) => type);
      expect(types.filter((type) => type === "opened" || type === "struck")).toEqual(["opened", "struck"]);
      expect(habitsOf(world)[0].favouriteHidingPlaces.map(({ id }) => id)).toEqual(["locker"]);
    },
  );

  test.each([
    [1, true],
    [0, false],
  ])("with no trail and a curiosity of %d, whether it opens one in passing is %s", (curiosity, opens) => {
    const events = play(haunted({ curiosity }, { position: centre(19, 20) }), 10, hidden);
    expect(has("opened")(null, events)).toBe(opens);
  });

  test("having lost its prey for good, it lies in ambush by a door", () => {
    const world = haunted({ searchSeconds: 4, lurkSeconds: 0 });
    play(world, 5, () => prey(centre(10, 5)), has("spotted"));
    play(world, 10, undefined, has("gave-up"));
    play(world, 7, undefined, ({ isLurking }) => isLurking);
    const [{ state, isLurking, position }] = world.agents;
    const doors = zoneExits(world.grid, zoneOf(world)).map((exit) => distance(exit.position, position));
    expect([state, isLurking, Math.min(...doors) < 3]).toEqual(["searching", true, true]);
  });
});

describe("it is driven off", () => {
  const at = centre(8, 5);
  const ways = {
    driveOff: (world) => driveOff(world, "monster-1", { from: at }),
    wounds: (world) => [1, 2, 3].forEach(() => frightenAgent(world, "monster-1", "bullet", 0.4)),
    "a frightening noise": (world) =>
      play(world, 0.1, (tick) => ({ ...prey(at), noises: tick ? [] : [{ position: at, kind: "flare" }] })),
  };

  test.each(Object.keys(ways))("by %s, in mid-pursuit, and comes back later", (way) => {
    const world = haunted(
      { retreatSeconds: 12, retreatRange: 10, noiseKinds: { flare: { range: 8, fright: 1 } } },
      { hunger: 1 },
    );
    play(
      world,
      5,
      () => prey(at),
      ({ state }) => state === "pursuing",
    );
    ways[way](world);
    const events = play(world, 10, () => prey(at));
    expect([world.agents[0].state, zoneOf(world) === "den", has("struck")(null, events)]).toEqual([
      "wandering",
      false,
      false,
    ]);
    play(world, 4);
    expect(["searching", "stalking"]).toContain(world.agents[0].state);
  });

  test("along a winding way, without swinging between two zones that are both a long walk from the threat", () => {
    const blocked = (x, y) => y % 2 === 1 && x !== (y % 4 === 1 ? 11 : 0);
    const zones = Array.from({ length: 4 * 7 }, (_, i) => ({
      id: `${i}`,
      bounds: { x: 3 * (i % 4), y: 2 * Math.floor(i / 4), width: 3, height: 2 },
    }));
    const maze = createGrid({ width: 12, height: 14, blocked, zones });
    const world = haunted({ retreatRange: 30 }, { position: centre(1, 0) }, maze);
    driveOff(world, "monster-1", { from: centre(0, 0), seconds: 60 });
    const visited = [];
    const note = () => {
      if (zoneOf(world) !== visited.at(-1)) visited.push(zoneOf(world));
    };
    play(world, 40, note, ({ state }) => state === "wandering");
    expect(world.agents[0].state).toBe("wandering");
    expect(visited.length).toBeGreaterThan(10);
    expect(visited.length - new Set(visited).size).toBeLessThan(4);
  });

  test("on open ground, where there is no door to take", () => {
    const field = createGrid({ width: 60, height: 60, blocked: () => false });
    const world = haunted({}, { position: centre(30, 30) }, field);
    driveOff(world, "monster-1", { from: centre(28, 30) });
    play(world, 8);
    expect(distance(world.agents[0].position, centre(28, 30))).toBeGreaterThanOrEqual(16);
  });

  test("less easily by a trick that it has met before", () => {
    const world = haunted({ retreatSeconds: 1, lingeringFear: 0 });
    const isScared = () => (
      frightenAgent(world, "monster-1", "flare", 1),
      has("driven-off")(null, play(world, 3))
    );
    expect([isScared(), isScared()]).toEqual([true, false]);
  });
});

describe("with others", () => {
  test("and no factions, it hunts a civilian, who runs, and a guard spots it", () => {
    const world = createWorld(lair(), {
      kinds: { monster: monsterKind(), cook: bystanderKind(), guard: guardKind({ speed: 0 }) },
      agents: [
        { kind: "monster", position: centre(3, 5), facing: 0, hunger: 1 },
        { kind: "cook", position: centre(8, 5), facing: Math.PI },
        { kind: "guard", position: centre(10, 10), facing: -2.4 },
      ],
    });
    const events = play(world, 1.5);
    const spotted = events
      .filter(({ type }) => type === "spotted")
      .map(({ agent, target }) => `${agent} ${target}`);
    expect(spotted).toEqual(expect.arrayContaining(["monster-1 cook-1", "guard-1 monster-1"]));
    expect(world.agents[1].alert).toBe("crisis");
  });

  const wave = action("wave a torch", () => "running");
  const armedWith = (attack) => guardKind({ tree: (usual) => selector(attack, usual) });
  const goose = (more) =>
    defineKind({
      name: "goose",
      parts: ["body", "sight", "belief"],
      tree: selector(flee(), chase()),
      ...more,
    });

  test.each([
    ["a guard with no attack", guardKind(), "flee", null],
    ["a guard who shoots", armedWith(shoot()), "shoot", "monster-1"],
    ["a guard who charges", armedWith(charge()), "charge", "monster-1"],
    [
      "a guard with an attack of the game's own",
      armedWith(asAttack(inState("wave", wave))),
      "wave",
      "monster-1",
    ],
    ["a new kind with no attack", goose(), "flee", null],
    [
      "a new kind that names the monster as prey",
      goose({ relations: { hunts: ["monster"] } }),
      "chase",
      "monster-1",
    ],
  ])("and no factions, %s runs or fights as it can", (_, kind, state, target) => {
    const world = createWorld(lair(), {
      kinds: { monster: monsterKind({ speed: 0 }), other: kind },
      agents: [
        { kind: "monster", position: centre(3, 5) },
        { kind: "other", position: centre(7, 5), facing: Math.PI },
      ],
    });
    play(world, 1);
    expect(world.agents[1]).toMatchObject({ state, target });
  });

  test("a guard who is paralysed by fear does not run from it", () => {
    const world = createWorld(lair(), {
      kinds: { monster: monsterKind({ speed: 0 }), guard: guardKind() },
      agents: [
        { kind: "monster", position: centre(3, 5) },
        { kind: "guard", position: centre(7, 5), facing: Math.PI },
      ],
    });
    frightenAgent(world, "guard-1", "scream", 1);
    play(world, 1);
    expect(world.agents[1]).toMatchObject({ state: "afraid", alert: "crisis", position: centre(7, 5) });
  });

  test("a guard does not run from a monster that only a distant team-mate sees", () => {
    const world = createWorld(createGrid({ width: 60, height: 9, blocked: () => false }), {
      kinds: { monster: monsterKind({ speed: 0 }), guard: guardKind() },
      agents: [
        { kind: "monster", position: centre(3, 5) },
        ...[7, 50].map((x) => ({ kind: "guard", position: centre(x, 5), facing: Math.PI })),
      ],
    });
    play(world, 1);
    expect(world.agents.slice(1).map(({ state }) => state)).toEqual(["flee", "patrol"]);
  });

  test("guards who have cornered it spare one of their number for the player", () => {
    const world = createWorld(createGrid({ width: 20, height: 10, blocked: () => false }), {
      kinds: { monster: monsterKind({ speed: 0 }), guard: guardKind({ sightAngle: 2 * Math.PI }) },
      factions: {
        guard: { hunts: ["player", "monster"], sharedBelief: true },
        monster: { hunts: ["guard"] },
      },
      agents: [
        { kind: "monster", position: centre(9, 5) },
        ...[3, 5, 7].map((y) => ({ kind: "guard", position: centre(3, y) })),
      ],
    });
    const targets = () => world.agents.slice(1).map(({ target }) => target);
    play(world, 5);
    expect(targets()).toEqual(["monster-1", "monster-1", "monster-1"]);
    play(world, 3, () => prey(centre(14, 1)));
    const split = targets();
    expect(split.filter((target) => target !== "monster-1")).toEqual(["player"]);
    play(
      world,
      20,
      () => prey(centre(14, 1)),
      () => targets().some((target, i) => target !== split[i]),
    );
    expect(targets()).toEqual(split);
  });

  test("it flees from a faction that its own fears", () => {
    const factions = { monster: { hunts: ["player"], fears: ["priest"] }, priest: {} };
    const world = createWorld(lair(), {
      kinds: { monster: monsterKind() },
      factions,
      agents: [{ position: centre(3, 5), facing: 0 }],
    });
    play(
      world,
      3,
      () => prey(centre(7, 5), { faction: "priest" }),
      ({ state }) => state === "fleeing",
    );
    expect(world.agents[0].state).toBe("fleeing");
  });
});

test.each([
  [() => monsterKind({ doorWeights: { pursuing: {} } }), /state in doorWeights/],
  [() => monsterKind({ doorWeights: { fleeing: { seconds: "far" } } }), /doorWeights.fleeing.seconds/],
  [() => haunted({}, { hunger: 2 }), /agents\[0\].hunger/],
  [() => driveOff(haunted(), "monster-1", { seconds: -1 }), /seconds/],
  [
    () =>
      feedMonster(
        createWorld(lair(), { kinds: { guard: guardKind() }, agents: [{ position: LOCKER }] }),
        "guard-1",
      ),
    /"guard-1" is not a monster/,
  ],
  [
    () =>
      play(haunted(), 1, () => ({
        hints: [{ agent: "monster-1", type: "visit", position: LOCKER, seconds: 1 }],
      })),
    /hints\[0\].radius/,
  ],
  [
    () =>
      play(haunted(), 1, () => ({
        hints: [{ agent: "ghost", type: "visit", position: LOCKER, radius: 1, seconds: 1 }],
      })),
    /ghost/,
  ],
])("bad input %# is refused by name", (act, message) => {
  expect(act).toThrow(InputError);
  expect(act).toThrow(message);
});

describe("it does not get stuck", () => {
  const visit = (position) => (tick) => ({
    hints: tick ? [] : [{ agent: "monster-1", type: "visit", position, radius: 3, seconds: 60 }],
  });
  const field = (spec) => createGrid({ width: 40, height: 20, blocked: () => false, ...spec });

  test.each([0.3, 0.9])(
    "on the borders of zones, with a radius of %d, on its way across a house",
    (radius) => {
      for (const seed of [1, 2, 3]) {
        const grid = generateHouse(seed);
        const places = largestArea(grid).map((cell) => centreOf(grid, cell));
        const start = places.find((place) => canWalkStraight(grid, place, place, 1));
        const { cells, costs } = flood(grid, [start], { radius });
        const goal = centreOf(grid, cells.at(-1));
        const world = haunted({ radius }, { position: start }, grid);
        play(
          world,
          3 + (1.4 * costs.at(-1)) / 3,
          visit(goal),
          ({ position }) => distance(position, goal) < 3.5,
        );
        expect(distance(world.agents[0].position, goal)).toBeLessThan(3.5);
      }
    },
  );

  test("on floor that is in no zone", () => {
    const world = haunted(
      {},
      {},
      field({ zones: [{ id: "den", bounds: { x: 0, y: 0, width: 10, height: 10 } }] }),
    );
    play(world, 14, visit(centre(35, 15)), ({ position }) => position.x > 30);
    expect(world.agents[0].position.x).toBeGreaterThan(30);
  });

  test("at prey across a moat: it turns to other prey, and then gives up", () => {
    const world = haunted({ sightAngle: 2 * Math.PI }, { hunger: 1 }, field({ low: (x) => x === 6 }));
    const safe = { id: "safe", position: centre(8, 5) };
    play(world, 3, () => ({ targets: [safe] }));
    const events = play(
      world,
      5,
      () => ({ targets: [safe, { id: "rash", position: centre(5, 8) }] }),
      has("struck"),
    );
    expect(events.at(-1)).toMatchObject({ type: "struck", target: "rash" });
    play(
      world,
      20,
      () => ({ targets: [safe] }),
      ({ state }) => state === "fleeing",
    );
    expect(world.agents[0].state).toBe("fleeing");
  });

  test("in fleeing, on a level that is too small to get far on", () => {
    const world = haunted({ retreatRange: 60 });
    driveOff(world, "monster-1", { seconds: 100 });
    driveOff(world, "monster-1", { seconds: 1 });
    play(world, 20);
    expect(world.agents[0].state).toBe("wandering");
  });
});

test("a blow that is interrupted is reported as missed", () => {
  const world = haunted({}, { hunger: 1 });
  play(world, 5, () => prey(centre(8, 5)), has("swung"));
  driveOff(world, "monster-1");
  expect(
    has("missed")(
      null,
      play(world, 0.1, () => prey(centre(8, 5))),
    ),
  ).toBe(true);
});
