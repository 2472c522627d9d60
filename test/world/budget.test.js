import {
  action,
  createGrid,
  createSquad,
  createWorld,
  defineKind,
  distance,
  restoreSquad,
  restoreWorld,
  saveSquad,
  saveWorld,
  setCell,
  setDoor,
  spendWork,
  stepSquad,
  stepWorld,
  takeSpareTurn,
  takeTurn,
  teamSize,
  walkTo,
} from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, player, run, TICK } from "../support/squads.js";

/** Costs switch jump point search off, and a wall with one gap makes a path take many ticks to find. */
const marsh = (more) =>
  createGrid({
    width: 160,
    height: 160,
    blocked: (x, y) => x === 80 && y !== 150,
    cost: (x, y) => 1 + ((x + y) % 2) / 8,
    ...more,
  });
const GOAL = centre(90, 5);
const walking = (goal) =>
  action("walk", (context) => (walkTo(context, goal, { speed: 20, within: 3 }), "running"));
const line = (count) =>
  Array.from({ length: count }, (_, i) => ({ position: centre(70, 5 + 2 * i), speed: 20 }));
const isSearching = (squad) => stateOf(squad).agents.some(({ search }) => search);

test("a long search is spread over several ticks, and every one of a team gets there", () => {
  const squad = createSquad(marsh(), { tree: walking(GOAL), guards: line(6) });
  run(squad, 2 * TICK);
  expect(isSearching(squad)).toBe(true);
  run(squad, 30);
  expect(squad.guards.map(({ position }) => distance(position, GOAL) < 5)).toEqual(Array(6).fill(true));
});

test("a search ends although a wall changes on every tick", () => {
  const squad = createSquad(marsh(), { tree: walking(GOAL), guards: line(1) });
  let edits = 0;
  const each = () => setCell(squad.grid, centre(150, 100), { terrain: edits++ % 2 === 0 ? "wall" : "floor" });
  run(squad, 25, {}, { each });
  expect(distance(squad.guards[0].position, GOAL)).toBeLessThan(4);
});

test("a squad that is saved in the middle of its searches continues bit for bit", () => {
  const tree = walking(GOAL);
  const squad = createSquad(marsh(), { tree, guards: line(3) });
  run(squad, 3 * TICK);
  expect(isSearching(squad)).toBe(true);
  const copy = restoreSquad(marsh(), saveSquad(squad), { tree });
  for (const each of [squad, copy]) run(each, 2);
  expect(saveSquad(copy)).toBe(saveSquad(squad));
});

test("a goal that is out of reach is not searched for again, until a door opens", () => {
  const grid = marsh({ doors: [{ id: "gate", cells: [centre(80, 150)] }] });
  const guards = [{ position: centre(78, 148), opensDoors: false, speed: 20, facing: Math.PI / 4 }];
  const goal = centre(120, 150);
  const squad = createSquad(grid, { tree: walking(goal), guards });
  let ticks = 0;
  const each = () => (ticks += isSearching(squad));
  run(squad, 1.4, {}, { each });
  const first = ticks;
  expect(first).toBeGreaterThan(3);
  run(squad, 6, {}, { each });
  // It tries again every 1.5 s, and each try is over in a tick.
  expect(ticks - first).toBeLessThanOrEqual(5);
  setDoor(grid, "gate", { open: true });
  run(squad, 8);
  expect(distance(squad.guards[0].position, goal)).toBeLessThan(4);
});

test("sight does not wait for the budget", () => {
  const ticksToSpot = (others) => {
    const guards = [...line(others), { position: centre(20, 100), facing: 0, speed: 0 }];
    const squad = createSquad(marsh(), { tree: walking(GOAL), guards });
    run(squad, 5, player(centre(24, 100)), { until: has("spotted") });
    return squad.time;
  };
  expect(ticksToSpot(40)).toBe(ticksToSpot(0));
  expect(ticksToSpot(0)).toBeLessThan(2);
});

/** Each agent asks for one costly turn and for spare ones, and counts what it gets. */
function turnTakers(count) {
  const tree = action("ask", (context) => {
    const { data } = context.agent;
    data.team = teamSize(context);
    if (data.turns === 0 && takeTurn(context, 3000)) data.turns++;
    if (takeSpareTurn(context)) data.spare++;
    return "running";
  });
  const kinds = { thinker: defineKind({ name: "thinker", parts: ["body", "sight", "belief"], tree }) };
  const agents = line(count).map(({ position }) => ({ position, data: { turns: 0, spare: 0 } }));
  return { kinds, world: createWorld(marsh(), { kinds, agents }) };
}

