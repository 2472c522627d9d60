import { existsSync, readFileSync } from "node:fs";
import {
  canSee,
  distance,
  findPath,
  hashData,
  InputError,
  isBlocked,
  resolveOptions,
  tracksOf,
} from "earshot";
import { loadLevel, parseLevel } from "earshot/levels";
import { playRun } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { costumeOf } from "../../games/dread/draw/costumes.js";
import { frightOf } from "../../games/dread/draw/fright.js";
import { dread } from "../../games/dread/dread.js";
import { makeNoise } from "../../games/dread/rules/noise.js";
import { NO_INPUT } from "../../games/kit/stealth/input.js";

const [EAST, WEST, SOUTH] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];
const TRICKS = ["knock", "footsteps", "radio", "clock"];

function setUp(map, settings = {}, seed = 1) {
  const level = typeof map === "string" ? parseLevel(map) : map;
  return { seed, level, settings: resolveOptions(dread.options, { skill: 1, ...settings }) };
}

const start = (...given) => dread.create(setUp(...given));

/** Holds some buttons until `isDone`, for at least one tick, and returns the first resident's states in order. */
function hold(world, seconds, input = {}, isDone = () => false) {
  const states = [];
  for (let tick = 0; tick < Math.max(1, seconds * 60) && !isDone(); tick++) {
    dread.step(world, { ...NO_INPUT, ...input });
    const [state] = dread.states(world);
    if (state !== states.at(-1)) states.push(state);
  }
  return states;
}

/** Sounds a trick on the next tick, with no prop, and returns how much the first resident's fear rose. */
function sound(world, kind, position) {
  const before = world.npcs.agents[0].fear;
  makeNoise(world.state, kind, position);
  world.state.noises.at(-1).tick++;
  hold(world, 2 / 60);
  return world.npcs.agents[0].fear - before;
}

/** A straight hall. The resident is at x = 20.5 and faces away from the player. */
const hall = (kind = "shooter") => `
  ########################################
  #......................................#
  #P..................G..................#
  #......................................#
  ########################################
  G: guard facing=right kind=${kind}`;
const along = (cells) => ({ x: 20.5 + cells, y: 2.5 });

/** The two face each other, in a room with a door to the south-west. */
const face = (kind) => `
  ######################
  #....................#
  #....................#
  #.......P....G.......#
  #....................#
  #######+##############
  #....................#
  ######################
  G: guard facing=left kind=${kind}`;

describe("events", () => {
  test("reach further in the order knock, footsteps, radio, clock", () => {
    const reachOf = (kind) =>
      [2, 4, 6, 8, 10, 12, 14, 16].findLast((cells) => sound(start(hall()), kind, along(cells)) > 0);
    expect(TRICKS.map(reachOf)).toEqual([4, 6, 10, 14]);
  });

  test("that are in the air are stopped by a thick wall, unless every one has a plain radius", () => {
    const map = `
      ##########
      #G###...P#
      #.###....#
      #.###....#
      #.######.#
      #.######.#
      #.######.#
      #........#
      ##########`;
    const heard = (settings) =>
      TRICKS.filter((kind) => sound(start(map, settings), kind, { x: 5.5, y: 1.5 }) > 0);
    expect(heard({})).toEqual(["knock", "clock"]);
    expect(heard({ plainRadius: true })).toEqual(TRICKS);
  });

  test("frighten half as much when repeated, as the label foretells, while another trick is still fresh", () => {
    const world = start(hall());
    const first = sound(world, "knock", along(2));
    const { frights } = dread.view(world).residents[0];
    const second = sound(world, "knock", along(2));
    expect([second, frights.knock]).toEqual([expect.closeTo(first / 2, 2), expect.closeTo(second, 2)]);
    expect(sound(world, "radio", along(2))).toBeCloseTo(sound(start(hall()), "radio", along(2)), 2);
  });

  test("a sprint frightens at first and then gives the player away, and a crouch does neither", () => {
    const sprinting = start(hall());
    sprinting.state.player.position = along(-3);
    expect(hold(sprinting, 0.6, { move: WEST, gait: "run" })).toEqual(["passive", "investigate"]);
    expect(sprinting.npcs.agents[0].fear).toBeGreaterThan(0.1);

    const panting = start(hall(), { sightRange: 0 });
    expect(hold(panting, 2.4, { move: EAST, gait: "run" })).toEqual(["passive", "attack"]);
    expect(hold(start(hall()), 9.5, { move: EAST, gait: "sneak" })).toEqual(["passive"]);
  });
});

