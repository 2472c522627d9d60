import {
  action,
  createGrid,
  createSquad,
  forgetTarget,
  removeGuard,
  restoreSquad,
  saveSquad,
  stepSquad,
  walkTo,
} from "earshot";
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

test("four guards all hear a loud noise in its own tick, and so do 48 a quiet one", () => {
  expect(heardIn(stepSquad(hall(4), TICK, BANG))).toHaveLength(4);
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
  expect(mostAtOnce(searches)).toBeLessThanOrEqual(8);
  for (const { path } of squad.guards.slice(0, -1)) expect(path.at(-1).x).toBeGreaterThan(54);
});

test("a guard far from its quarry plans its way once, while one that is near keeps up with it", () => {
  expect(chase(1, 200, 3).searches).toHaveLength(1);
  expect(chase(1, 60, 3).searches.length).toBeGreaterThan(4);
});

test("a shot that is still on its way round does not restart the hunt for a target that was forgotten", () => {
  const squad = hall(48);
  const position = { x: 0.5, y: 3.5 };
  stepSquad(squad, 1, { targets: [{ id: "player", position }] });
  expect(squad.guards.every(({ isHunting }) => isHunting)).toBe(true);
  stepSquad(squad, TICK, { noises: [{ position, kind: "gunshot" }] });
  forgetTarget(squad, "player");
  stepSquad(squad, 1);
  expect(squad.guards.some(({ isHunting }) => isHunting)).toBe(false);
});

/** The first guard walks to `errand.goal`. The others, who stand in the bottom row, only make it take turns. */
function errandIn(grid, position, goal, others = 47) {
  const errand = { goal };
  const tree = action("go", (context) => {
    if (context.guard.serial === 0) errand.status = walkTo(context, errand.goal);
    return "running";
  });
  const rest = range(others).map((x) => ({ position: { x: x + 0.5, y: grid.height - 0.5 } }));
  errand.squad = createSquad(grid, { guards: [{ position }, ...rest], tree });
  return errand;
}

test("a far goal that slips behind a wall is followed at once", () => {
  const grid = createGrid({ width: 160, height: 7, blocked: (x, y) => y === 3 && x > 3 });
  const errand = errandIn(grid, { x: 1.5, y: 3.5 }, { x: 155.5, y: 1.5 }, 0);
  stepSquad(errand.squad, 0.2);
  errand.goal = { x: 155.5, y: 5.5 };
  stepSquad(errand.squad, 0.2);
  expect(errand.squad.guards[0].path.at(-1)).toEqual(errand.goal);
});

test("a guard who waits for its turn walks on, towards a goal that is out of reach and when that changes", () => {
  const grid = createGrid({ width: 100, height: 20, blocked: () => false, low: (x) => x === 90 });
  const errand = errandIn(grid, { x: 2.5, y: 8.5 }, { x: 92.5, y: 6.5 });
  stepSquad(errand.squad, 0.5);
  for (const tick of range(150)) {
    if (tick === 100) errand.goal = { x: 50.5, y: 2.5 };
    stepSquad(errand.squad, TICK);
    expect(errand.squad.guards[0].velocity.x).toBeGreaterThan(2);
  }
});

test.each(range(4))(
  "a guard who is knocked off a ladder after %i more ticks does not go on climbing it",
  (ticks) => {
    const links = [{ id: "ladder", from: { x: 18.5, y: 5.5 }, to: { x: 22.5, y: 5.5 } }];
    const grid = createGrid({
      width: 50,
      height: 20,
      blocked: (x, y) => y === 18 || (x === 20 && y < 18),
      links,
    });
    const { squad } = errandIn(grid, links[0].from, { x: 30.5, y: 5.5 });
    stepSquad(squad, (15 + ticks) * TICK);
    stepSquad(squad, TICK, { guards: [{ id: "guard-1", position: { x: 10.5, y: 12.5 } }] });
    stepSquad(squad, 0.5);
    expect(squad.guards[0].position.x).toBeLessThan(13);
  },
);
