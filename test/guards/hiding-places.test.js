import {
  action,
  addAgent,
  createSquad,
  createWorld,
  defineKind,
  openHidingPlace,
  stepSquad,
  stepWorld,
  tracksOf,
} from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, HOUSE, player, run, snapshot, startSearch, typesOf } from "../support/squads.js";

const LOCKERS = { near: centre(12, 1), middle: centre(22, 6), far: centre(29, 12), home: centre(8, 1) };
const hidingPlaces = Object.entries(LOCKERS).map(([id, position]) => ({ id, position }));
const squadOf = (options) =>
  createSquad(gridOf(HOUSE, { hidingPlaces }), { guards: [{ position: centre(2, 2) }], ...options });
const inside = (hidingPlace) => player(LOCKERS[hidingPlace], { hidingPlace });
const opened = (events) =>
  events.filter(({ type }) => type === "opened").map(({ hidingPlace }) => hidingPlace);

test("somebody in a locker in plain view is not seen", () => {
  const squad = squadOf();
  expect(run(squad, 5, inside("home"))).toEqual([]);
  expect(squad.guards[0]).toMatchObject({ sees: [], awareness: 0 });
});

test("a locker keeps its belief while it is looked at, and loses it when opened", () => {
  const squad = squadOf({ openSeconds: 3 });
  startSearch(squad, centre(9, 3));
  const shares = [];
  const each = () => shares.push([...tracksOf(squad)[0].belief.hidden]);
  const [id] = opened(run(squad, 60, {}, { each, until: has("opened") }));
  const index = Object.keys(LOCKERS).indexOf(id);
  expect(shares.at(-1)[index]).toBeGreaterThan(0.95 * shares.at(-80)[index]);
  expect(shares.at(-1)[index]).toBeGreaterThan(0.05);
  run(squad, 0.2, {}, { each });
  expect(shares.at(-1)[index]).toBeLessThan(0.01);
});

test.each(Object.keys(LOCKERS))(
  "a silent player in the %s locker is found, and no sooner than it is opened empty",
  (id) => {
    const [full, empty] = [inside(id), {}].map((input) => {
      const squad = squadOf({ searchSeconds: 120 });
      startSearch(squad, centre(9, 3));
      const events = run(squad, 120, input, { until: (news) => opened(news).includes(id) });
      return { events, guards: snapshot(squad), next: typesOf(run(squad, 0.2, input)) };
    });
    expect(opened(full.events)).toContain(id);
    expect([full.events, full.guards]).toEqual([empty.events, empty.guards]);
    expect([full.next, empty.next]).toEqual([["glimpsed", "spotted"], []]);
  },
);

test("being seen getting in gives the locker away", () => {
  const squad = squadOf();
  run(squad, 3, player(centre(8, 2)), { until: has("glimpsed") });
  stepSquad(squad, 1 / 30, inside("home"));
  expect([...tracksOf(squad)[0].belief.hidden]).toEqual([0, 0, 0, 1]);
  const events = run(squad, 5, inside("home"));
  expect(opened(events)).toEqual(["home"]);
  expect(squad.guards[0]).toMatchObject({ state: "chase", sees: ["player"] });
});

test.each([7, 8, 9])("two guards do not open a locker one after the other, searching from x = %i", (x) => {
  const squad = squadOf({ guards: [{ position: centre(2, 2) }, { position: centre(2, 3) }] });
  startSearch(squad, centre(x, 3));
  const openings = run(squad, 30).filter(({ type }) => type === "opened");
  expect(new Set(opened(openings)).size).toBeGreaterThanOrEqual(3);
  for (const [i, { hidingPlace, time }] of openings.entries()) {
    const before = openings.slice(0, i).findLast((other) => other.hidingPlace === hidingPlace);
    expect(time - (before?.time ?? -Infinity)).toBeGreaterThan(5);
  }
});

test("a cough from a locker makes that locker likelier", () => {
  const squad = squadOf({ speed: 0 });
  startSearch(squad, centre(9, 3));
  run(squad, 12);
  const before = tracksOf(squad)[0].belief.hidden[3];
  stepSquad(squad, 1 / 30, { ...inside("home"), noises: [{ position: LOCKERS.home, range: 9 }] });
  expect(tracksOf(squad)[0].belief.hidden[3]).toBeGreaterThan(1.5 * before);
});

test.each(["wall", "window", "fence"])("a locker is never opened across a thin %s", (kind) => {
  const openedFrom = (length) => {
    const edges = Array.from({ length }, (_, y) => ({ from: centre(3, y), to: centre(4, y), kind }));
    const position = { x: 4.2, y: 0.5 };
    const grid = gridOf(openRows(8, 6), { edges, hidingPlaces: [{ id: "locker", position }] });
    const tree = action("open it", (context) => openHidingPlace(context, "locker"));
    const opener = defineKind({ name: "opener", parts: ["body", "sight", "belief"], tree });
    const world = createWorld(grid, { kinds: { opener } });
    const agent = addAgent(world, { id: "ada", kind: "opener", position: centre(3, 0) });
    for (let frame = 0; frame < 150; frame++)
      if (opened(stepWorld(world, 0.1)).length > 0) return agent.position.x < 4 ? "west" : "east";
    return "nowhere";
  };
  // With no edge it is in reach from the start. Then the way is round the end, and then there is none.
  expect([0, 5, 6].map(openedFrom)).toEqual(["west", "east", "nowhere"]);
});
