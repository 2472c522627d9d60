import { createSquad, distance, restoreSquad, saveSquad, setDoor, setLight, suspendGuard } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";
import { has, run, snapshot } from "../support/squads.js";
import { only, rooms } from "../world/estate.js";

const DOOR = "west 1,0";
const SWITCH = centre(2, 8);
const lamp = (id, more) => ({ id, position: centre(8, 2), shouldBe: "on", switch: SWITCH, ...more });
const SENTRIES = [
  { id: "far", position: centre(1, 2) },
  { id: "near", position: centre(4, 5) },
];

/** With no time for a search, each is at its post when the chore falls due. */
const squadIn = (spec, options) =>
  createSquad(rooms(2, 1, { door: { shouldBe: "closed" }, ...spec }), {
    guards: SENTRIES,
    searchSeconds: 0,
    ...options,
  });

function inTheDark(lights, options) {
  const squad = squadIn({ lights }, options);
  for (const { id, shouldBe } of lights) setLight(squad.grid, id, { on: shouldBe === "off" });
  return squad;
}

function runLit(squad, seconds, each) {
  const obey = (events) => {
    for (const { type, light } of events)
      if (light) setLight(squad.grid, light, { on: type === "switch-on" });
    each?.(events);
  };
  return run(squad, seconds, {}, { each: obey });
}

test("the nearer of a team shuts a door that was seen open, and goes back, while the other keeps its post", () => {
  const squad = squadIn();
  setDoor(squad.grid, DOOR, { open: true });
  let strayed = 0;
  const each = () => (strayed = Math.max(strayed, distance(squad.guards[0].position, SENTRIES[0].position)));
  expect(only("close-door", run(squad, 20, {}, { each }))).toMatchObject([{ guard: "near", door: DOOR }]);
  expect(strayed).toBeLessThan(0.5);
  expect(distance(squad.guards[1].position, SENTRIES[1].position)).toBeLessThan(0.1);
});

test("a door is left with closesDoors off, and is not shut on something that lies in it", () => {
  const objects = [{ id: "crate", position: centre(10, 5) }];
  for (const [options, input] of [
    [{ closesDoors: false }, {}],
    [{}, { objects }],
  ]) {
    const squad = squadIn({}, options);
    setDoor(squad.grid, DOOR, { open: true });
    expect(only("close-door", run(squad, 30, input))).toEqual([]);
    expect(distance(squad.guards[1].position, SENTRIES[1].position)).toBeLessThan(0.1);
  }
});

test("one guard walks to a switch for all its lamps, once the search is over", () => {
  const lights = [lamp("a"), lamp("b", { position: centre(8, 3), shouldBe: "off" })];
  const squad = inTheDark(lights, { searchSeconds: 15 });
  const each = (events) => {
    for (const { guard } of only("switch-on", events))
      expect(distance(squad.guards.find(({ id }) => id === guard).position, SWITCH)).toBeLessThan(0.8);
  };
  const events = runLit(squad, 40, each);
  const asked = events.filter(({ light }) => light);
  expect(asked).toMatchObject([
    { type: "switch-on", light: "a", position: SWITCH },
    { type: "switch-off", light: "b", guard: asked[0].guard, time: asked[0].time },
  ]);
  expect(asked[0].time).toBeGreaterThan(only("gave-up", events)[0].time);
});

test.each([
  ["has no switch", { switch: undefined }, centre(8, 2)],
  ["has its switch on a wall", { switch: centre(0, 7) }, centre(0, 7)],
  ["has its switch in the next room", { switch: centre(17, 8) }, centre(17, 8)],
])("a lamp that %s is relit once, and is evidence when it goes out again", (_, more, position) => {
  const squad = inTheDark([lamp("a", more)]);
  expect(only("switch-on", runLit(squad, 100))).toMatchObject([{ position }]);
  setLight(squad.grid, "a", { on: false });
  const events = runLit(squad, 30);
  expect([only("noticed", events).length, only("switch-on", events).length]).toEqual([1, 1]);
});

test("guards whom the game ignores ask less and less often, and keep their posts in between", () => {
  const squad = inTheDark([lamp("a")]);
  setDoor(squad.grid, DOOR, { open: true });
  const events = run(squad, 400, {}, { doors: false, dt: 0.5 });
  for (const type of ["switch-on", "close-door"]) {
    const [first, second, third, ...more] = only(type, events).map(({ time }) => time);
    expect([second - first > 60, third - second > 120, more]).toEqual([true, true, []]);
  }
  expect(only("noticed", events)).toHaveLength(2);
  squad.guards.forEach(({ position }, i) =>
    expect(distance(position, SENTRIES[i].position)).toBeLessThan(0.1),
  );
});

test("a switch that the nearest cannot get to is left to one who can", () => {
  const grid = gridOf(["..........#...", "..........L...", "..........#..."], {
    lights: [lamp("a", { position: centre(8, 0), switch: centre(13, 1), on: false })],
  });
  const guards = [{ position: centre(5, 0) }, { id: "keeper", position: centre(0, 2), keys: ["brass"] }];
  const squad = createSquad(grid, { guards, searchSeconds: 0 });
  expect(only("switch-on", runLit(squad, 30))).toMatchObject([{ guard: "keeper" }]);
});

test("a team-mate takes over from one who is knocked out on the way, also after a save", () => {
  const squad = inTheDark([lamp("a")], { checksPosts: false });
  run(squad, 1);
  const copy = restoreSquad(squad.grid, saveSquad(squad));
  const [events, again] = [squad, copy].map((each) => {
    run(each, 0.5);
    suspendGuard(each, "near");
    return run(each, 20, {}, { until: has("switch-on") });
  });
  expect(events.at(-1)).toMatchObject({ type: "switch-on", guard: "far" });
  expect([again, snapshot(copy)]).toEqual([events, snapshot(squad)]);
});

test("a lamp is left with switchesLights off, and a switch off the map is refused", () => {
  expect(only("switch-on", runLit(inTheDark([lamp("a")], { switchesLights: false }), 20))).toEqual([]);
  expect(() => inTheDark([lamp("a", { switch: centre(64, 320) })])).toThrow('The switch of light "a"');
});

test("a searcher who goes to and fro leaves the door open, and shuts it after the hunt", () => {
  const squad = squadIn({}, { seed: 2, guards: [{ position: centre(1, 3) }], searchSeconds: 60 });
  const events = run(squad, 90, (time) => (time === 0 ? { reports: [{ position: centre(10, 4) }] } : {}));
  const end = only("gave-up", events)[0].time;
  const swings = events.filter(({ door, time }) => door && time < end).map(({ type }) => type);
  expect(swings).toEqual(["open-door", "close-door", "open-door"]);
  expect([squad.grid.doors[0].open, only("noticed", events)]).toEqual([false, []]);
});

test("two guards who open doors at the ends of one room do not take each other's for evidence", () => {
  const guards = [
    [centre(8, 5), centre(14, 5)],
    [centre(22, 5), centre(16, 5)],
  ].map((route) => ({ position: route[0], route }));
  const squad = createSquad(rooms(3, 1, { door: { shouldBe: "closed" } }), { guards, sharedBelief: false });
  const events = run(squad, 30);
  expect(only("close-door", events).length).toBeGreaterThan(4);
  expect(only("noticed", events)).toEqual([]);
});
