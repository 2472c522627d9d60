import {
  createRandom,
  defaultPlayerModel,
  hashData,
  InputError,
  moveStalker,
  noteDeath,
  noteItemMoved,
  noteItemPlaced,
  randomFloat,
  resolveOptions,
  restorePlayerModel,
  ROOM_POOL,
  saveStalker,
} from "earshot";
import { playRun } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { marksOf } from "../../games/haunt/draw/changes.js";
import { DECOR } from "../../games/haunt/draw/decor.js";
import { haunt } from "../../games/haunt/haunt.js";
import { NO_INPUT } from "../../games/haunt/input.js";
import { tryDoor } from "../../games/haunt/rules/doors.js";
import { surveyHouse } from "../../games/haunt/survey.js";

/** A monster that never comes. */
const FAR_OFF = { speed: 0 };

const setUp = (settings, seed = 1, memory) => ({
  seed,
  memory,
  settings: resolveOptions(haunt.options, settings),
});
const start = (...setup) => haunt.create(setUp(...setup));
const wantedItem = ({ director }) => director.items.find(({ id }) => id === director.wanted);

function hold(world, seconds, input = {}) {
  for (let tick = 0; tick < Math.max(1, seconds * 60); tick++) haunt.step(world, { ...NO_INPUT, ...input });
  return haunt.view(world);
}

function stand(world, room, x) {
  world.state.player = { ...world.state.player, spot: { room, x } };
}

function pickUp(world) {
  const item = wantedItem(world);
  stand(world, item.place.room, item.place.x);
  hold(world, 0, { take: true });
  return item;
}

function offerOne(world) {
  pickUp(world);
  stand(world, world.director.house.start, 4);
  return hold(world, 0);
}

/** Stands still beside the monster until it strikes, and waits to wake. */
function getKilled(world, room) {
  const { lives } = haunt.view(world);
  stand(world, room, 2);
  moveStalker(world.stalker, { room, x: 3.2 });
  hold(world, 1);
  expect(haunt.view(world).lives).toBe(lives - 1);
  return hold(world, 3);
}

/** A door and the room that it is in. */
function findDoor({ survey, director }, isIt) {
  return director.unlocked
    .flatMap((room) => survey.rooms.get(room).doors.map((door) => ({ room, door })))
    .find(({ room, door }) => isIt(door, survey.rooms.get(room)));
}

describe("the player", () => {
  test("runs faster than walking until the breath gives out", () => {
    const [walker, runner] = [start(FAR_OFF), start(FAR_OFF)];
    const covered = (world, run) => hold(world, 1, { move: 1, run }).player.walked;
    expect([covered(walker, false), covered(runner, true)]).toEqual([
      expect.closeTo(1.95),
      expect.closeTo(4.275),
    ]);
    for (const move of [-1, 1, -1]) hold(runner, 1.1, { move, run: true });
    expect(runner.state.player).toMatchObject({ isWinded: true, gait: "walk" });
  });

  test("walks through a side door, and the director counts it", () => {
    const world = start(FAR_OFF);
    const { room, door } = findDoor(world, ({ side, isLocked }) => side === "left" && !isLocked);
    stand(world, room, 0.5);
    expect(hold(world, 0.7, { move: -1 }).room.id).toBe(door.beyond);
    expect(world.director.doorUses[door.id]).toBe(1);
  });

  test("is not sent straight back by a key that was held through a door", () => {
    const world = start(FAR_OFF);
    const farSide = ({ id, beyond }) =>
      world.survey.rooms.get(beyond).doors.find((door) => door.id === id).side;
    const { room, door } = findDoor(
      world,
      (door) => !door.isLocked && door.side === "back" && farSide(door) !== "back",
    );
    const move = farSide(door) === "left" ? -1 : 1;
    stand(world, room, door.x);
    hold(world, 0, { move, enter: true });
    expect(hold(world, 2, { move }).room.id).toBe(door.beyond);
    expect(world.state.metrics.doorsUsed).toBe(1);
    hold(world, 0);
    expect(hold(world, 0.5, { move }).room.id).toBe(room);
  });

  test("cannot open a locked door until offerings have opened the house", () => {
    const world = start(FAR_OFF);
    const { room, door } = findDoor(world, ({ isLocked }) => isLocked);
    const tryIt = () => (stand(world, room, door.x), hold(world, 0.4, { enter: true }).room.id);
    expect(tryIt()).toBe(room);
    for (let i = 0; i < 3; i++) offerOne(world);
    expect(tryIt()).toBe(door.beyond);
  });

  test("is zapped by a wrong item, which a monster rooms away hears", () => {
    const world = start(FAR_OFF);
    const { place } = world.director.items.find(({ id }) => id !== world.director.wanted);
    const { doors } = world.survey.rooms.get(place.room);
    moveStalker(world.stalker, {
      room: doors.find(({ beyond }) => beyond !== world.director.house.start).beyond,
      x: 3,
    });
    stand(world, place.room, place.x);
    hold(world, 0, { take: true });
    expect(hold(world, 0.1, { move: 1 }).player).toMatchObject({ carrying: null, spot: place });
    expect(world.state.lastHeard.noise).toMatchObject({ type: "zap", spot: place });
  });

  test("can drop the item, and finds it where it fell", () => {
    const world = start(FAR_OFF);
    const item = pickUp(world);
    expect(haunt.view(world).room.items).toEqual([]);
    const { spot } = hold(world, 0.3, { move: 1 }).player;
    expect(hold(world, 0, { take: true }).room.items).toEqual([{ id: item.id, name: item.name, x: spot.x }]);
    expect(hold(world, 0, { take: true }).player.carrying).toBe(item.id);
  });

  test("is kept out by a monster that blocks the door to the wanted item", () => {
    const world = start();
    for (let i = 0; i < 3; i++) offerOne(world);
    // After a kill it knows where the player is.
    getKilled(world, world.director.unlocked[1]);
    const { start: home } = world.director.house;
    const [door] = world.survey.rooms.get(home).doors;
    noteItemMoved(world.director, world.director.wanted, { room: door.beyond, x: 3 });
    world.survey = surveyHouse(world.director, world.state);
    moveStalker(world.stalker, { room: door.beyond, x: 3 });
    hold(world, 2.5);
    stand(world, home, door.x);
    expect(hold(world, 0.4, { enter: true })).toMatchObject({
      room: { id: home },
      stirring: { door: door.id, isBlocked: true },
    });
  });
});

