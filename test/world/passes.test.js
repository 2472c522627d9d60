import {
  beliefAround,
  chanceAt,
  createOccupancyModel,
  createWorld,
  distance,
  guardKind,
  predict,
  queryPositions,
  restoreWorld,
  saveWorld,
} from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { cellsOf, centre, gridOf, openRows } from "../support/maps.js";
import { agentOf, beastKind, only, play, yard } from "./estate.js";

const CELLAR = ["......#......", "......#......", "......#......"];
const VENT = { id: "vent", from: centre(5, 1), to: centre(7, 1), needs: "vents" };
/** An open door that covers these cells is a crawl space. */
const crawlSpace = (cells) => ({ doors: [{ id: "crawl space", cells, open: true, needs: "vents" }] });
const shareBeyond = (grid, belief, x) =>
  cellsOf(openRows(grid.width, grid.height))
    .filter((cell) => cell.x > x)
    .reduce((sum, cell) => sum + chanceAt(grid, belief, cell), 0);
const reportAt = (position) => (time) => ({ reports: time === 0 ? [{ position, target: "thief" }] : [] });

test("a vent serves a monster whose kind has the pass, but no guard, and no monster that is given none", () => {
  const kinds = { guard: guardKind(), beast: beastKind({ passes: ["vents"] }) };
  const world = createWorld(gridOf(CELLAR, { links: [VENT] }), {
    kinds,
    agents: [
      { id: "guard", kind: "guard", position: centre(0, 0) },
      { id: "thin", kind: "beast", position: centre(3, 1) },
      { id: "fat", kind: "beast", position: centre(0, 2), passes: [] },
    ],
  });
  const climbers = only("took-link", play(world, 6, reportAt(centre(11, 1)))).map(({ agent }) => agent);
  expect([...new Set(climbers)]).toEqual(["thin"]);
  expect(agentOf(world, "guard").position.x).toBeLessThan(6);
});

test.each([
  ["the player, by default", {}, true],
  ["a player whose profile has other passes", { passes: [] }, false],
  ["a player whose profile has that pass", { passes: ["vents"] }, true],
])("a guard's belief and a vent that the guard cannot take: %s", (_, profile, isFollowed) => {
  const grid = gridOf(CELLAR, { links: [VENT] });
  const world = createWorld(grid, {
    kinds: { guard: guardKind({ speed: 0, sightRange: 1 }) },
    factions: { guard: { hunts: ["player"], sharedBelief: true }, player: { profile } },
    agents: [{ position: centre(0, 0) }],
  });
  play(world, 4, reportAt(centre(4, 1)));
  const [{ belief }] = stateOf(world).factions.find(({ id }) => id === "guard").knowledge.tracks;
  if (isFollowed) expect(shareBeyond(grid, belief, 6)).toBeGreaterThan(0.1);
  else expect(shareBeyond(grid, belief, 6)).toBe(0);
});

test("belief goes down a drop and never up it, and none is lost", () => {
  const grid = gridOf(CELLAR, { links: [{ ...VENT, needs: null, oneWay: true }] });
  const model = createOccupancyModel(grid);
  const [above, below] = [2, 10].map((x) => {
    const belief = beliefAround(model, centre(x, 1), 1);
    for (let i = 0; i < 200; i++) predict(model, belief, 0.25);
    expect(shareBeyond(grid, belief, 0)).toBeCloseTo(1, 3);
    return shareBeyond(grid, belief, 6);
  });
  expect(above).toBeGreaterThan(0.6);
  expect(below).toBeCloseTo(1, 3);
});

test("belief that starts where the target is thought to have no pass comes out", () => {
  const grid = gridOf(["........"], crawlSpace([0, 1, 2].map((x) => centre(x, 0))));
  const model = createOccupancyModel(grid, {}, { passes: [] });
  const belief = beliefAround(model, centre(0, 0), 0);
  for (let i = 0; i < 8; i++) predict(model, belief, 0.25);
  expect(shareBeyond(grid, belief, 3)).toBeCloseTo(1, 3);
});

const BLOCK = cellsOf(openRows(16, 9)).filter(({ x, y }) => x > 6 && x < 10 && y > 2 && y < 7);
const isInBlock = ({ x, y }) => x >= 6 && x < 10 && y >= 2 && y < 7;

test.each([
  ["behind it", centre(13, 4)],
  ["inside it", centre(7, 4)],
])("a guard who chases a thief in plain view keeps out of a crawl space: %s", (_, position) => {
  const world = createWorld(yard(16, 9, crawlSpace(BLOCK)), {
    kinds: { guard: guardKind() },
    agents: [{ position: centre(3, 4) }],
  });
  const [guard] = world.agents;
  const each = () => expect(isInBlock(guard.position)).toBe(false);
  play(world, 8, { targets: [{ id: "thief", position }] }, { each });
  expect(guard.state).toBe("chase");
  if (!isInBlock(position)) expect(distance(guard.position, position)).toBeLessThan(1.5);
});

test("a guard who is put in a crawl space walks out, and chooses no position in it", () => {
  const grid = yard(16, 9, crawlSpace(BLOCK));
  const world = createWorld(grid, { kinds: { guard: guardKind() }, agents: [{ position: centre(8, 4) }] });
  play(world, 4, { targets: [{ id: "thief", position: centre(14, 4) }] });
  expect(distance(world.agents[0].position, centre(14, 4))).toBeLessThan(1.5);

  const query = { name: "anywhere", within: 4, needsTarget: false, considerations: [] };
  const placesFor = (passes) =>
    queryPositions({ ...grid, doorIndex: new Map() }, query, { from: centre(8, 4), walker: { passes } })
      .candidates;
  expect(placesFor([]).length).toBeGreaterThan(0);
  expect(placesFor([]).some(({ position }) => isInBlock(position))).toBe(false);
  expect(placesFor(["vents"]).some(({ position }) => isInBlock(position))).toBe(true);
});

test("passes are saved, and a route is laid again when a patch makes its link need one", () => {
  const kinds = { guard: guardKind() };
  const rows = [...CELLAR, ...CELLAR, "............."];
  const route = [centre(4, 1), centre(8, 1)];
  const agents = [
    { id: "thin", position: centre(4, 1), route, passes: ["vents"] },
    { id: "fat", position: centre(4, 0), route },
  ];
  const text = saveWorld(createWorld(gridOf(rows, { links: [{ ...VENT, needs: null }] }), { kinds, agents }));
  const world = restoreWorld(gridOf(rows, { links: [VENT] }), text, { kinds });
  const takesVent = (agent) => agent.route.some(({ link }) => link === "vent");
  expect(stateOf(world).agents.map(takesVent)).toEqual([true, false]);
  expect(stateOf(world).agents.map(({ passes }) => passes)).toEqual([["vents"], []]);
});

test("a misspelt pass is refused, and one that this level has no use for is not", () => {
  const make = (passes, profile = {}) =>
    createWorld(gridOf(CELLAR, { links: [VENT] }), {
      kinds: { guard: guardKind() },
      factions: { guard: { profile } },
      agents: [{ position: centre(0, 0), passes }],
    });
  expect(() => make(["vent"])).toThrow('Unknown pass in agents[0].passes: "vent". Did you mean "vents"?');
  expect(() => make([], { passes: ["vnets"] })).toThrow(/profile.passes/);
  expect(make(["water"]).agents).toHaveLength(1);
});
