import { canWalkStraight, distance, hashData, InputError, pointAt, resolveOptions, saveGrid } from "earshot";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { EAST, hold, setUp, start } from "./playing.js";

const playerOf = (world) => hunt.view(world).player;

const CORRIDOR = `
  ##############################################
  #P....E....$...............................E.#
  ##############################################`;

/** A guard with its back to a passage, `gap` cells from it. */
const passage = (gap) => `
  ####################
  #P..............$.E#
${"  #..................#\n".repeat(gap - 1)}  #.......G..........#
  ####################
  G: guard facing=down`;

test("the exit lets the player out only with all the loot", () => {
  const world = start(CORRIDOR, { guards: 0 });
  hold(world, 3, { move: EAST });
  expect(playerOf(world).position.x).toBeGreaterThan(7.5);
  expect(hunt.outcome(world)).toBe(null);
  hold(world, 1, { move: EAST });
  hold(world, 3, { move: { x: -1, y: 0 } });
  expect(hunt.outcome(world)).toBe("won");
  expect(hunt.metrics(world).lootTaken).toBe(1);
});

test("a run outpaces a guard and a walk does not, and a long move is no faster than a unit one", () => {
  const covered = (gait, move = EAST) => {
    const world = start(CORRIDOR, { guards: 0 });
    hold(world, 1, { move, gait });
    return playerOf(world).position.x - 1.5;
  };
  const paces = [covered("sneak"), covered("walk"), hunt.options.speed.default, covered("run")];
  expect(paces).toEqual([...new Set(paces)].sort((a, b) => a - b));
  expect(covered("walk", { x: 50, y: 0 })).toBeCloseTo(covered("walk"), 9);
});

test("a runner is winded after a while, and can run again after a rest", () => {
  const world = start(CORRIDOR, { guards: 0 });
  hold(world, 6, { move: EAST, gait: "run" });
  expect(playerOf(world).gait).toBe("walk");
  hold(world, 4);
  hold(world, 0.5, { move: EAST, gait: "run" });
  expect(playerOf(world).gait).toBe("run");
});

test.each([
  ["sneak", 2, false],
  ["walk", 2, true],
  ["walk", 5, false],
  ["run", 5, true],
])("to %s past a guard's back at %i cells is noticed: %s", (gait, gap, isNoticed) => {
  expect(hold(start(passage(gap)), 8, { move: EAST, gait }).includes("investigate")).toBe(isNoticed);
});

test("a guard who sees a standing player misses one who crouches there, or stands in the dark", () => {
  const room = "#############\n#P......G$.E#\n#############\nG: guard facing=left";
  expect(hold(start(room), 5)).toContain("chase");
  expect(hold(start(room), 5, { gait: "sneak" })).toEqual(["patrol"]);
  expect(hold(start(`${room}\nambient: 0`), 5)).toEqual(["patrol"]);
});

test("being reached by a guard loses, unless they are harmless, when time runs out instead", () => {
  const room = "##########\n#P...G$.E#\n##########\nG: guard facing=left";
  const play = (harmless) => playRun(hunt, { ...setUp(room, { harmless, timeLimit: 10 }), bot: "idle" });
  expect(play(false)).toMatchObject({ outcome: "lost", metrics: { timesSpotted: 1 } });
  expect(play(true)).toMatchObject({ outcome: "timeout", seconds: 10 });
});

test("a pebble draws a guard towards where it lands, and the last one is the last", () => {
  const world = start(passage(5), { pebbles: 1 });
  const throwAt = { x: 10.5, y: 1.5 };
  const away = () => distance(hunt.view(world).guards[0].position, throwAt);
  const before = away();
  hold(world, 0, { throwAt });
  hold(world, 3, { gait: "sneak" });
  expect(away()).toBeLessThan(before - 2);
  hold(world, 0, { throwAt });
  expect(hunt.view(world).pebbles).toEqual([]);
  expect(hunt.metrics(world).pebblesThrown).toBe(1);
});

const DOORWAY = `
  ########################
  #P.+...................#
  #.####################.#
  #...................$.E#
  ########################`;