describe("a resident who cannot see", () => {
  /** The player sprints up and down four cells behind it, and stops before they would pant. */
  function overhear(kind) {
    const world = start(hall(kind), { sightRange: 0, harmless: true });
    world.state.player.position = along(-4);
    for (let turn = 0; turn < 8; turn++)
      hold(world, 0.2, { move: { x: 0, y: turn % 2 ? -1 : 1 }, gait: "run" });
    const { blindAim } = dread.view(world).residents[0];
    hold(world, 0.9);
    expect([dread.states(world), world.state.metrics.timesSpotted]).toEqual([["attack"], 0]);
    return {
      ...world.state.metrics,
      miss: blindAim && distance(blindAim.position, world.state.player.position),
    };
  }

  test.each([
    ["charger", { charges: 1, shotsFired: 0 }],
    ["shooter", { charges: 0, shotsFired: 1 }],
  ])("attacks near the footsteps that it hears, after a warning, if it is a %s", (kind, attacks) => {
    const { miss, ...metrics } = overhear(kind);
    expect(metrics).toMatchObject(attacks);
    expect(miss).toBeTypeOf("number");
    expect(miss).toBeLessThan(2.5);
  });

  test("takes alarm but strikes nothing, if it is a runner", () => {
    expect(overhear("runner")).toMatchObject({ charges: 0, shotsFired: 0, miss: null });
  });
});

describe("props", () => {
  const ROOM = `
    ######################
    #Pk.....r.####...G...#
    #.........+..........#
    ######################
    k: clock
    r: radio
    G: guard facing=right kind=shooter`;
  const kindsHeard = ({ state }) => state.noises.map(({ kind }) => kind);

  test("a clock falls a second after a push, and can be pushed again only once it has reset", () => {
    const world = start(ROOM);
    hold(world, 0.9, { use: true });
    expect(kindsHeard(world)).toEqual([]);
    hold(world, 0.2, { use: true });
    expect(kindsHeard(world)).toEqual(["clock"]);
    hold(world, 23, { use: true });
    expect(dread.metrics(world).clock).toBe(1);
    hold(world, 2, { use: true });
    expect(dread.metrics(world).clock).toBe(2);
  });

  test.for([
    ["a radio", { x: 8.5, y: 1.5 }, ["pebble", "radio"]],
    ["a door", { x: 10.5, y: 2.5 }, ["pebble", "knock"]],
    ["bare floor", { x: 5.5, y: 2.5 }, ["pebble"]],
  ])("one pebble at a time is thrown at %s", ([, throwAt, heard]) => {
    const world = start(ROOM);
    hold(world, 2, { throwAt });
    expect(kindsHeard(world)).toEqual(heard);
  });
});

describe("a resident", () => {
  test("patrols on a curve that bows out between the corners of its round", () => {
    const world = start(`
      ####################
      #..............#...#
      #..............#...#
      #...a.G...b....#...#
      #..............#...#
      #..............+..P#
      #..............#...#
      #...d.....c....#...#
      #..............#...#
      ####################
      a: waypoint
      b: waypoint
      c: waypoint
      d: waypoint
      G: guard route=a,b,c,d`);
    const [resident] = world.npcs.agents;
    let eastmost = 0;
    for (let look = 0; look < 200; look++) {
      expect(hold(world, 0.1)).toEqual(["passive"]);
      eastmost = Math.max(eastmost, resident.position.x);
    }
    // Straight legs would go no further than the corners, at 10.5.
    expect(eastmost).toBeGreaterThan(10.8);
    expect(eastmost).toBeLessThan(11.5);
  });

  test("walks over to an event, and goes back to its post", () => {
    const world = start(hall());
    const [resident] = world.npcs.agents;
    sound(world, "clock", along(10));
    expect(hold(world, 8, {}, () => distance(resident.position, along(10)) < 1)).toEqual(["investigate"]);
    expect(distance(resident.position, along(10))).toBeLessThan(1);
    expect(hold(world, 20)).toEqual(["investigate", "passive"]);
    expect(distance(resident.position, along(0))).toBeLessThan(0.2);
  });

  test("is rooted while afraid, and then looks into what it heard", () => {
    const world = start(hall());
    for (const kind of ["radio", "clock", "knock"]) sound(world, kind, along(4));
    expect(hold(world, 5.8)).toEqual(["afraid"]);
    expect(distance(world.npcs.agents[0].position, along(0))).toBeLessThan(0.01);
    expect(hold(world, 0.5)).toEqual(["afraid", "investigate"]);
  });

  test("can be struck only while afraid, and striking the last wins", () => {
    const world = start(hall(), { harmless: true });
    const strike = () => {
      const { x, y } = world.npcs.agents[0].position;
      world.state.player.position = { x: x - 1, y };
      return hold(world, 0, { use: true })[0];
    };
    expect(strike()).toBe("passive");
    sound(world, "clock", along(4));
    expect(strike()).toBe("investigate");
    sound(world, "radio", along(4));
    sound(world, "panting", along(4));
    expect(strike()).toBe("attack");
    sound(world, "knock", along(4));
    expect(dread.states(world)).toEqual(["afraid"]);
    strike();
    expect(dread.outcome(world)).toBe("won");
  });

  test("attacks when it recovers, if the player stood in view", () => {
    const world = start(face("charger"));
    for (const kind of TRICKS) sound(world, kind, { x: 11.5, y: 3.5 });
    expect(hold(world, 6.2)).toEqual(["afraid", "attack"]);
  });

  test.for(["charger", "shooter"])(
    "who is a %s searches by its belief for a player who is gone, then gives up",
    (kind) => {
      const world = start(face(kind), { harmless: true });
      const [resident] = world.npcs.agents;
      expect(hold(world, 5, {}, () => resident.state === "attack")).toEqual([
        "passive",
        "investigate",
        "attack",
      ]);
      // Into the wall, where nobody can find them.
      world.state.player.position = { x: -20, y: -20 };
      const from = resident.position;
      expect(hold(world, 5)).toEqual(["attack"]);
      expect(tracksOf(world.npcs, resident.id)).toMatchObject([{ target: "player", isHunted: true }]);
      expect(distance(from, resident.position)).toBeGreaterThan(2);
      expect(hold(world, 8)).toEqual(["attack", "passive"]);
    },
  );
});

