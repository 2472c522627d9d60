import { distance, hashData, InputError, lightAt } from "earshot";
import { playRun } from "earshot/playtest";
import { expect, test } from "vitest";
import { hunt } from "../../games/hunt/hunt.js";
import { EAST, hold, setUp, start } from "./playing.js";

const WEST = { x: -1, y: 0 };
const USE = { use: true, gait: "sneak" };
const verbOf = (world) => hunt.view(world).atHand?.verb;

/** One row of a level, with the loot and the exit at its west end, behind the player. */
function hall(row, ...legend) {
  const wall = "#".repeat(row.length + 5);
  return [wall, `#E$.${row}#`, wall, "U: uniform", ...legend].join("\n");
}

function sneakUntil(world, verb) {
  for (let tick = 0; tick < 600 && verbOf(world) !== verb; tick++)
    hold(world, 0, { move: EAST, gait: "sneak" });
  expect(verbOf(world)).toBe(verb);
}

/** In uniform, and past the act of taking it. */
function dressed(row, ...legend) {
  const world = start(hall(`PU${row}`, ...legend));
  hold(world, 0.3, { move: EAST });
  hold(world, 1.1);
  return world;
}

test("a patrol walks past a locker, and catches a player who only stands beside it", () => {
  const map = hall("a.HP...........G", "a: waypoint", "G: guard route=a");
  const play = (hides) => {
    const world = start(map);
    hold(world, 0.2, { move: WEST });
    hold(world, 0, { use: hides });
    const states = hold(world, 14, { move: hides ? EAST : { x: 0, y: 0 } });
    return [hunt.outcome(world), states.includes("chase")];
  };
  expect([play(true), play(false)]).toEqual([
    [null, false],
    ["lost", true],
  ]);
});

test("the bot can take over from a player who is in a locker", () => {
  const world = start(hall("PH............"), { guards: 0 });
  hold(world, 0.2, { move: EAST });
  hold(world, 0, USE);
  expect(verbOf(world)).toBe("come out");
  const press = hunt.bots.skilled(1);
  while (hunt.outcome(world) === null) hunt.step(world, press(hunt.view(world)));
  expect(hunt.outcome(world)).toBe("won");
});

test("a player who is seen getting into a locker is caught, but only once it is opened", () => {
  const world = start(hall("PH.....G", "G: guard facing=left"));
  hold(world, 0.2, { move: EAST });
  while (!hunt.states(world).includes("chase")) hold(world, 0);
  hold(world, 0, USE);
  expect(verbOf(world)).toBe("come out");
  hold(world, 8);
  expect([hunt.outcome(world), hunt.metrics(world).lockersOpened]).toEqual(["lost", 1]);
});

test.each([
  ["walks", false, "", "walk", "................"],
  ["walks past the captain", true, "captain", "walk", "................"],
  ["runs", true, "", "run", "................"],
  ["steals", true, "", "walk", "............$..."],
])("a player in uniform who %s is chased: %s", (_, isChased, rank, gait, floor) => {
  const world = dressed(`${floor}G....`, `G: guard facing=left ${rank}`);
  expect(hold(world, 7, { move: EAST, gait }).includes("chase")).toBe(isChased);
});

test("guards ignore each other's footsteps and those of a uniform, but not an intruder's", () => {
  const legend = ["G: guard facing=right", "a: waypoint", "W: guard route=a,b", "b: waypoint"];
  const patrolled = start(hall("P#bW...a.G", ...legend));
  hold(patrolled, 4);
  expect(hunt.view(patrolled).noises.map(({ source }) => source)).toContain("W");
  expect(hold(patrolled, 6)).toEqual(["patrol"]);

  const approach = (world) => hold(world, 1.7, { move: EAST }).concat(hold(world, 0.5));
  expect(approach(dressed(".....G", legend[0]))).not.toContain("investigate");
  expect(approach(start(hall("P.....G", legend[0])))).toContain("investigate");
});

test("breaking glass starts a search where taking a bare jewel does not", () => {
  const states = (glass) => hold(start(hall("P%#.G", `%: loot ${glass}`)), 1, { move: EAST, gait: "sneak" });
  expect(states("glass")).toContain("search");
  expect(states("")).not.toContain("search");
});

test("a jewel from under glass gives a uniform away for good", () => {
  const isFooledAfter = (glass) => {
    const world = dressed(".%#.G", `%: loot ${glass}`);
    hold(world, 3, { move: EAST });
    return hunt.view(world).guards[0].isFooled;
  };
  expect([isFooledAfter(""), isFooledAfter("glass")]).toEqual([true, false]);
});