describe("a death", () => {
  test("drops the item, rewires the house, says how, and wakes the player at the start", () => {
    const world = start();
    const { house } = world.director;
    const { room, door } = findDoor(world, (_, { isStart }) => isStart);
    stand(world, room, door.x);
    hold(world, 0.3, { enter: true });
    hold(world, 0.3);
    const item = pickUp(world);
    const view = getKilled(world, door.beyond);
    expect(item.place).toEqual({ room: door.beyond, x: 2 });
    expect(view).toMatchObject({ room: { isStart: true }, player: { carrying: null, spell: null } });
    expect(world.director.house.doors).not.toEqual(house.doors);
    expect(view.omens).toEqual([
      expect.stringMatching(new RegExp(`ritual room|${door.name}`)),
      expect.stringMatching(/pentagram/),
    ]);
  });

  test("says why another item is wanted, or that the same one is", () => {
    const kinds = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const world = start({}, seed);
      const was = pickUp(world).name;
      const { wanted, omens } = getKilled(world, world.director.unlocked[1]);
      const words =
        wanted.name === was ? `still wants the ${was}` : `choose again.*${wanted.name}, not the ${was}`;
      expect(omens.at(-1)).toMatch(new RegExp(words));
      kinds.add(wanted.name === was);
    }
    expect(kinds.size).toBe(2);
  });

  test("is marked on the plan at every way that it took away or added, and wherever doors moved", () => {
    const wayOf = (rooms) => rooms.toSorted().join();
    const waysIn = ({ doors }) => doors.map(({ ends }) => wayOf(ends.map(({ room }) => room)));
    const seen = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const { director } = start({}, seed);
      for (let death = 0; death < 6; death++, noteItemPlaced(director)) {
        const before = director.house;
        noteDeath(director);
        const marks = marksOf(director);
        const marked = (wanted) =>
          marks.filter(({ kind }) => kind === wanted).map(({ rooms }) => wayOf(rooms));
        const [was, is] = [before, director.house].map(waysIn);
        expect(new Set(marked("gone"))).toEqual(new Set(was.filter((way) => !is.includes(way))));
        expect(new Set(marked("new"))).toEqual(new Set(is.filter((way) => !was.includes(way))));
        const endsIn = ({ doors }, id) =>
          doors.flatMap(({ ends, id: door }) =>
            ends.filter(({ room }) => room === id).map((end) => [door, end]),
          );
        for (const room of marked("moved"))
          expect(endsIn(director.house, room)).not.toEqual(endsIn(before, room));
        for (const { kind } of marks) seen.add(kind);
      }
    }
    expect(seen.size).toBe(3);
  });

  test("loses the game when it is the last", () => {
    const world = start({ lives: 2 });
    const outcomes = [1, 2].map(() => (getKilled(world, world.director.unlocked[1]), haunt.outcome(world)));
    expect(outcomes).toEqual([null, "lost"]);
  });
});