test("a team takes turns, nobody is left out, and spare work waits for the rest", () => {
  const { world, kinds } = turnTakers(60);
  const total = (field) => world.agents.reduce((sum, { data }) => sum + data[field], 0);
  for (let tick = 0; tick < 20; tick++) stepWorld(world, TICK);
  expect(total("turns")).toBeLessThan(30);
  expect(total("spare")).toBe(0);
  const copy = restoreWorld(marsh(), saveWorld(world), { kinds });
  for (let tick = 0; tick < 70; tick++) for (const each of [world, copy]) stepWorld(each, TICK);
  expect(total("turns")).toBe(60);
  expect(total("spare")).toBeGreaterThan(0);
  expect(world.agents[0].data.team).toBe(60);
  expect(saveWorld(copy)).toBe(saveWorld(world));
});

test("private beliefs of one report are saved small, and whole", () => {
  const squad = createSquad(marsh(), { sharedBelief: false, guards: line(20) });
  stepSquad(squad, TICK, { reports: [{ target: "thief", position: centre(40, 80) }] });
  run(squad, 2);
  const text = saveSquad(squad);
  expect(text.length).toBeLessThan(1_000_000);
  const beliefsOf = (each) => stateOf(each).agents.map(({ knowledge }) => knowledge.tracks[0].belief);
  expect(beliefsOf(restoreSquad(marsh(), text))).toEqual(beliefsOf(squad));
});

test("a goal that keeps moving does not keep a search from ending", () => {
  const tree = action("walk", (context) => {
    walkTo(context, centre(90, 5 + 20 * (Math.floor(10 * context.time) % 5)));
    return "running";
  });
  const squad = createSquad(marsh(), { tree, guards: line(1) });
  run(squad, 2);
  expect(squad.guards[0].position.y).toBeGreaterThan(20);
});

test("those who wait for a long search follow a team-mate who has a way", () => {
  const squad = createSquad(marsh(), { tree: walking(GOAL), guards: line(30) });
  run(squad, 1.5);
  expect(squad.guards.filter(({ path }) => path.some(({ x }) => x > 81))).toHaveLength(30);
});

test("nobody follows a team-mate through a zone for which it has no pass", () => {
  const zones = [{ id: "gate", needs: "staff", bounds: { x: 80, y: 150, width: 1, height: 1 } }];
  const guards = line(6).map((guard, i) => ({ ...guard, passes: i === 4 ? [] : ["staff"] }));
  const squad = createSquad(marsh({ zones }), { tree: walking(GOAL), guards });
  const crossers = new Set();
  const each = () => squad.guards.forEach(({ path }, i) => path.some(({ x }) => x > 81) && crossers.add(i));
  run(squad, 4, {}, { each });
  expect([...crossers].sort((a, b) => a - b)).toEqual([0, 1, 2, 3, 5]);
});

test("a change of light does not start a search again", () => {
  const play = (each) => {
    const squad = createSquad(marsh(), { tree: walking(GOAL), guards: line(1) });
    run(squad, 1, {}, { each: () => each(squad) });
    return squad.guards[0].position;
  };
  expect(play(({ grid, time }) => setCell(grid, centre(150, 100), { light: time % 1 }))).toEqual(
    play(() => {}),
  );
});

test("a team can be counted before its first tick", () => {
  const show = (context) => ({ team: teamSize(context) });
  const kinds = {
    thinker: defineKind({ name: "thinker", parts: ["body", "sight", "belief"], tree: walking(GOAL), show }),
  };
  const world = createWorld(marsh(), { kinds, agents: line(3).map(({ position }) => ({ position })) });
  expect(world.agents[0].team).toBeGreaterThanOrEqual(1);
  stepWorld(world, TICK);
  expect(world.agents.map(({ team }) => team)).toEqual([3, 3, 3]);
});

/** For each of 30 ticks: whether one guard could do spare work, and whether it got a turn. */
function turnsGiven(input, job = () => {}) {
  const [spare, turns] = [[], []];
  const tree = action("ask", (context) => {
    spare.push(takeSpareTurn(context, 0));
    turns.push(takeTurn(context, 0));
    job(context, turns.length);
    return "running";
  });
  const squad = createSquad(gridOf(openRows(40, 40)), { tree, guards: [{ position: centre(20, 20) }] });
  for (let tick = 0; tick < 30; tick++) stepSquad(squad, TICK, input);
  return { spare, turns };
}
const din = (range) => ({
  noises: Array.from({ length: 60 }, (_, i) => ({
    position: centre(25, 15 + (i % 10)),
    kind: "footstep",
    range,
  })),
});

test("hearing draws on the budget, but a lasting din does not stop turns", () => {
  const { spare, turns } = turnsGiven(din(12));
  expect(spare.slice(1)).not.toContain(true);
  expect(turns.filter(Boolean).length).toBeGreaterThanOrEqual(10);
});

test("noises that are not heard cost nothing", () => {
  expect(turnsGiven(din(3))).toEqual(turnsGiven({}));
  expect(turnsGiven({}).spare).not.toContain(false);
});

test("work that could not wait holds up the next turns, for a few ticks at most", () => {
  const { turns } = turnsGiven({}, (context, tick) => tick === 1 && spendWork(context, 1e9));
  expect(turns.slice(0, 3)).toEqual([true, false, false]);
  expect(turns.slice(6)).not.toContain(false);
});
