import { createGrid, createSquad, removeGuard, restoreSquad, saveSquad, stepSquad } from "earshot";
import { expect, test } from "vitest";

const TICK = 1 / 30;
const range = (count) => Array.from({ length: count }, (_, i) => i);
const mostAtOnce = (times) =>
  Math.max(...times.map((time) => times.filter((other) => other === time).length));

/** A long hall, cut by a wall that is open at the bottom. Guards stand in its left end, with their backs to the rest. */
function hall(count, width = 60) {
  const grid = createGrid({ width, height: 16, blocked: (x, y) => x === 20 && y < 13 });
  const guards = range(count).map((i) => ({
    position: { x: 1.5 + (i % 8), y: 1.5 + Math.floor(i / 8) },
    facing: Math.PI,
  }));
  return createSquad(grid, { guards });
}

const BANG = { noises: [{ position: { x: 12.5, y: 4.5 }, range: 20 }] };
const heardIn = (events) => events.filter(({ type }) => type === "heard");

test("seven guards all hear a loud noise in its own tick, and so do 48 a quiet one", () => {
  expect(heardIn(stepSquad(hall(7), TICK, BANG))).toHaveLength(7);
  const knock = { noises: [{ ...BANG.noises[0], range: 16 }] };
  expect(heardIn(stepSquad(hall(48), TICK, knock))).toHaveLength(48);
});

test("48 guards each hear a loud noise once, four to a tick and within 0.4 s", () => {
  const squad = hall(48);
  const heard = heardIn(stepSquad(squad, 1, BANG));
  expect(heard.map(({ guard }) => guard).sort()).toEqual(squad.guards.map(({ id }) => id).sort());
  expect(mostAtOnce(heard.map(({ time }) => time))).toBe(4);
  expect(heard.at(-1).time).toBeLessThanOrEqual(0.4);
});

test("a noise on its way round the squad outlasts a save, and the loss of most of the guards", () => {
  const before = hall(48);
  const early = heardIn(stepSquad(before, 3 * TICK, BANG));
  const squad = restoreSquad(before.grid, saveSquad(before));
  for (const { id } of squad.guards.slice(12)) removeGuard(squad, id);
  const heard = [...early, ...heardIn(stepSquad(squad, 1))].map(({ guard }) => guard);
  for (const { id } of squad.guards) expect(heard.filter((guard) => guard === id)).toEqual([id]);
});

/** One more guard, who cannot move, keeps a target in sight at the far end as it paces to and fro. Gives the times of the others' searches. */
function chase(count, width, seconds) {
  const { grid, guards } = hall(count, width);
  const lookout = { position: { x: width - 8.5, y: 8.5 }, speed: 0 };
  const squad = createSquad(grid, { guards: [...guards.map(({ position }) => ({ position })), lookout] });
  const searches = [];
  squad.onTrace = ({ part, time }) => part === "pathfinding" && searches.push(time);
  for (const tick of range(seconds * 30)) {
    const position = { x: width - 4.5, y: 8.5 + 2 * Math.sin(tick / 10) };
    stepSquad(squad, TICK, { targets: [{ id: "player", position }] });
  }
  return { squad, searches };
}

test("a large squad spreads its searches for a path over the ticks, and all of it gives chase", () => {
  const { squad, searches } = chase(47, 60, 3);
  expect(searches.length).toBeGreaterThan(47);
  expect(mostAtOnce(searches)).toBeLessThanOrEqual(4);
  for (const { path } of squad.guards.slice(0, -1)) expect(path.at(-1).x).toBeGreaterThan(54);
});

test("a guard far from its quarry plans its way once, while one that is near keeps up with it", () => {
  expect(chase(1, 200, 3).searches).toHaveLength(1);
  expect(chase(1, 60, 3).searches.length).toBeGreaterThan(4);
});
