import {
  ABOARD,
  addActors,
  createHorde,
  InputError,
  isBlocked,
  parseOption,
  readSave,
  resolveOptions,
  writeSave,
} from "earshot";
import { parseLevel } from "earshot/levels";
import { playRun, playtest } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { evac } from "../../games/evac/evac.js";
import { NO_INPUT } from "../../games/evac/input.js";
import { RANGES, STEPS_PER_SECOND } from "../../games/evac/npcs.js";

const WIDTH = 60;
const cell = (x, y = 5) => ({ x: x + 0.5, y: y + 0.5 });
const ROCK = cell(8, 2);
const row = (y) => Array.from({ length: WIDTH }, (_, x) => (x === 8 && y === 2 ? "#" : ".")).join("");
const FIELD = parseLevel(Array.from({ length: 40 }, (_, y) => row(y)).join("\n"));

const setUp = (settings, seed = 1, level) => ({
  seed,
  level,
  settings: resolveOptions(evac.options, settings),
});

/** An open field with only these actors in it, or else a few who stand far off and keep the quota within reach. */
function stage(actors = {}) {
  const world = evac.create(setUp({ quota: 5 }, 1, FIELD));
  const bystander = { range: 0, rules: [] };
  const horde = createHorde(world.horde.grid, {
    ...RANGES,
    ticksPerSecond: STEPS_PER_SECOND,
    actors,
    kinds: { survivor: actors.survivor ? {} : bystander },
  });
  if (!actors.survivor) addActors(horde, { survivor: Array(5).fill(cell(WIDTH - 1)) });
  return { ...world, horde };
}

function wait(world, seconds) {
  for (let tick = 0; tick < Math.round(60 * seconds); tick++) evac.step(world, NO_INPUT);
  return evac.view(world);
}

function order(world, what, at) {
  evac.step(world, { order: what, at });
  return evac.view(world);
}

function landed(...scene) {
  const world = stage(...scene);
  order(world, "land", cell(5));
  wait(world, 3.05);
  return world;
}

describe("the vehicle", () => {
  test("takes three seconds to land, and the horde knows nothing of it until then", () => {
    const world = stage();
    order(world, "land", { x: 5.1, y: 5.9 });
    expect([wait(world, 2.9).vehicle.phase, world.horde.vehicle]).toEqual(["landing", null]);
    expect([wait(world, 0.2).vehicle.phase, world.horde.vehicle]).toEqual(["landed", cell(5)]);
  });

  test("is struck once a step by each zombie beside it, even while it lifts, but not in the air", () => {
    const world = landed();
    addActors(world.horde, { zombie: [cell(5), cell(5)] });
    expect(wait(world, 2).hull).toBe(100 - 2 * 2 * STEPS_PER_SECOND);
    order(world, "lift off");
    expect(wait(world, 1).hull).toBe(100 - 2 * 3 * STEPS_PER_SECOND);
    const { hull, vehicle } = wait(world, 0.6);
    expect([vehicle.phase, world.horde.vehicle, wait(world, 3).hull]).toEqual(["hovering", null, hull]);
  });

  test("cannot be hurried up by asking again, and flies on to the last site asked for", () => {
    const world = landed();
    order(world, "land", cell(20));
    wait(world, 1);
    order(world, "land", cell(30));
    expect(wait(world, 0.4).vehicle.phase).toBe("lifting");
    expect(wait(world, 3.2).vehicle).toMatchObject({ phase: "landed", position: cell(30) });
  });
});

describe("beacons", () => {
  const parents = ({ beacons }) => beacons.map(({ pointsTo }) => pointsTo);

  test("point to the nearest of the vehicle and its chain, and are decoys beyond 12 cells", () => {
    const world = landed();
    for (const x of [17, 25, 9, 38]) order(world, "place beacon", cell(x));
    expect(parents(evac.view(world))).toEqual([cell(5), cell(17), cell(5), null]);
  });

  test("prefer a link with no rock in the way", () => {
    const world = landed();
    for (const at of [cell(7, 2), cell(9, 2)]) order(world, "place beacon", at);
    expect(parents(evac.view(world))).toEqual([cell(5), cell(5)]);
  });

  test("fetch survivors from beyond their range, which wins the game", () => {
    const play = (places) => {
      const world = landed({ survivor: Array(8).fill(cell(30)) });
      for (const x of places) order(world, "place beacon", cell(x));
      wait(world, 12);
      return evac.outcome(world);
    };
    expect([play([15, 24, 30]), play([])]).toEqual(["won", null]);
  });

  test("go on pointing to an old site, take no new links, and are picked up a branch at a time", () => {
    const world = landed();
    for (const x of [12, 19, 2]) order(world, "place beacon", cell(x));
    order(world, "land", cell(30));
    wait(world, 4.6);
    expect(parents(order(world, "place beacon", cell(21)))).toEqual([cell(5), cell(12), cell(5), cell(30)]);
    expect(order(world, "pick up", cell(12)).beacons.map(({ position }) => position)).toEqual([
      cell(2),
      cell(21),
    ]);
  });
});

