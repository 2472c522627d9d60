// An action that fails says why. `evac`'s refusals are tested with its orders, and `haunt`'s with its house.
import { hashData, resolveOptions, setDoor, suspendAgent, tellCompanion } from "earshot";
import { parseLevel } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";

const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };
const NOTHING = "Nothing is in reach.";
const HIDING = "You are hiding. Come out first.";

/** `hold` holds some buttons, for at least one tick, and gives each reason that came up on the screen, in order. */
function start(name, map, settings) {
  const game = games.find((each) => each.name === name);
  const setup = { seed: 1, level: map && parseLevel(map), settings: resolveOptions(game.options, settings) };
  const world = game.create(setup);
  const idle = game.bots.idle(1)(game.view(world));
  const shown = () => game.view(world).refusal;
  function hold(seconds, input = {}) {
    const reasons = [];
    for (let tick = 0, before = shown(); tick < Math.max(1, seconds * 60); tick++, before = shown()) {
      game.step(world, { ...idle, ...input });
      if (shown() !== null && shown() !== before) reasons.push(shown());
    }
    return reasons;
  }
  return { game, setup, world, hold, shown, press: (input) => (hold(0, input), shown()) };
}

describe("hunt", () => {
  /** It goes on to the east, so that there is floor enough for the game. */
  function corridor(begins, legend = "") {
    const row = `${begins.slice(0, -1)}${".".repeat(16)}#`;
    const wall = "#".repeat(row.length);
    return start("hunt", [wall, row, wall, legend].join("\n"), { guards: 0, pebbles: 1 });
  }

  test("the exit counts the jewels that are left, once for each arrival", () => {
    const { hold, shown } = corridor("#EP.....$.$#");
    expect(hold(5, { move: WEST })).toEqual(["You cannot leave yet: 2 jewels still to take."]);
    expect(shown()).toBeNull();
    hold(2.5, { move: EAST });
    expect(hold(3, { move: WEST })).toEqual(["You cannot leave yet: 1 jewel still to take."]);
  });

  test("a locked door that is leant on keeps one message up, which goes soon after", () => {
    const { world, hold, shown, press } = corridor("#P.+.$.E#");
    setDoor(world.grid, world.grid.doors[0].id, { locked: true });
    const locked = "The door is locked. You have no key for it.";
    expect([hold(6, { move: EAST }), shown()]).toEqual([[locked], locked]);
    hold(2.1);
    expect([shown(), press({ use: true })]).toEqual([null, locked]);
  });

  test("an empty pocket and an empty room say so, and an action that works takes the message down", () => {
    const { press } = corridor("#P.......$E#");
    const toss = { throwAt: { x: 5.5, y: 1.5 } };
    expect([press({ use: true }), press(toss), press(toss)]).toEqual([
      NOTHING,
      null,
      "You have no pebbles left.",
    ]);
  });

  test("a door cannot be closed from its doorway", () => {
    const { world, hold, press } = corridor("#P+.....$E#");
    while (world.state.player.position.x < 2.5) hold(0, { move: EAST });
    expect(press({ use: true })).toBe("Step out of the doorway to close it.");
  });

  test("a guard is knocked out from behind, and once", () => {
    const facing = (way) => corridor("#E$..PG....#", `G: guard facing=${way}`);
    expect(facing("left").press({ use: true })).toBe("Get behind the guard first.");
    const { press } = facing("right");
    expect([press({ use: true }), press({ use: true })]).toEqual([null, "That guard is out cold already."]);
  });

  test("a guard behind a wall is not given away", () => {
    const { world, press } = corridor("#E$..P#G..#", "G: guard facing=left");
    world.state.player.position = { x: 5.7, y: 1.5 };
    expect(press({ use: true })).toBe(NOTHING);
  });

  test("the far end of a one-way link says that it is", () => {
    const { hold, press } = corridor("#PL#L..$E#", "L: link oneWay");
    hold(0.4, { move: EAST });
    expect([press({ use: true }), press({ use: true })]).toEqual([
      null,
      "There is no way back from this end.",
    ]);
  });

  test("a refusal is saved with the game", () => {
    const { game, setup, world, press } = corridor("#P.......$E#");
    press({ use: true });
    const restored = game.restore(game.save(world), setup);
    expect(game.view(restored).refusal).toBe(NOTHING);
    expect(hashData(game.save(restored))).toBe(hashData(game.save(world)));
  });
});

describe("dread", () => {
  const HOUSE = `
    ##################
    #rP......#.....kc#
    #...........G....#
    ##################
    r: radio
    k: clock
    c: cupboard
    G: guard facing=right`;

  test("a prop that has not reset says so, to a hand and to a pebble", () => {
    const { hold, press } = start("dread", HOUSE);
    const waiting = "The radio is not ready again yet.";
    expect([press({ use: true }), press({ use: true })]).toEqual([null, waiting]);
    expect(press({ throwAt: { x: 1.5, y: 1.5 } })).toBeNull();
    expect(hold(1)).toEqual([waiting]);
  });

  test("the wait for a pebble is told for only as long as it lasts", () => {
    const { hold, press, shown } = start("dread", HOUSE);
    const toss = { throwAt: { x: 6.5, y: 1.5 } };
    press(toss);
    hold(2.5);
    expect(press(toss)).toBe("You have yet to find another pebble.");
    hold(0.55);
    expect(shown()).toBeNull();
  });

  test("a resident who is not paralysed cannot be struck", () => {
    const { world, press } = start("dread", HOUSE);
    const [{ id, position }] = world.npcs.agents;
    world.state.player.position = { x: position.x - 1.2, y: position.y };
    expect(press({ use: true })).toBe(`${id} is not frightened enough to strike.`);
  });
});