test("a guard can be knocked out from behind only, gives up its keys, and raises the alarm on waking", () => {
  const legend = (facing) => [`G: guard facing=${facing} keys=brass`, "D: door key=brass"];
  const facing = dressed("............G.D.", ...legend("left"));
  hold(facing, 4.2, { move: EAST });
  expect(distance(hunt.view(facing).player.position, hunt.view(facing).guards[0].position)).toBeLessThan(1.5);
  expect(verbOf(facing)).not.toBe("knock out");

  const world = start(hall("P...G.D.", ...legend("right")));
  sneakUntil(world, "knock out");
  hold(world, 0, USE);
  expect(hold(world, 40)).toEqual(["suspended"]);
  sneakUntil(world, "unlock");
  // Or it would feel the player standing over it as it woke.
  hold(world, 1, { move: WEST, gait: "sneak" });
  expect(hold(world, 5)).toContain("search");
});

test("a body is found once, and starts a search", () => {
  const world = start(
    hall("PH..aG...............W", "G: guard facing=right", "a: waypoint", "W: guard route=a"),
    {
      harmless: true,
    },
  );
  sneakUntil(world, "knock out");
  hold(world, 0, USE);
  hold(world, 0.8, { move: WEST });
  hold(world, 0, USE);
  expect(hold(world, 20)).toContain("search");
  expect(hunt.metrics(world)).toMatchObject({ knockouts: 1, bodiesFound: 1 });
});

test("a key opens its double door, and loot behind it is refused unless the key can be reached", () => {
  const vault = (near, far) => `
    #############
    #EP${near}.D..$.#G#
    #....D..${far}.#.#
    #############
    D: door key=brass
    k: key id=brass`;
  expect(playRun(hunt, setUp(vault("k", "."))).outcome).toBe("won");
  expect(() => start(vault(".", "k"))).toThrow(/cannot reach the loot/);
});

test("a switch puts out its light, which a guard who minds that notices and has put right", () => {
  const play = (shouldBe) => {
    const legend = ["ambient: 0", "w: switch", `L: light radius=4 ${shouldBe}`, "G: guard facing=left"];
    const world = start(hall("Pw#L...G", ...legend));
    const light = () => lightAt(world.grid, { x: 8.5, y: 1.5 });
    sneakUntil(world, "switch off");
    hold(world, 0, USE);
    return [light(), hold(world, 22).includes("search"), light()];
  };
  expect(play("")).toEqual([0, false, 0]);
  expect(play("shouldBe=on")).toEqual([0, true, 1]);
});

test("a camera that sees the player, even in uniform, brings a guard up the stairs but never through a vent", () => {
  const play = (link) => {
    const world = dressed("..............C.s#s.G", "C: camera facing=left", `s: ${link}`);
    hold(world, 4, { move: EAST });
    expect(hold(world, 12)).toContain("search");
    expect(hunt.metrics(world).reportsFiled).toBeGreaterThan(0);
    return hunt.metrics(world).stairsTaken;
  };
  expect(play("stairs")).toBeGreaterThan(0);
  expect(play("link playerOnly")).toBe(0);
});

test.each([
  [["k: key id=bras", "X: door key=brass"], /key at \(5\.5, 1\.5\) is called.*fits no door.*brass/],
  [["k: switch lights=lmap", "X: light id=lamp"], /switch at .* unknown light "lmap".*lamp/],
  [["k: camera facing=sideways", "X: floor"], /camera at .*"facing".*degrees.*"sideways"/],
  [["k: guard captain=maybe", "X: floor"], /guard at .*"captain".*true or false.*"maybe"/],
])("the marker in %j is refused with its place and the remedy", (legend, message) => {
  const create = () => start(hall("Pk.X.G", ...legend));
  expect(create).toThrow(InputError);
  expect(create).toThrow(message);
});

test("a theft from the manor that is saved and restored all along ends as an unbroken one does", () => {
  const setup = setUp(hunt.levels.manor(), { timeLimit: 26 });
  const unbroken = hunt.create(setup);
  const bot = hunt.bots.skilled(setup.seed);
  let broken = hunt.create(setup);
  for (let tick = 0; !hunt.outcome(unbroken); tick++) {
    const input = bot(hunt.view(unbroken));
    hunt.step(unbroken, input);
    hunt.step(broken, input);
    if (tick % 197 === 0) broken = hunt.restore(hunt.save(broken), setup);
  }
  expect(hunt.view(broken).player).toMatchObject({ isDisguised: true, keys: ["brass"] });
  expect(hunt.metrics(broken).knockouts).toBeGreaterThan(0);
  expect(hashData(hunt.save(broken))).toBe(hashData(hunt.save(unbroken)));
});