describe("what is learned of the player", () => {
  const modelOf = ({ stalker }) => JSON.parse(saveStalker(stalker)).body.stalker.lore.playerModel;
  function runAbout(world) {
    for (const move of [1, -1, 1]) hold(world, 1, { move, run: true });
    hold(world, 1.5, { move: 1 });
  }

  test("reaches the monster at a death, and not at an offering", () => {
    const world = start(FAR_OFF);
    runAbout(world);
    offerOne(world);
    expect(modelOf(world)).toEqual(defaultPlayerModel());
    getKilled(world, world.director.unlocked[1]);
    expect(modelOf(world).shares.run).toBeGreaterThan(0.2);
  });

  test("reaches the next game's monster only through its setup", () => {
    const world = start(FAR_OFF);
    hold(world, 1);
    expect(haunt.remember(world)).toBeNull();
    runAbout(world);
    const memory = haunt.remember(world);
    expect(restorePlayerModel(memory).shares.run).toBeGreaterThan(0.2);
    expect(modelOf(start({}, 2, memory))).toEqual(restorePlayerModel(memory));
    expect(modelOf(start({}, 2))).toEqual(defaultPlayerModel());
    expect(() => start({}, 2, memory.slice(0, -9))).toThrow(/cut short/);
  });
});

test("the ritual turns the player, and the catch brings an intruder with the same mind, and the win", () => {
  const world = start({ ...FAR_OFF, offerings: 1 });
  const { stalker } = world;
  offerOne(world);
  expect(hold(world, 3)).toMatchObject({ phase: "hunt", wanted: null, stirring: { isBlocked: false } });
  expect(
    [...world.survey.rooms.values()].flatMap(({ doors }) => doors).some(({ isLocked }) => isLocked),
  ).toBe(false);

  moveStalker(stalker, world.state.player.spot);
  expect(hold(world, 1)).toMatchObject({ phase: "ending", monster: { x: 4 } });
  expect(Math.abs(hold(world, 1).monster.x - 4)).toBeGreaterThan(2);
  hold(world, 1.2);
  expect([haunt.states(world), haunt.outcome(world)]).toEqual([["fleeing"], null]);
  expect(hold(world, 3).monster).toBeNull();
  expect(haunt.outcome(world)).toBe("won");
});

test("the lantern ends a game in which nothing is offered, and an offering refills it", () => {
  const [idle, busy] = [0, 1].map(() => start({ ...FAR_OFF, lanternSeconds: 10 }));
  for (const world of [idle, busy]) hold(world, 6);
  offerOne(busy);
  for (const world of [idle, busy]) hold(world, 6);
  expect([idle, busy].map((world) => haunt.outcome(world))).toEqual(["timeout", null]);
});

test("the view is the same wherever a monster that is out of reach may be", () => {
  const views = [-1, -2].map((last) => {
    const world = start(FAR_OFF);
    const far = world.director.house.rooms.filter(({ id }) => !world.director.unlocked.includes(id));
    moveStalker(world.stalker, { room: far.at(last).id, x: 1 });
    return hold(world, 1, { move: 1, run: true });
  });
  expect(views[0]).toEqual(views[1]);
  expect(views[0].wanted.seenIn).toBeNull();
});

test("all five states show in a few of the bot's games", () => {
  const states = [1, 2, 3].flatMap((seed) =>
    Object.keys(playRun(haunt, { seed, settings: { lives: 9 } }).states),
  );
  expect(new Set(states)).toEqual(new Set(["searching", "stalking", "pursuing", "wandering", "fleeing"]));
}, 60_000);

test("a game that is saved and restored again and again ends just as one that is not", () => {
  const setup = setUp({ offerings: 2, lives: 9, hungerSeconds: 1 }, 4);
  const random = createRandom(1);
  const press = haunt.bots.skilled(setup.seed);
  const steady = haunt.create(setup);
  let restored = haunt.create(setup);
  while (!haunt.outcome(steady)) {
    const input = press(haunt.view(steady));
    for (const world of [steady, restored]) haunt.step(world, input);
    if (randomFloat(random) < 0.005) restored = haunt.restore(haunt.save(restored), setup);
  }
  expect(haunt.outcome(steady)).toBe("won");
  expect(saveStalker(restored.stalker)).toBe(saveStalker(steady.stalker));
  expect(haunt.save(restored)).toBe(haunt.save(steady));
}, 60_000);

