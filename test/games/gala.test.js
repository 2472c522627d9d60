import { distance, InputError, isBlocked, resolveOptions } from "earshot";
import { parseLevel } from "earshot/levels";
import { playRun } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { gala } from "../../games/gala/gala.js";
import { NO_INPUT } from "../../games/gala/input.js";

const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };

/** The player stands between the exit and a jewel, and one guard holds a post so many cells away. */
function corridor(gap, facing, jewel = "$") {
  const row = `#E.P${jewel}${".".repeat(gap - 2)}G....#`;
  const wall = "#".repeat(row.length);
  const floor = `#${".".repeat(row.length - 2)}#`;
  return [wall, floor, row, floor, wall, `G: guard facing=${facing}`, "!: loot alarmed"].join("\n");
}

function room(width, height) {
  const wall = "#".repeat(width + 2);
  return [wall, ...Array(height).fill(`#${".".repeat(width)}#`), wall].join("\n");
}

function setUp(map, settings = {}, seed = 1) {
  return { seed, level: map && parseLevel(map), settings: resolveOptions(gala.options, settings) };
}

const start = (map, settings, seed) => gala.create(setUp(map, settings, seed));
const startAlone = (map, settings) => start(map, { guests: 0, ...settings });

function hold(world, seconds, input = {}, onTick = () => {}) {
  for (let tick = 0; tick < seconds * 60; tick++) {
    gala.step(world, { ...NO_INPUT, ...input });
    onTick();
  }
}

describe("a theft", () => {
  test("takes one unbroken hold, during which the player stands still", () => {
    const world = startAlone(corridor(8, "right"), { liftSeconds: 2 });
    const { position } = gala.view(world).player;
    hold(world, 1.9, { use: true, move: WEST });
    expect(gala.view(world).player.position).toEqual(position);
    hold(world, 0.1);
    hold(world, 1.9, { use: true });
    expect(gala.metrics(world).haul).toBe(0);
    hold(world, 0.2, { use: true });
    expect(gala.metrics(world)).toMatchObject({ haul: 1, theftsSeen: 0 });
    expect(gala.states(world)).toEqual(["unaware"]);
  });

  test("opens the exit, which is shut until then", () => {
    const world = startAlone(corridor(8, "right"));
    hold(world, 0.7, { move: WEST });
    expect(gala.outcome(world)).toBe(null);
    hold(world, 0.7, { move: EAST });
    hold(world, 3, { use: true });
    hold(world, 1, { move: WEST });
    expect(gala.outcome(world)).toBe("won");
  });

  test("that is seen from afar is one rung, and the view says who is looking", () => {
    const world = startAlone(corridor(8, "left"));
    hold(world, 3, { use: true });
    expect(gala.view(world).guards).toMatchObject([{ alert: "suspicious", isLooking: true }]);
    expect(gala.metrics(world).theftsSeen).toBe(1);
  });

  test.for([
    [false, "lost"],
    [true, null],
  ])("under a guard's nose, with harmless %s, ends as %s", ([harmless, outcome]) => {
    const world = startAlone(corridor(2, "left"), { harmless });
    hold(world, 5, { use: true });
    expect([gala.outcome(world), gala.states(world)]).toEqual([outcome, ["crisis"]]);
  });

  test("of an alarmed jewel counts twice, and brings a guard whose back was turned", () => {
    const world = startAlone(corridor(12, "right", "!"), { harmless: true });
    hold(world, 3, { use: true });
    expect(gala.metrics(world)).toMatchObject({ haul: 2, alarmsRung: 1, theftsSeen: 0 });
    expect(gala.view(world).guards).toMatchObject([{ alert: "suspicious", state: "search" }]);
    hold(world, 10);
    expect(gala.states(world)).toEqual(["crisis"]);
  });
});

test("a guard who has not recognised the player lets them brush past", () => {
  const world = startAlone(corridor(4, "left").replace("#E.P$", "#E$.P"));
  let nearest = Infinity;
  hold(world, 2, { move: EAST }, () => {
    const { guards, player } = gala.view(world);
    nearest = Math.min(nearest, distance(guards[0].position, player.position));
  });
  expect(nearest).toBeLessThan(0.2);
  expect([gala.outcome(world), gala.states(world)]).toEqual([null, ["unaware"]]);
});