describe("gala", () => {
  const HALL = `
    ####################
    #E..P$#...........G#
    ####+##............#
    #..................#
    ####################`;
  const alone = () => start("gala", HALL, { guests: 0, liftSeconds: 1 });

  test("a theft that is let go says so, and one that is finished does not", () => {
    const { hold, press } = alone();
    hold(0.5, { use: true });
    expect(press()).toBe("You let go too soon. Keep holding.");
    expect([hold(2, { use: true }), press()]).toEqual([[], null]);
    expect(press({ use: true })).toBe("You have emptied this stand already.");
  });

  test("the exit tells the haul, and a button that is held at nothing is refused once", () => {
    const { hold, shown } = alone();
    expect(hold(2, { move: WEST })).toEqual(["You cannot leave yet: your haul is 0 of 1."]);
    expect([hold(3, { use: true }), shown()]).toEqual([[NOTHING], null]);
  });

  test("a locked door says so", () => {
    const { world, hold } = alone();
    setDoor(world.grid, world.grid.doors[0].id, { locked: true });
    expect(hold(1, { move: { x: 0, y: 1 } })).toEqual(["The door is locked."]);
  });
});

describe("station", () => {
  const DOCK = `
    ##########################
    #.HJ......+.#....#.d.b.t.#
    #E..P.$...###..M.#.......#
    #....H....###....#...s...#
    ##########################
    J: follower
    M: monster
    d: desk
    b: bunk
    t: table
    s: safe
    $: part`;
  const dock = () => start("station", DOCK, { parts: 1 });
  const LOCKER = { x: 2.5, y: 1.5 };

  test("the hatch asks for the part, and then for the follower", () => {
    const { game, world, hold } = dock();
    const { name } = game.view(world).wanted;
    expect(hold(4, { move: WEST })).toEqual([`The shuttle cannot fly without the ${name}.`]);
    world.state.player.isCarrying = true;
    suspendAgent(world.npcs, "Juno");
    expect(hold(4)).toEqual(["You cannot leave without Juno."]);
  });

  test("a locker keeps the player still, and one that is taken does not say by whom", () => {
    const { world, hold, press } = dock();
    const { player } = world.state;
    player.position = LOCKER;
    expect([press({ use: true }), press({ move: EAST }), press({ use: true })]).toEqual([null, HIDING, null]);

    // The follower hides when the player does, and this locker is the one that is left.
    player.position = { x: 5.5, y: 3.5 };
    press({ use: true });
    const juno = world.npcs.agents.find(({ id }) => id === "Juno");
    for (let second = 0; second < 10 && !juno.hidingPlace; second++) hold(1);
    Object.assign(player, { hidingPlace: null, position: LOCKER });
    expect(press({ use: true })).toBe("Somebody is holding this locker shut.");
  });

  test("a locked door and the last flare say so", () => {
    const { world, hold, press } = dock();
    Object.assign(world.state.player, { flares: 1, position: { x: 9.5, y: 1.5 } });
    const toss = { throwAt: { x: 5.5, y: 1.5 } };
    expect([press(toss), press(toss)]).toEqual([null, "You have no flares left."]);
    setDoor(world.grid, world.grid.doors[0].id, { locked: true });
    expect(hold(1, { move: EAST })).toEqual(["The door is locked."]);
  });
});

describe("isle", () => {
  const island = () => start("isle", undefined, { harmless: true, shadeSeconds: 3600 });

  test("a call says when the creature is too wary or too frightened to come", () => {
    const { world, hold, press } = island();
    const callAfter = (changes) => {
      tellCompanion(world.npcs, world.companion.id, { changes });
      hold(0.1);
      return press({ call: true });
    };
    expect([callAfter({}), callAfter({ trust: 0.2 }), callAfter({ fear: 1 })]).toEqual([
      "It will not come until its trust is 20%.",
      null,
      "It is too frightened to answer.",
    ]);
  });

  test("the lantern tells a miss from a wait, and the berries run out", () => {
    const { press } = island();
    expect([{ flash: true }, { flash: true }, { toss: true }, { toss: true }].map(press)).toEqual([
      "No shade was near enough.",
      "The lantern is not ready again yet.",
      null,
      "You have no berries. Pick some from a bush.",
    ]);
  });

  test("a bush that gives nothing says why, as the player comes to it", () => {
    const { world, hold } = island();
    const { x, y } = world.state.bushes[0].position;
    const walkUp = (berries) => {
      world.state.player = { ...world.state.player, berries, position: { x: x - 1.05, y } };
      return [...hold(0.1, { move: EAST }), ...hold(3)];
    };
    expect([walkUp(3), walkUp(0), walkUp(0)]).toEqual([
      ["You can carry no more berries."],
      [],
      ["This bush has no berries yet."],
    ]);
  });
});