test.each([null, { ...NO_INPUT, move: NaN }, { ...NO_INPUT, take: 1 }])(
  "the input %j is refused, and changes nothing",
  (input) => {
    const world = start();
    const before = hashData(haunt.save(world));
    expect(() => haunt.step(world, input)).toThrow(InputError);
    expect(hashData(haunt.save(world))).toBe(before);
  },
);

test("every room that the director can build has a look of its own", () => {
  const looks = ROOM_POOL.map(({ name }) => DECOR[name].wall.join());
  expect(new Set(looks).size).toBe(ROOM_POOL.length);
});

test("a monster that is caught at a door makes no more use of it", () => {
  const world = start({ ...FAR_OFF, offerings: 1 });
  offerOne(world);
  hold(world, 3);
  const { id, doors } = world.survey.rooms.get(world.director.house.start);
  stand(world, id, doors[0].x);
  moveStalker(world.stalker, world.state.player.spot);
  const { monster, time } = hold(world, 0);
  const later = hold(world, 1);
  expect(later).toMatchObject({ phase: "ending", monster });
  expect(later.news.filter((news) => news.type === "passed" && news.time > time)).toEqual([]);
});

test("the way back takes the fewest doors, and then the shortest walk, at every stage and after deaths", () => {
  /** Tries every way home that repeats no room, and gives the least doors and metres. */
  function best(rooms, room, x, been) {
    if (room.isStart) return [0, Math.abs(x - room.width / 2)];
    const ways = room.doors
      .filter(({ isLocked, beyond }) => !isLocked && !been.includes(beyond))
      .map((door) => through(rooms, door, x, [...been, room.id]));
    return ways.sort((a, b) => a[0] - b[0] || a[1] - b[1])[0] ?? [Infinity, Infinity];
  }
  function through(rooms, door, x, been) {
    const next = rooms.get(door.beyond);
    const [doors, metres] = best(rooms, next, next.doors.find(({ id }) => id === door.id).x, been);
    return [doors + 1, metres + Math.abs(door.x - x)];
  }
  let checked = 0;
  for (let seed = 1; seed <= 50; seed++) {
    const { director, state } = start({}, seed);
    for (let stage = 0; stage < 4; stage++, noteItemPlaced(director), noteDeath(director)) {
      const { rooms } = surveyHouse(director, state);
      for (const room of director.unlocked.map((id) => rooms.get(id)).filter(({ isStart }) => !isStart)) {
        const [doors, metres] = best(rooms, room, room.width / 2, []);
        const signed = room.doors.filter(({ leadsHome }) => leadsHome);
        const ways = signed.map((door) => through(rooms, door, room.width / 2, [room.id]));
        expect(ways, `seed ${seed}, ${room.name}`).toEqual([[doors, expect.closeTo(metres)]]);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(1500);
});

describe("an action that fails says why", () => {
  test("with nothing in reach", () => {
    const world = start(FAR_OFF);
    expect([{ take: true }, { enter: true }].map((input) => hold(world, 0, input).refusal)).toEqual([
      "No item is in reach.",
      "No door is in reach.",
    ]);
    expect(hold(world, 2.1).refusal).toBeNull();
  });

  test("at a locked door, but not for standing by it", () => {
    const world = start(FAR_OFF);
    const { room, door } = findDoor(world, ({ isLocked }) => isLocked);
    stand(world, room, door.x);
    expect(hold(world, 0).refusal).toBeNull();
    expect(hold(world, 0, { enter: true }).refusal).toMatch(/^The door is locked/);
  });

  test("at a door that the monster holds", () => {
    const world = start(FAR_OFF);
    const { room, door } = findDoor(world, (_, { isStart }) => isStart);
    stand(world, room, door.x);
    const held = { ...world, stalker: { blocking: door.id } };
    tryDoor(held, world.survey.rooms.get(room), { ...NO_INPUT, enter: true });
    expect(haunt.view(world).refusal).toBe("Something is holding the door shut.");
  });

  test("for a run with no breath, until the breath is back", () => {
    const world = start(FAR_OFF);
    const { player } = world.state;
    world.state.player = { ...player, breath: 0.3, isWinded: true };
    expect(hold(world, 0.3, { move: 1, run: true }).refusal).toBe("You are too out of breath to run.");
    expect(hold(world, 0.7, { move: 1, run: true })).toMatchObject({
      refusal: null,
      player: { gait: "run" },
    });
  });
});