describe("an order that cannot be carried out", () => {
  const withBeacons = (count) => () => {
    const world = landed();
    for (let i = 0; i < count; i++) order(world, "place beacon", cell(10 + i));
    return world;
  };

  test.for([
    [stage, "land", ROCK, "You cannot land on rock."],
    [stage, "land", cell(-1), "You cannot land off the map."],
    [stage, "lift off", undefined, "You are in the air already."],
    [stage, "place beacon", cell(3), "Beacons wait until you have landed."],
    [landed, "place beacon", ROCK, "A beacon cannot stand on rock."],
    [landed, "pick up", cell(3), "There is no beacon there."],
    [withBeacons(1), "place beacon", cell(10), "There is a beacon there already."],
    [withBeacons(8), "place beacon", cell(3), "No beacons left. Pick some up."],
  ])("gives its reason and changes nothing: $3", ([prepare, what, at, reason]) => {
    const world = prepare();
    const { vehicle, beacons } = evac.view(world);
    expect(order(world, what, at)).toMatchObject({ vehicle, beacons, refusal: { reason } });
  });

  test.for([null, {}, { order: "fly" }, { order: "land" }, { order: "pick up", at: { x: NaN, y: 1 } }])(
    "is an error if it is no order at all: %j",
    (input) => {
      const world = stage();
      expect(() => evac.step(world, input)).toThrow(InputError);
      expect(world.state.tick).toBe(0);
    },
  );
});

describe("the game", () => {
  test("is lost when the vehicle is wrecked", () => {
    const world = landed();
    addActors(world.horde, { zombie: Array(30).fill(cell(5)) });
    expect([wait(world, 2).hull, evac.outcome(world)]).toEqual([0, "lost"]);
  });

  test("is lost on the very step that leaves too few to meet the quota", () => {
    const world = evac.create(setUp({ quota: 180 }));
    while (evac.view(world).survivors >= 180) {
      expect(evac.outcome(world)).toBeNull();
      wait(world, 1 / STEPS_PER_SECOND);
    }
    expect(evac.outcome(world)).toBe("lost");
  });

  test("never asks for more survivors than there are", () => {
    const world = evac.create(setUp({ quota: 200, terrain: "cavern", harmless: true }));
    expect([wait(world, 1).mission.quota, evac.outcome(world)]).toEqual([197, null]);
  });

  test("goes on past the quota with playOn, and is won when time is up", () => {
    const world = evac.create(setUp({ playOn: true, harmless: true, quota: 1, timeLimit: 6 }, 1, FIELD));
    order(world, "land", cell(30));
    expect(wait(world, 5).rescued).toBeGreaterThan(1);
    expect(evac.outcome(world)).toBeNull();
    wait(world, 1);
    expect(evac.outcome(world)).toBe("won");
  });

  test("runs out of time, with nobody caught and no damage, if the zombies are harmless", () => {
    const world = evac.create(setUp({ harmless: true, timeLimit: 10, quota: 190 }, 1, FIELD));
    order(world, "land", cell(30));
    wait(world, 11);
    expect([evac.outcome(world), evac.metrics(world)]).toMatchObject(["timeout", { caught: 0, hullLeft: 1 }]);
  });

  test("accounts for everybody, in the chart and in its states", () => {
    const world = evac.create(setUp({ groans: true, screams: true, pointing: true }));
    const bot = evac.bots.skilled(1);
    while (world.state.tick < 25 * 60) evac.step(world, bot(evac.view(world)));
    const { history, people, rescued } = evac.view(world);
    expect(history.map((counts) => counts.zombies + counts.survivors + counts.rescued)).toEqual(
      Array(26).fill(200),
    );
    expect(people.kind.filter((kind) => kind === ABOARD)).toHaveLength(rescued);

    const traced = {};
    world.horde.onTrace = ({ stage, agent, label }) => stage === "chose" && (traced[agent] = label);
    wait(world, 1 / STEPS_PER_SECOND);
    const expected = {};
    people.kind.forEach((kind, id) => {
      const name = `${world.horde.kinds[kind]}: ${people.turned[id] ? "stand" : (traced[id] ?? "stand")}`;
      if (kind !== ABOARD) expected[name] = (expected[name] ?? 0) + 1;
    });
    expect(Object.fromEntries(Object.entries(evac.states(world)).filter(([, count]) => count > 0))).toEqual(
      expected,
    );
  });

  test("has its counted states tallied by a playtest", () => {
    const { states } = playRun(evac, { bot: "idle", settings: { timeLimit: 2 } });
    expect(Object.values(states).reduce((sum, seconds) => sum + seconds)).toBeCloseTo(200 * 2);
  });

  test.for([{}, { harmless: true, terrain: "mazy", pointing: true }])(
    "is restored bit for bit with %j",
    (settings) => {
      const setup = setUp(settings, 4);
      const world = evac.create(setup);
      const bot = evac.bots.skilled(4);
      while (world.state.tick < 613) evac.step(world, bot(evac.view(world)));
      const copy = evac.restore(evac.save(world), setup);
      expect([evac.states(copy), evac.view(copy).stride]).toEqual([
        evac.states(world),
        evac.view(world).stride,
      ]);
      while (world.state.tick < 1500) {
        const input = bot(evac.view(world));
        for (const each of [world, copy]) evac.step(each, input);
      }
      expect(world.state.metrics.beaconsPlaced).toBeGreaterThan(0);
      expect(evac.save(copy)).toBe(evac.save(world));
    },
  );
});

