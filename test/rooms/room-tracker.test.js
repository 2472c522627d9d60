import {
  carryRoomBelief,
  chooseRoom,
  createDirector,
  createHouseNoises,
  createRandom,
  createRoomGraph,
  createRoomTracker,
  defaultPlayerModel,
  flatRoomBelief,
  hearInHouse,
  hearSilence,
  hearSound,
  houseNoisesUntil,
  middleOf,
  noteDeath,
  noteDoorUsed,
  randomFloat,
  randomIndex,
  roomBeliefAt,
  roomChances,
  roomIn,
  seeRoomEmpty,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPlayer, ROAMER, stepPlayer } from "../../bench/tracker/players.ts";
import { createDenseFilter } from "./dense-filter.js";
import { anyHouse, anyPlace, corridor, largestGap, sum } from "./houses.js";

const trackerOf = (house, options) =>
  createRoomTracker(createRoomGraph(house), defaultPlayerModel(), options);
const between = (min, max) => fc.integer({ min: 0, max: 100 }).map((n) => min + ((max - min) * n) / 100);

test("it matches a dense-matrix filter to 1e-9, whatever the house, the options and the sounds", () => {
  const anyOptions = fc.record({
    hearingError: between(0, 1),
    walkRange: between(0, 20),
    stride: between(0.5, 2),
    gaitRate: between(0.1, 3),
    seesOwnRoom: fc.boolean(),
  });
  const anyMoment = fc.record({
    place: anyPlace,
    dt: between(0, 4),
    door: fc.nat(),
    level: between(0, 6),
    looks: fc.boolean(),
  });
  const story = fc.array(anyMoment, { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(
      anyHouse,
      fc.array(anyPlace, { maxLength: 3 }),
      anyOptions,
      story,
      (house, places, options, moments) => {
        const graph = createRoomGraph(house);
        const items = places.map((place) => place(house));
        const model = { ...defaultPlayerModel(), shares: { stand: 0.3, walk: 0.5, run: 0.2 }, tryItem: 0.6 };
        const tracker = createRoomTracker(graph, model, { items, ...options });
        const belief = flatRoomBelief(tracker);
        const dense = createDenseFilter(graph, model, items, tracker.settings);
        for (const { place, dt, door, level, looks } of moments) {
          const listener = place(house);
          const doors = [null, ...roomIn(graph, listener.room).doorways.map(({ door }) => door)];
          const sound = { door: doors[door % doors.length], volume: Math.exp(level) };
          hearSilence(tracker, belief, listener, dt);
          dense.silence(listener, dt);
          expect(largestGap(belief.states, dense.belief())).toBeLessThan(1e-9);
          hearSound(tracker, belief, listener, sound);
          dense.sound(listener, sound);
          if (looks && roomChances(tracker, belief).every((chance) => chance > 0)) {
            seeRoomEmpty(tracker, belief, listener.room);
            dense.seeEmpty(listener.room);
          }
          expect(largestGap(belief.states, dense.belief())).toBeLessThan(1e-9);
        }
      },
    ),
    { numRuns: 20 },
  );
});

test("it believes the same from 5 to 240 frames a second, with a listener that moves and looks", () => {
  const { house, items: all } = createDirector({ seed: 3 });
  const items = all.map(({ place }) => place);
  const tracker = trackerOf(house, { items });
  const { graph, settings } = tracker;
  const listenerAt = (second) => ({ room: graph.rooms[Math.floor(second / 6)].id, x: second % 6 });
  const player = createPlayer(ROAMER, middleOf(graph, house.start), 3);
  const noises = houseNoisesUntil(createHouseNoises(3), graph, 60, settings);
  for (let time = 0.007; time < 60; time += 0.007)
    noises.push(...stepPlayer(player, { graph, items }, 0.007).map((noise) => ({ ...noise, time })));
  const sounds = noises
    .sort((a, b) => a.time - b.time)
    .map((noise) => ({
      time: noise.time,
      sound: hearInHouse(graph, listenerAt(Math.floor(noise.time)), noise, settings),
    }))
    .filter(({ sound }) => sound);
  expect(sounds.length).toBeGreaterThan(30);

  const beliefsAt = (rate) => {
    const belief = flatRoomBelief(tracker);
    const due = [...sounds];
    const eachSecond = [];
    let now = 0;
    for (let frame = 1; frame <= 60 * rate; frame++) {
      const listener = listenerAt(Math.floor((frame - 1) / rate));
      const waitUntil = (time) => hearSilence(tracker, belief, listener, -now + (now = time));
      seeRoomEmpty(tracker, belief, listener.room);
      while (due[0]?.time < frame / rate) {
        waitUntil(due[0].time);
        hearSound(tracker, belief, listener, due.shift().sound);
      }
      waitUntil(frame / rate);
      if (frame % rate === 0) eachSecond.push(...belief.states);
    }
    return eachSecond;
  };
  const slowest = beliefsAt(5);
  for (const rate of [7, 30, 60, 144, 240]) expect(largestGap(beliefsAt(rate), slowest)).toBeLessThan(1e-9);
});

test("two hours of respawns, rewires and impossible sounds leave it sound, unreset and still on the trail", () => {
  const [dt, secondsPerLife, lives] = [0.25, 180, 40];
  const director = createDirector({ seed: 8 });
  const items = director.items.map(({ place }) => place);
  const random = createRandom(8);
  const pick = (list) => list[randomIndex(random, list.length)];
  const creaks = createHouseNoises(8);
  let belief = flatRoomBelief(trackerOf(director.house));
  const tally = { ticks: 0, right: 0, rewires: 0, worstSum: 0, least: 1, mostMovedByNonsense: 0 };

  for (let life = 0; life < lives; life++) {
    const tracker = trackerOf(director.house, { items });
    const { graph, settings } = tracker;
    const carried = carryRoomBelief(tracker, belief);
    expect(carried).toEqual(belief);
    belief = carried;
    const player = createPlayer(ROAMER, middleOf(graph, director.house.start), life);
    const listener = middleOf(graph, pick(graph.rooms).id);
    for (let tick = 1; tick <= secondsPerLife / dt; tick++) {
      const time = life * secondsPerLife + tick * dt;
      hearSilence(tracker, belief, listener, dt);
      for (const noise of [
        ...stepPlayer(player, { graph, items }, dt),
        ...houseNoisesUntil(creaks, graph, time, settings),
      ]) {
        const sound = hearInHouse(graph, listener, { time, ...noise }, settings);
        if (sound) hearSound(tracker, belief, listener, sound);
      }
      if (randomFloat(random) < 0.01) {
        const before = belief.states.slice();
        const { door } = pick(roomIn(graph, listener.room).doorways);
        hearSound(
          tracker,
          belief,
          listener,
          pick([
            { door: "bricked up", volume: 5 },
            { door, volume: 1e300 },
            { door, volume: 0 },
          ]),
        );
        tally.mostMovedByNonsense = Math.max(tally.mostMovedByNonsense, largestGap(before, belief.states));
      }
      seeRoomEmpty(tracker, belief, listener.room);
      const chances = roomChances(tracker, belief);
      tally.worstSum = Math.max(tally.worstSum, Math.abs(sum(chances) - 1));
      tally.least = Math.min(tally.least, ...chances.filter((_, i) => graph.rooms[i].id !== listener.room));
      tally.ticks++;
      tally.right += Number(graph.rooms[chances.indexOf(Math.max(...chances))].id === player.spot.room);
    }
    noteDoorUsed(director, pick(director.house.doors).id);
    noteDeath(director);
    tally.rewires += director.lastChanges.length;
  }
  expect(tally.rewires).toBeGreaterThan(lives / 2);
  expect(tally.worstSum).toBeLessThan(1e-12);
  expect(tally.least).toBeGreaterThan(0);
  expect(tally.mostMovedByNonsense).toBeLessThan(1e-12);
  expect(tally.right / tally.ticks).toBeGreaterThan(3 / 16);
});

test("silence nearby means a player who stands, or is elsewhere", () => {
  const tracker = trackerOf(corridor(12));
  const belief = flatRoomBelief(tracker);
  hearSilence(tracker, belief, { room: "r0", x: 8 }, 5);
  const chances = roomChances(tracker, belief);
  expect(chances[1]).toBeLessThan(chances[10] / 2);
  expect(belief.states[3] / chances[1]).toBeGreaterThan(0.7);
  expect(belief.states[30] / chances[10]).toBeCloseTo(0.55, 1);
});

test("a player who was certainly in a room that is now empty has left by one of its doors", () => {
  const tracker = trackerOf(corridor(5));
  const belief = roomBeliefAt(tracker, "r2");
  seeRoomEmpty(tracker, belief, "r2");
  expect(largestGap(roomChances(tracker, belief), [0, 0.5, 0, 0.5, 0])).toBeLessThan(1e-15);
});

test("belief never enters a locked room, whatever is heard from there", () => {
  const tracker = trackerOf(corridor(5), { unlocked: ["r0", "r1"] });
  const belief = flatRoomBelief(tracker);
  for (let i = 0; i < 20; i++) {
    hearSilence(tracker, belief, { room: "r3", x: 4 }, 1);
    hearSound(tracker, belief, { room: "r3", x: 4 }, { door: "d3", volume: 9 });
  }
  expect(roomChances(tracker, belief).slice(2)).toEqual([0, 0, 0]);
});

test("a belief is carried by room id, and what was in a room that has gone is spread over the rest", () => {
  const [large, small] = [corridor(4), corridor(3)].map((house) =>
    trackerOf({ ...house, rooms: house.rooms.toReversed() }),
  );
  expect(() => roomChances(small, flatRoomBelief(large))).toThrow(/carryRoomBelief/);
  const carry = (room) => roomChances(small, carryRoomBelief(small, roomBeliefAt(large, room)));
  expect(largestGap(carry("r2"), [1, 0, 0])).toBeLessThan(1e-15);
  expect(largestGap(carry("r3"), [1 / 3, 1 / 3, 1 / 3])).toBeLessThan(1e-15);
});

test("in 300 rooms it follows footsteps, and what it has cached changes no bit", () => {
  const graph = createRoomGraph(corridor(300, 2));
  const follow = (tracker) => {
    const belief = flatRoomBelief(tracker);
    const listener = { room: "r150", x: 1 };
    for (let step = 0; step < 12; step++) {
      const noise = { spot: { room: "r152", x: step / 6 }, kind: "run" };
      hearSilence(tracker, belief, listener, 0.2);
      hearSound(tracker, belief, listener, hearInHouse(graph, listener, noise, tracker.settings));
    }
    return belief;
  };
  const [fresh, used] = [1, 2].map(() => createRoomTracker(graph, defaultPlayerModel()));
  for (let i = 0; i < 600; i++)
    hearSilence(used, flatRoomBelief(used), { room: `r${i >> 1}`, x: 0.4 + (i % 2) }, 0);
  const chances = roomChances(fresh, follow(fresh));
  expect(chances.indexOf(Math.max(...chances))).toBe(152);
  expect(follow(used)).toEqual(follow(fresh));
  expect(used.silences.size).toBeLessThan(600);
});

test("bad input is refused, and changes nothing", () => {
  const tracker = trackerOf(corridor(3));
  const belief = roomBeliefAt(tracker, "r2");
  const listener = { room: "r0", x: 1 };
  expect(() => hearSilence(tracker, belief, listener, NaN)).toThrow(/dt.*NaN/);
  expect(() => hearSilence(tracker, belief, listener, 1e9)).toThrow(/dt.*3600/);
  expect(() => hearSound(tracker, belief, listener, { door: "d0" })).toThrow(/volume/);
  expect(() => hearSound(tracker, belief, listener, null)).toThrow(/sound/);
  expect(() => seeRoomEmpty(tracker, belief, "attic")).toThrow(/"attic"/);
  expect(() => roomChances(tracker, JSON.parse(JSON.stringify(belief)))).toThrow(/Float64Array/);
  expect(() => trackerOf(corridor(3), { leekRate: 1 })).toThrow(/Did you mean "leakRate"/);
  expect(() => trackerOf(corridor(3), { unlocked: [] })).toThrow(/unlocked is empty/);
  expect(belief).toEqual(roomBeliefAt(tracker, "r2"));
});

test("a search goes for the most chance for the walk, and keeps to its door in a close call", () => {
  const graph = createRoomGraph(corridor(7));
  const choose = (chances, door) => chooseRoom(graph, chances, { room: "r1", x: 4 }, door).room;
  expect(choose([0.3, 0, 0, 0, 0, 0, 0.7], null)).toBe("r0");
  expect(choose([0.1, 0, 0, 0, 0, 0, 0.9], null)).toBe("r6");
  expect(choose([0.55, 0, 0.45, 0, 0, 0, 0], "d1")).toBe("r2");
  expect(choose([0.65, 0, 0.35, 0, 0, 0, 0], "d1")).toBe("r0");
});

test("a search goes next door to a room that it may not enter, and nowhere if there is no other", () => {
  const from = { room: "r3", x: 4 };
  expect(chooseRoom(createRoomGraph(corridor(5), { avoid: ["r0"] }), [0.9, 0, 0, 0, 0.1], from).room).toBe(
    "r1",
  );
  expect(chooseRoom(createRoomGraph(corridor(4), { avoid: ["r2"] }), [1, 0, 0, 0], from)).toBeNull();
});