test("a pebble stops at a closed door", () => {
  const world = start(DOORWAY, { guards: 0 });
  hold(world, 0, { throwAt: { x: 8, y: 1.5 } });
  hold(world, 1);
  expect(hunt.view(world).noises.map(({ position }) => Math.floor(position.x))).toEqual([2]);
});

test("a door opens when walked into, and closes behind the player but never on them", () => {
  const world = start(DOORWAY, { guards: 0 });
  const [door] = world.grid.doors;
  while (playerOf(world).position.x < 3.5 && !hunt.outcome(world)) hold(world, 0, { move: EAST });
  hold(world, 0, { use: true });
  expect(door.open).toBe(true);
  hold(world, 0.4, { move: EAST });
  hold(world, 0, { use: true });
  expect(door.open).toBe(false);
});

test("a locked door stays shut", () => {
  const world = start(`${DOORWAY}\n+: door key=brass`, { guards: 0 });
  hold(world, 2, { move: EAST, use: true });
  expect(playerOf(world).position.x).toBeLessThan(3);
  expect(hunt.view(world).atHand.verb).toBe("locked");
});

test("guards get through a closed door on their route", () => {
  const world = start("############\n#P$E#G.+..a#\n############\na: waypoint\nG: guard route=a");
  hold(world, 8);
  expect(hunt.view(world).guards[0].position.x).toBeGreaterThan(10);
});

test("the skilled bot takes stairs there and back", () => {
  const floors = `
    ##################
    #P.....E#........#
    #......s#s......$#
    #.......#........#
    ##################
    s: stairs`;
  expect(playRun(hunt, setUp(floors, { guards: 0 })).outcome).toBe("won");
});

test.each([
  [{ move: { x: NaN, y: 0 } }, /move.*NaN/],
  [{ gait: "crawl" }, /gait.*sneak.*walk.*run.*crawl/],
  [{ use: 1 }, /use.*true or false/],
  [{ throwAt: { x: 1 } }, /throwAt/],
])("the input %j is refused by name, and changes nothing", (input, message) => {
  const world = start(passage(2));
  const before = hunt.save(world);
  expect(() => hold(world, 0, input)).toThrow(InputError);
  expect(() => hold(world, 0, input)).toThrow(message);
  expect(hunt.save(world)).toBe(before);
});

test("a run that is saved and restored every few seconds ends as an unbroken one does", () => {
  const setup = setUp(hunt.levels.house(), { harmless: true, sightRange: 20, timeLimit: 45 });
  const untouched = saveGrid(setup.level.grid);
  const unbroken = hunt.create(setup);
  const bot = hunt.bots.skilled(setup.seed);
  let broken = hunt.create(setup);
  const statesSaved = new Set();
  for (let tick = 0; !hunt.outcome(unbroken); tick++) {
    const input = { ...bot(hunt.view(unbroken)), gait: "run" };
    hunt.step(unbroken, input);
    hunt.step(broken, input);
    if (tick % 151 > 0) continue;
    broken = hunt.restore(JSON.parse(JSON.stringify(hunt.save(broken))), setup);
    for (const state of hunt.states(broken)) statesSaved.add(state);
  }
  expect(statesSaved).toContain("search");
  expect(hashData(hunt.save(broken))).toBe(hashData(hunt.save(unbroken)));
  expect(saveGrid(setup.level.grid)).toBe(untouched);
});

test.each(["sneak", "walk", "run"])(
  "nobody can %s through the house's first guard, from either side",
  (gait) => {
    for (let seed = 1; seed <= 6; seed++) {
      const world = hunt.create({ seed, settings: resolveOptions(hunt.options) });
      const [guard] = world.guards;
      const { player } = world.state;
      hold(world, 1);
      player.position = pointAt(guard.position, guard.facing + (seed % 2) * Math.PI, 1);
      expect(canWalkStraight(world.grid, player.position, guard.position, 0.05)).toBe(true);
      const away = () => distance(player.position, guard.position);
      for (let tick = 0; tick < 600 && !hunt.outcome(world) && away() > 0.1; tick++) {
        const [x, y] = ["x", "y"].map((axis) => (guard.position[axis] - player.position[axis]) / away());
        hold(world, 1 / 60, { gait, move: { x, y } });
      }
      expect(hunt.outcome(world)).toBe("lost");
    }
  },
);
