import {
  action,
  createWorld,
  expectedViews,
  guardKind,
  lightAt,
  removeAgent,
  restoreWorld,
  resumeAgent,
  saveWorld,
  setLight,
  stepWorld,
  suspendAgent,
  tuneAgent,
  tuneKind,
  viewAround,
} from "earshot";
import { expect, test } from "vitest";
import { cellsOf, centre, openRows } from "../support/maps.js";
import { TICK } from "../support/squads.js";
import { agentOf, play, yard } from "./estate.js";

const night = (spec) => yard(40, 9, { light: () => 0, ...spec });
const lightOf = (grid) => cellsOf(openRows(40, 9)).map((cell) => lightAt(grid, cell));
const kinds = { guard: guardKind() };
/** A world of one guard, who looks east and only calls `peek` with its context. */
function watcher(grid, peek, agents) {
  const tree = action("peek", (context) => (peek(context), "running"));
  return createWorld(grid, { kinds: { guard: guardKind({ tree }) }, agents });
}

test.each([
  ["nobody has a torch", 0, 0, false],
  ["it has one", 10, 0, true],
  ["a guard who faces away has one", 0, 4, true],
])("a guard and a thief in the dark, where %s", (_, own, other, isSeen) => {
  const agents = [
    { id: "ada", position: centre(2, 4), torch: own },
    { id: "bob", position: centre(10, 4), torch: other },
  ];
  const world = createWorld(night(), { kinds, agents });
  stepWorld(world, TICK, { targets: [{ id: "thief", position: centre(8, 4) }] });
  expect(agentOf(world, "ada").sees).toEqual(isSeen ? ["thief"] : []);
});

test("a torch goes with its agent, whoever moves that, and is out while the agent is suspended or gone", () => {
  const grid = night();
  const route = [centre(2, 4), centre(30, 4)];
  const world = createWorld(grid, { kinds, agents: [{ id: "ada", position: route[0], route, torch: 3 }] });
  const [ada] = world.agents;
  const isLit = (point = ada.position) => lightAt(grid, point) === 1;
  expect(isLit()).toBe(true);
  play(world, 5);
  expect([isLit(), lightAt(grid, route[0])]).toEqual([true, 0]);
  stepWorld(world, TICK, { agents: [{ id: "ada", position: centre(35, 2) }] });
  const changes = [
    () => suspendAgent(world, "ada"),
    () => resumeAgent(world, "ada"),
    () => tuneAgent(world, "ada", { torch: 0 }),
    () => tuneKind(world, "guard", { torch: 2 }),
    () => removeAgent(world, "ada"),
  ];
  expect(changes.map((change) => (change(), isLit(centre(35, 2))))).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(lightOf(grid)).toEqual(lightOf(night()));
});

test("a world with torches and a moved lamp continues from its save bit for bit, on a new grid or its own", () => {
  const level = () => night({ lights: [{ id: "lamp", position: centre(12, 4) }] });
  const agents = [0, 1, 2].map((i) => ({ position: centre(1 + i, 2 + i), torch: 3 + i / 3 }));
  const world = createWorld(level(), { kinds, agents });
  const run = (each, seconds) =>
    play(each, seconds, (time) => {
      setLight(each.grid, "lamp", { position: { x: 12 + time, y: 13 / 3 } });
      return { targets: time < 1 ? [{ id: "thief", position: centre(6, 4) }] : [] };
    });
  run(world, 2);
  const [text, light] = [saveWorld(world), lightOf(world.grid)];
  run(world, 3);
  const end = saveWorld(world);
  for (const grid of [level(), world.grid]) {
    const restored = restoreWorld(grid, text, { kinds });
    expect(lightOf(grid)).toEqual(light);
    run(restored, 3);
    expect(saveWorld(restored)).toBe(end);
  }
});

test("restoring a save takes away the torches of agents who came later", () => {
  const grid = night();
  const text = saveWorld(createWorld(grid, { kinds }));
  createWorld(grid, { kinds, agents: [{ position: centre(2, 4), torch: 3 }] });
  expect(lightAt(grid, centre(2, 4))).toBe(1);
  restoreWorld(grid, text, { kinds });
  expect(lightAt(grid, centre(2, 4))).toBe(0);
});

test("a lamp that moves in plain view is no evidence, though one that is switched off is", () => {
  const grid = night({ lights: [{ id: "lamp", position: centre(8, 4), shouldBe: "on" }] });
  const agents = [{ position: centre(2, 4) }, { position: centre(6, 5), torch: 4 }];
  const world = createWorld(grid, { kinds: { guard: guardKind({ forewarned: false }) }, agents });
  const swing = (time) => setLight(grid, "lamp", { position: { x: 8.5 + Math.sin(time), y: 4.5 } });
  expect(play(world, 4, swing)).toEqual([]);
  expect(world.agents[0]).toMatchObject({ state: "patrol", awareness: 0 });
  setLight(grid, "lamp", { on: false });
  play(world, 1, swing);
  expect(world.agents[0].awareness).toBeGreaterThan(0);
});

test("an agent expects a lamp's light until it sees the lamp gone, and again once it sees it back", () => {
  const home = centre(30, 4);
  const grid = night({ lights: [{ id: "lamp", position: home, radius: 3 }] });
  let expected;
  const peek = (context) => (expected = [home, centre(37, 4)].map((place) => lightAt(context.grid, place)));
  const world = watcher(grid, peek, [{ id: "ada", position: centre(2, 4) }]);
  const from = (x) => (stepWorld(world, TICK, { agents: [{ id: "ada", position: centre(x, 4) }] }), expected);
  setLight(grid, "lamp", { position: centre(37, 4) });
  expect(from(2)).toEqual([1, 0]);
  expect(from(22)).toEqual([0, 0]);
  setLight(grid, "lamp", { position: home });
  expect(from(2)).toEqual([0, 0]);
  expect(from(22)).toEqual([1, 0]);
});

test("an agent expects to see by its own torch wherever it goes, and by nobody else's", () => {
  const sizes = new Map();
  const peek = (context) =>
    sizes.set(
      context.agent.id,
      [expectedViews(context)(4 * 40 + 20), viewAround(context)].map(({ cells }) => cells.length),
    );
  const measure = (...torches) => {
    const agents = torches.map((torch, i) => ({ id: `${i}`, position: centre(20 + i, 4), torch }));
    stepWorld(watcher(night(), peek, agents), TICK);
    return sizes.get("0");
  };
  const [inTheDark, withTorch] = [measure(0), measure(8)];
  expect(withTorch[0]).toBeGreaterThan(2 * inTheDark[0]);
  expect(withTorch[1]).toBe(withTorch[0]);
  expect(measure(0, 8)).toEqual(inTheDark);
});