test("a guest's call brings a guard who saw nothing, but only if it is within earshot", () => {
  const map = `
    ######################
    #.........#..........#
    #.........#..........#
    #E...P$...#.G........#
    #.........#..........#
    #....................#
    ######################
    G: guard facing=right`;
  const [heard, unheard] = [14, 0].map((callRange) => {
    const world = start(map, { callRange, harmless: true, liftSeconds: 60, sightRange: 4 }, 2);
    hold(world, 25, { use: true });
    return { ...gala.metrics(world), guard: gala.view(world).guards[0].alert };
  });
  expect([heard.calls > 0, unheard.calls > 0]).toEqual([true, true]);
  expect([heard.guard, unheard.guard]).toEqual(["crisis", "unaware"]);
});

test("an idle thief alarms nobody, and the guests do all that there is to do", () => {
  const world = start(undefined, { timeLimit: 30 });
  const [rungs, animations] = [new Set(), new Set()];
  for (let second = 0; second <= 30; second++) {
    hold(world, 1);
    for (const rung of gala.states(world)) rungs.add(rung);
    for (const { animation } of gala.view(world).guests) animations.add(animation);
  }
  expect(gala.view(world).guests).toHaveLength(40);
  expect([gala.outcome(world), [...rungs]]).toEqual(["timeout", ["unaware"]]);
  expect([...animations]).toEqual(expect.arrayContaining(["drink", "gaze", "laugh", "dance", "eat"]));
});

test("a game that is saved on the tick of a guard's shout continues bit for bit", () => {
  const setup = setUp(
    corridor(2, "left").replaceAll(/.(?=#$)/gm, (cell) => cell.repeat(20)),
    { harmless: true },
  );
  const world = gala.create(setup);
  const hasShouted = () => world.state.voices.some(({ speaker }) => speaker === world.guards[0].id);
  for (let tick = 0; tick < 300 && !hasShouted(); tick++) hold(world, 1 / 60, { use: true });
  expect(hasShouted()).toBe(true);
  const restored = gala.restore(gala.save(world), setup);
  for (const each of [world, restored]) hold(each, 6, { use: true });
  expect(gala.view(world).guests.some(({ alert }) => alert !== "unaware")).toBe(true);
  expect(gala.save(restored)).toBe(gala.save(world));
});

describe("a level with no markers", () => {
  const MAPS = {
    "one small room": room(6, 4),
    "a long passage": room(60, 1),
    "two storeys, with doors": `
      #################  #########
      #.......#.......#  #.......#
      #.......+.......####.......#
      #.......#......s####s......#
      #################  #########
      s: stairs`.replaceAll("#  #", "####"),
  };

  test.for(Object.keys(MAPS))("can be won: %s", (name) => {
    const { outcome, metrics } = playRun(gala, { ...setUp(MAPS[name], { harmless: true }), bot: "brazen" });
    expect([outcome, metrics.haul > 0]).toEqual(["won", true]);
  });

  test("gets a whole party if it is large, with everybody on open floor, and is itself left as it was", () => {
    const setup = setUp(room(36, 22));
    const { grid, guests, guards, valuables, places, player } = gala.view(gala.create(setup));
    expect([guests, guards, valuables].map(({ length }) => length)).toEqual([40, 4, 9]);
    expect(new Set(places.map(({ kind }) => kind))).toEqual(
      new Set(["dance", "bar", "buffet", "art", "security"]),
    );
    expect([player, ...guests, ...guards].filter(({ position }) => isBlocked(grid, position))).toEqual([]);
    expect(valuables.filter(({ position }) => isBlocked(setup.level.grid, position))).toEqual([]);
  });

  test("is refused if it is too small", () => {
    expect(() => start(room(4, 4))).toThrow(/needs 24 connected cells.*found 16/);
  });
});

test("loot that cannot be reached is refused", () => {
  const map = room(10, 4).replace("#..........#", "#P.......#$#").replace("#..........#", "#........###");
  expect(() => start(map)).toThrow(/cannot reach the loot at \(10.5, 1.5\)/);
});

test("bad input is refused, and changes nothing", () => {
  const world = startAlone(corridor(8, "left"));
  const before = gala.save(world);
  for (const input of [null, {}, { ...NO_INPUT, move: { x: NaN, y: 0 } }, { ...NO_INPUT, use: 1 }])
    expect(() => gala.step(world, input)).toThrow(InputError);
  expect(gala.save(world)).toBe(before);
});