describe("kinds of resident", () => {
  test.for([false, true])(
    "a charger charges, and with harmless=%s that decides the game or not",
    (harmless) => {
      const world = start(face("charger"), { harmless });
      hold(world, 5);
      expect(dread.metrics(world)).toMatchObject({ charges: 1, shotsFired: 0 });
      expect(dread.outcome(world)).toBe(harmless ? null : "lost");
    },
  );

  test("a shooter keeps its distance, shows its aim, and hits a player who stands still", () => {
    const world = start(face("shooter"));
    hold(world, 5, {}, () => dread.view(world).residents[0].aim !== null);
    hold(world, 0.8);
    expect([dread.metrics(world).shotsFired, dread.view(world).residents[0].aim > 0.8]).toEqual([0, true]);
    hold(world, 1);
    expect(dread.outcome(world)).toBe("lost");
    expect(distance(world.npcs.agents[0].position, world.state.player.position)).toBeGreaterThan(3);
  });

  test("a step to the side dodges the shot", () => {
    const world = start(face("shooter"));
    hold(world, 5, {}, () => world.state.bullets.length > 0);
    hold(world, 1, { move: SOUTH });
    expect([dread.metrics(world).shotsFired, dread.outcome(world)]).toEqual([1, null]);
  });

  test("a runner fetches a resident who knew nothing, and that one makes the catch", () => {
    const world = start(
      `
      ##############################
      #P....A.........#.........B..#
      #...............+............#
      ##############################
      A: guard id=a facing=left kind=runner
      B: guard id=b facing=right kind=charger`,
      { searchSeconds: 20 },
    );
    const [runner, charger] = world.npcs.agents;
    hold(world, 12, {}, () => charger.state !== "passive");
    expect([runner.state, charger.state, dread.metrics(world).alarmsRaised]).toEqual(["attack", "attack", 1]);
    expect(runner.position.x).toBeGreaterThan(20);
    hold(world, 20);
    expect(dread.outcome(world)).toBe("lost");
  });

  test("a runner with nobody to tell gets out of sight", () => {
    const world = start(face("runner").replace("#######+##############", "##################+###"));
    hold(world, 8);
    expect(canSee(world.grid, world.npcs.agents[0].position, world.state.player.position)).toBe(false);
    expect(dread.outcome(world)).toBe(null);
  });

  test("a runner with no cover keeps away, and does not come back to look", () => {
    const wall = "#".repeat(62);
    const world = start(`${wall}\n#P...A${".".repeat(55)}#\n${wall}\nA: guard facing=left kind=runner`);
    const [runner] = world.npcs.agents;
    hold(world, 2, {}, () => runner.state === "attack");
    let [furthest, mostRegained] = [0, 0];
    hold(world, 30, {}, () => {
      furthest = Math.max(furthest, runner.position.x);
      mostRegained = Math.max(mostRegained, furthest - runner.position.x);
      return runner.state !== "attack";
    });
    expect(furthest).toBeGreaterThan(10);
    expect(mostRegained).toBeLessThan(1);
  });
});

test("a restored game goes on bit for bit", () => {
  const setup = setUp(dread.levels.villa(), { harmless: true }, 2);
  const world = dread.create(setup);
  const bot = dread.bots.sprinter(2);
  let copy = dread.create(setup);
  for (let tick = 1; tick <= 12 * 60; tick++) {
    const input = bot(dread.view(world));
    for (const each of [world, copy]) dread.step(each, input);
    if (tick % 97 === 0) copy = dread.restore(dread.save(copy), setup);
  }
  expect(dread.metrics(world).timesSpotted).toBeGreaterThan(0);
  expect(hashData(dread.save(copy))).toBe(hashData(dread.save(world)));
});