describe("the map", () => {
  const groundOf = (...setup) =>
    evac.create(setUp(...setup)).horde.grid.flags.filter((flags) => flags === 0).length;

  test("grows with the crowd, at a constant density", () => {
    expect(groundOf({ actors: 2000 }) / groundOf({ actors: 200 })).toBeCloseTo(10, 0);
  });

  test("is new for each seed of a playtest, unless a level is given", () => {
    const mapsOf = (level) => {
      const seen = new Set();
      const outcome = (world) => seen.add(world.horde.grid.signature) && "lost";
      playtest({ ...evac, outcome }, { runs: 3, level });
      return seen.size;
    };
    expect([mapsOf(undefined), mapsOf(FIELD)]).toEqual([3, 1]);
  });

  test("has its doors opened, and the user's level is left as it was", () => {
    const level = parseLevel(`#####\n#.+${".".repeat(20)}#\n#####`);
    const { grid } = evac.create(setUp({}, 1, level)).horde;
    expect([isBlocked(grid, cell(2, 1)), isBlocked(level.grid, cell(2, 1))]).toEqual([false, true]);
  });

  test.for([
    [16, 1, 1, 1],
    [500, 2, 48, 23],
    [2000, 3, 197, 90],
    [5000, 5, 495, 129],
  ])(
    "of %i cells, asked to hold 100,000, has %i zombies, %i survivors and a quota of %i",
    ([cells, ...wanted]) => {
      const level = parseLevel(
        Array(4)
          .fill(".".repeat(cells / 4))
          .join("\n"),
      );
      const { horde, mission } = evac.create(setUp({ actors: 100_000 }, 1, level));
      expect([horde.counts.zombie, horde.counts.survivor, mission.quota]).toEqual(wanted);
    },
  );

  test("is refused if it is too small for two", () => {
    expect(() => evac.create(setUp({}, 1, parseLevel("#...#")))).toThrow(/needs 16 connected cells.*found 3/);
  });

  test("is of the terrain that is named, in any case, and refused if that is unknown", () => {
    expect(parseOption(evac.options, "terrain", " Mazy")).toBe("mazy");
    expect(() => setUp({ terrain: "swamp" })).toThrow(/terrain.*one of open, mazy, cavern.*swamp/);
  });
});

test("a version 1 save, which has the hull beside the vehicle, opens with its damage", () => {
  const world = evac.create(setUp());
  const { horde, state } = readSave({ name: "earshot-evac", version: 2 }, evac.save(world));
  const vehicle = { phase: "landing", since: 0, position: cell(1), destination: cell(9) };
  const old = { horde, state: { ...state, vehicle, hull: 40, attackers: 0 } };
  const restored = evac.restore(writeSave({ name: "earshot-evac", version: 1 }, old), setUp());
  expect(restored.state).toEqual({ ...state, vehicle: { ...state.vehicle, ...vehicle, hull: 40 } });
});
