import {
  addAgent,
  bystanderKind,
  chanceAt,
  companionKind,
  createSquad,
  createWorld,
  defineCompanion,
  defineKind,
  distance,
  guardKind,
  setDoor,
  setLight,
  tracksOf,
  action,
  lightAt,
  walkTo,
} from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { has, player, typesOf } from "../support/squads.js";
import { agentOf, FACTIONS, only, play, rooms } from "./estate.js";

const CLOSED = { door: { shouldBe: "closed" } };

/** Three guards on their rounds, and twenty civilians who have a place to go in each of six rooms. */
function household(seed, sharedBelief = true) {
  const places = [0, 1, 2, 3, 4, 5].map((i) => ({
    kind: i % 2 ? "bar" : "art",
    position: centre(10 * (i % 3) + 2, 10 * Math.floor(i / 3) + 2),
    capacity: 3,
  }));
  const guards = [
    [centre(5, 5), centre(25, 5)],
    [centre(25, 15), centre(5, 15)],
    [centre(17, 7), centre(17, 17)],
  ].map((route) => ({ kind: "guard", faction: "security", position: route[0], route }));
  const cooks = Array.from({ length: 20 }, (_, i) => ({
    kind: "cook",
    faction: "staff",
    position: centre(10 * (i % 3) + 3 + (i % 5), 10 * (i % 2) + 3 + (i >> 2)),
  }));
  return createWorld(rooms(3, 2, CLOSED), {
    seed,
    kinds: { guard: guardKind(), cook: bystanderKind({ places }) },
    factions: { ...FACTIONS, security: { ...FACTIONS.security, sharedBelief } },
    agents: [...guards, ...cooks],
  });
}

test.each([true, false])("civilians' doors set no guard searching for ten minutes (shared: %s)", (shared) => {
  const world = household(1, shared);
  let searching = 0;
  const each = () => (searching += world.agents.filter(({ state }) => state === "search").length);
  const events = play(world, 600, {}, { each });
  expect(only("open-door", events).filter(({ agent }) => agent.startsWith("cook")).length).toBeGreaterThan(
    100,
  );
  expect(searching / (3 * 600 * 30)).toBeLessThan(0.01);
});

test("a door that a thief leaves open among the civilians is noticed", () => {
  const noticed = Array.from({ length: 16 }, (_, i) => i + 1).filter((seed) => {
    const world = household(seed);
    play(world, 20);
    setDoor(world.grid, "west 2,0", { open: true });
    const events = play(world, 40, {}, { until: has("noticed") });
    return only("noticed", events)[0]?.object === "west 2,0";
  });
  // About half of the time a civilian passes first, and closes it.
  expect(noticed.length).toBeGreaterThanOrEqual(4);
});

test("a guard who sees an open door stops to see whether anybody closes it", () => {
  const world = createWorld(rooms(2, 1, CLOSED), {
    kinds: { guard: guardKind(), cook: bystanderKind() },
    agents: [{ kind: "guard", position: centre(2, 5), route: [centre(2, 5), centre(8, 5)] }],
  });
  setDoor(world.grid, "west 1,0", { open: true });
  expect(play(world, 2.5)).toEqual([]);
  expect(world.agents[0].position.x).toBeCloseTo(2.5);
  expect(typesOf(play(world, 1))).toEqual(["noticed"]);
  expect(world.agents[0].state).toBe("search");
});

test("a guard walks to a door that was locked behind its back, finds out, and goes round", () => {
  const squad = createSquad(rooms(2, 2), { guards: [{ position: centre(2, 5), facing: Math.PI }] });
  setDoor(squad.grid, "west 1,0", { locked: true });
  let nearest = Infinity;
  const each = () => (nearest = Math.min(nearest, distance(squad.guards[0].position, centre(10, 5))));
  const input = () => ({ reports: [{ position: centre(14, 5) }] });
  const events = play(squad, 20, (time) => (Math.round(time * 30) % 30 === 0 ? input() : {}), {
    each,
    until: (news) => news.some(({ door }) => door === "north 1,1"),
  });
  expect(nearest).toBeLessThan(1.3);
  expect(only("open-door", events).map(({ door }) => door)).toEqual(["north 0,1", "west 1,1", "north 1,1"]);
});

test("a guard with no other way tries a door that it remembers as locked, and gets through once it is not", () => {
  const grid = rooms(2, 1, { door: { locked: true } });
  const walk = action("walk", (context) => walkTo(context, centre(15, 5)));
  const squad = createSquad(grid, { tree: walk, guards: [{ position: centre(2, 5) }] });
  expect(play(squad, 10)).toEqual([]);
  setDoor(grid, "west 1,0", { locked: false });
  expect(typesOf(play(squad, 25))).toEqual(["open-door"]);
  expect(squad.guards[0].position.x).toBeGreaterThan(14);
});

test("belief does not pass a door that was unlocked out of sight", () => {
  const squad = createSquad(rooms(3, 1, { door: { locked: true } }), {
    guards: [{ position: centre(2, 2), speed: 0 }],
  });
  setDoor(squad.grid, "west 2,0", { locked: false, open: true });
  play(squad, 10, (time) => ({ reports: time === 0 ? [{ position: centre(18, 5) }] : [] }));
  const { belief } = tracksOf(squad)[0];
  expect(chanceAt(squad.grid, belief, centre(19, 5))).toBeGreaterThan(0);
  expect(chanceAt(squad.grid, belief, centre(21, 5))).toBe(0);
});