describe("levels", () => {
  test.for(Object.keys(dread.levels))(
    "%s is a whole Tiled map, and all in it can be reached",
    async (name) => {
      const file = `games/dread/levels/${name}.json`;
      const map = JSON.parse(readFileSync(file, "utf8"));
      const [tileset] = map.tilesets;
      const objects = map.layers.flatMap(({ objects = [] }) => objects);
      const gids = map.layers.flatMap(({ data = [] }) => data);
      expect(gids).toHaveLength(2 * map.width * map.height);
      expect(Math.max(...gids)).toBeLessThan(tileset.firstgid + tileset.tilecount);
      expect(Math.max(...objects.map(({ id }) => id))).toBeLessThan(map.nextobjectid);
      expect(existsSync(`games/dread/levels/${tileset.image}`)).toBe(true);

      const world = start(await loadLevel(file));
      expect(dread.save(world)).toBe(dread.save(start(dread.levels[name]())));
      const { grid, player, props, residents } = dread.view(world);
      expect(props).toHaveLength(
        objects.filter(({ type }) => ["door", "radio", "clock"].includes(type)).length,
      );
      for (const { position } of [...props, ...residents])
        expect(findPath(grid, player.position, position, { opensDoors: true }).status).toBe("found");
    },
  );

  test("each is larger than the last, and has no fewer residents", () => {
    const worlds = Object.values(dread.levels).map((level) => start(level()));
    const sizes = worlds.map(({ grid }) => grid.width * grid.height);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    expect(worlds.map(({ npcs }) => npcs.agents.length)).toEqual([3, 4, 6]);
  });

  test.for([
    [
      "no markers",
      [
        "#".repeat(22),
        ...Array(7).fill(`#${".".repeat(9)}#${".".repeat(10)}#`),
        `#${".".repeat(20)}#`,
        "#".repeat(22),
      ].join("\n"),
    ],
    [
      "another game's locks, and a guard who is walled in",
      `
      ######################
      #P......#.....A..#.G.#
      #.......d........#...#
      #..$..E.#........#...#
      ######################
      d: door key=brass
      A: guard facing=right`,
    ],
  ])("one with %s is filled in, and can be won", ([, map]) => {
    const { grid, props } = dread.view(start(map));
    expect(props.map(({ trick }) => trick)).toEqual(expect.arrayContaining(["knock", "radio", "clock"]));
    expect(props.filter(({ trick, position }) => trick !== "knock" && isBlocked(grid, position))).toEqual([]);
    expect(playRun(dread, { level: parseLevel(map), settings: { harmless: true } }).outcome).toBe("won");
  });

  test.for([
    [hall("ghost"), /has kind "ghost". Choose from: charger, shooter, runner/],
    ["#####\n#P#G#\n#####\nG: guard kind=runner", /cannot reach the resident at \(3.5, 1.5\)/],
    ["####\n#..#\n####", /needs 16 connected cells of floor.*found 2/],
  ])("one that cannot be played is refused with the reason (%#)", ([map, reason]) => {
    expect(() => start(map)).toThrow(InputError);
    expect(() => start(map)).toThrow(reason);
  });
});

describe("how the residents look", () => {
  const outlinesIn = (view, ids) =>
    ids.map((id) => costumeOf(view, id)).map(({ hat, extra }) => hat.path + extra);

  test.each(Object.keys(dread.levels))(
    "no two in the %s have one outline, whoever has been struck",
    (level) => {
      const view = dread.view(start(dread.levels[level]()));
      const ids = view.residents.map(({ id }) => id);
      const [first, ...rest] = view.residents;
      expect(new Set(outlinesIn(view, ids)).size).toBe(ids.length);
      expect(outlinesIn({ residents: rest, bodies: [first] }, ids)).toEqual(outlinesIn(view, ids));
    },
  );

  test("a household of 18 has 18 outlines", () => {
    const ids = ["Cook", "Maid", ...Array.from({ length: 16 }, (_, i) => `resident-${i + 1}`)];
    expect(new Set(outlinesIn({ residents: ids.map((id) => ({ id })), bodies: [] }, ids)).size).toBe(18);
  });

  test("each step of fear has its own mouth and hands", () => {
    const looks = [0, 0.2, 0.5, 0.9, 1].map((fear) =>
      frightOf({ fear, state: fear < 1 ? "passive" : "afraid" }),
    );
    expect(looks.map(({ word }) => word)).toEqual(["calm", "uneasy", "scared", "terrified", "paralysed"]);
    for (const part of ["mouth", "hand"])
      expect(new Set(looks.map((look) => String(look[part]))).size).toBe(5);
  });
});