test("an action is shown a lamp as it was last seen", () => {
  const grid = rooms(2, 1, { light: () => 0, lights: [{ id: "lamp", position: centre(15, 5), radius: 4 }] });
  let light;
  const tree = action(
    "think of it",
    (context) => ((light = lightAt(context.grid, centre(15, 5))), "running"),
  );
  const squad = createSquad(grid, { tree, guards: [{ id: "ann", position: centre(5, 5) }] });
  setLight(grid, "lamp", { on: false });
  play(squad, 1);
  expect(light).toBe(1);
  play(squad, 1, { agents: [{ id: "ann", position: centre(12, 5) }] });
  expect(light).toBe(0);
});

test("a door is not closed on a target, whom the guard then senses", () => {
  const route = [centre(7, 5), centre(18, 5)];
  const squad = createSquad(rooms(2, 1, CLOSED), {
    suspicion: () => 0,
    guards: [{ position: route[0], route }],
  });
  const [guard] = squad.guards;
  const sensed = [];
  const input = () => (guard.position.x > 11.9 ? player(centre(10, 5), { visibility: 0 }) : {});
  const events = play(squad, 6, input, { each: () => sensed.push(...guard.sees) });
  expect(guard.position.x).toBeGreaterThan(14);
  expect(typesOf(events)).toEqual(["open-door"]);
  expect(sensed).toContain("player");
});

test("of a file of agents, only the last closes the door", () => {
  const world = createWorld(rooms(2, 1, CLOSED), { kinds: { guard: guardKind({ sharedBelief: false }) } });
  for (const x of [8, 7, 6])
    addAgent(world, { position: centre(x, 5), route: [centre(x, 5), centre(x + 11, 5)] });
  expect(play(world, 7).map(({ type, agent }) => `${agent} ${type}`)).toEqual([
    "guard-1 open-door",
    "guard-3 close-door",
  ]);
});

test.each([
  ["runs to an alarm", [{ position: centre(3, 5) }], []],
  ["is only on a quick patrol", [], ["stroller close-door", "other open-door"]],
])("a door is held for an ally only in an alarm: it %s", (_, reports, before) => {
  const tree = action("stroll", (context) => (walkTo(context, centre(19, 8), { speed: 1 }), "running"));
  const kinds = {
    guard: guardKind(),
    stroller: defineKind({ name: "stroller", parts: ["body", "sight"], tree }),
  };
  const world = createWorld(rooms(3, 1, CLOSED), { kinds });
  addAgent(world, { id: "stroller", kind: "stroller", position: centre(9, 5) });
  play(world, 2);
  const route = [centre(15, 5), centre(1, 5)];
  addAgent(world, { id: "other", kind: "guard", position: route[0], route, patrolSpeed: 3, facing: Math.PI });
  const until = () => agentOf(world, "other").position.x < 10;
  const events = [...play(world, 1 / 30, { reports }), ...play(world, 9, {}, { until })];
  expect(until()).toBe(true);
  expect(events.filter(({ door }) => door).map(({ type, agent }) => `${agent} ${type}`)).toEqual(before);
});

test("a companion in a world opens doors, and does not hear through thick walls", () => {
  const definition = defineCompanion({
    kinds: { bell: { actions: { ring: {} }, goals: { answer: { does: "ring", score: 1 } } } },
  });
  const hears = (heardWithin) => {
    const world = createWorld(rooms(2, 1), {
      kinds: { pet: companionKind({ definition }) },
      agents: [{ id: "rex", position: centre(8, 1) }],
    });
    const things = [{ id: "bell", kind: "bell", position: centre(12, 1), heardWithin }];
    const first = play(world, 0.5, { things });
    return { known: agentOf(world, "rex").known.length, events: [...first, ...play(world, 8, { things })] };
  };
  expect(hears(5).known).toBe(0);
  expect(typesOf(hears(12).events)).toEqual(expect.arrayContaining(["open-door", "did"]));
});

/** A guard who cannot move faces a door, with a cook who cannot either, for a game to place. */
function watched(cookAt) {
  const world = createWorld(rooms(2, 1, CLOSED), {
    kinds: { guard: guardKind({ speed: 0 }), cook: bystanderKind({ speed: 0 }) },
    agents: [
      { kind: "guard", position: centre(5, 5) },
      { kind: "cook", position: cookAt },
    ],
  });
  setDoor(world.grid, "west 1,0", { open: true });
  return world;
}

test("a civilian who merely stands by a door that was left open delays the alarm, and no more", () => {
  const [noticed] = only("noticed", play(watched(centre(9, 4)), 30));
  expect(noticed.time).toBeCloseTo(20, 0);
});

test("an ally whom the game moves explains a door only if it is there when the door is first seen open", () => {
  const noticedWith = (arrival) => {
    const input = (time) =>
      time >= arrival && time < arrival + 1 ? player(centre(9, 5), { faction: "cook" }) : {};
    return only("noticed", play(watched(centre(15, 2)), 30, input)).length;
  };
  expect([noticedWith(0), noticedWith(1)]).toEqual([0, 1]);
});

test("of guards who see their quarry through the window of a locked room, one tries the door and the rest watch", () => {
  const grid = rooms(2, 1, { door: { locked: true }, low: (x, y) => x === 10 && y < 3 && y > 0 });
  const squad = createSquad(grid, { guards: [1, 2, 3].map((x) => ({ position: centre(4 + x, 1) })) });
  const lowest = [0, 0, 0];
  const each = () => squad.guards.forEach(({ position }, i) => (lowest[i] = Math.max(lowest[i], position.y)));
  play(squad, 8, player(centre(13, 1)), { each });
  expect(lowest.map((y) => y > 4.5)).toEqual([true, false, false]);
  expect(squad.guards[1].state).toBe("chase");
});
