import * as earshot from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows, symbolAt } from "../support/maps.js";

const { ambushQuery, canSee, coverQuery, fleeQuery, holdQuery, queryPositions, sightQuery } = earshot;

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const keyOf = ({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`;
const PLAYER = { opensDoors: true, isPlayer: true };

/** The steps from a cell, with their costs, read from the rows alone. */
function stepsFrom({ rows, links = [] }, cell, { opensDoors, isPlayer }) {
  const symbol = (dx, dy) => symbolAt(rows, { x: cell.x + dx, y: cell.y + dy });
  const ground = (dx, dy) => Number(symbol(dx, dy)) || 1;
  const steps = links
    .filter(({ playerOnly }) => isPlayer || !playerOnly)
    .flatMap(({ from, to, length }) => [
      [from, to, length],
      [to, from, length],
    ])
    .flatMap(([from, to, cost]) => (keyOf(from) === keyOf(cell) ? { to, cost } : []));
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1]) {
      if ((!dx && !dy) || (opensDoors ? "#~L" : "#~L+").includes(symbol(dx, dy))) continue;
      if (dx && dy && [symbol(dx, 0), symbol(0, dy)].some((side) => "#~L+".includes(side))) continue;
      const cost =
        (Math.hypot(dx, dy) * (ground(0, 0) + ground(dx, dy))) / 2 + Number(symbol(dx, dy) === "+");
      steps.push({ to: { x: cell.x + dx, y: cell.y + dy }, cost });
    }
  }
  return steps;
}

/** Dijkstra's search at its plainest. It returns the walk to any point. */
function walksFrom(world, start, walker) {
  const walks = new Map();
  for (const open = [{ to: start, cost: 0 }]; open.length > 0;) {
    const { to, cost } = open.sort((a, b) => b.cost - a.cost).pop();
    if (walks.has(keyOf(to))) continue;
    walks.set(keyOf(to), cost);
    for (const step of stepsFrom(world, to, walker)) open.push({ to: step.to, cost: cost + step.cost });
  }
  return (point) => walks.get(keyOf(point)) ?? Infinity;
}

const anyWorld = fc
  .tuple(anyScene(7, "................###~+/L3", 13), fc.boolean(), fc.boolean())
  .map(([{ rows, spots }, opensDoors, playerOnly]) => {
    const [from, target, post, other, lamp, ...ends] = spots;
    const links =
      apart(...ends) > 0 ? [{ id: "vent", from: ends[0], to: ends[1], length: 2.5, playerOnly }] : [];
    const grid = gridOf(rows, { links, light: () => 0.25, lights: [{ id: "lamp", position: lamp }] });
    return {
      rows,
      links,
      grid,
      lamp,
      situation: { from, target, post, others: [other], walker: { opensDoors } },
    };
  });
const onAnyWorld = (numRuns, check) => fc.assert(fc.property(anyWorld, check), { numRuns });

test("every candidate's walk, rejection and score, and the best, agree with brute force", () => {
  const { bellCurve, linearCurve } = earshot;
  const within = 6.2;
  const query = {
    name: "everything",
    within,
    filters: [
      { name: "near the post", passes: (survey, candidate) => earshot.rangeToPost(survey, candidate) < 7.5 },
      { name: "clear", passes: (survey, candidate) => earshot.rangeToTarget(survey, candidate) > 1.5 },
    ],
    considerations: [
      { name: "walk", measure: earshot.pathDistance, curve: linearCurve(9, 0) },
      { name: "pursuit", measure: earshot.targetPathDistance, weight: 0.5 },
      { name: "retreat", measure: earshot.roomToRetreat },
      { name: "range", measure: earshot.rangeToTarget, curve: bellCurve(4, 2), weight: 2 },
      { name: "sight", measure: earshot.sightOfTarget, curve: linearCurve(-1, 1) },
      { name: "light", measure: earshot.brightness },
      { name: "crowd", measure: earshot.crowding, curve: linearCurve(1, 0) },
    ],
  };
  const statuses = new Set();

  onAnyWorld(100, (world) => {
    const { rows, grid, lamp, situation } = world;
    const { from, target, post, others, walker } = situation;
    const [walkTo, pursuitTo] = [walksFrom(world, from, walker), walksFrom(world, target, PLAYER)];
    const horizon = 4 * within;
    const retreats = new Map();
    const retreatFrom = (cell) => {
      if (pursuitTo(cell) > horizon) return horizon;
      if (!retreats.has(keyOf(cell))) {
        const onward = stepsFrom(world, cell, walker).filter(
          ({ to }) => pursuitTo(to) > pursuitTo(cell) + 1e-6,
        );
        retreats.set(keyOf(cell), Math.max(pursuitTo(cell), ...onward.map(({ to }) => retreatFrom(to))));
      }
      return retreats.get(keyOf(cell));
    };
    const judge = (cell) => {
      if (apart(cell, post) >= 7.5) return { rejectedBy: "near the post", score: 0, parts: [] };
      if (apart(cell, target) <= 1.5) return { rejectedBy: "clear", score: 0, parts: [] };
      const glow = canSee(grid, lamp, cell) ? Math.max(0, 2 - apart(lamp, cell) / 3) : 0;
      const parts = [
        1 - walkTo(cell) / 9,
        Math.min(pursuitTo(cell), horizon),
        retreatFrom(cell),
        0.5 ** (((apart(cell, target) - 4) / 2) ** 2),
        canSee(grid, cell, target) ? 1 : 0.5,
        Math.min(1, 0.25 + glow),
        Math.min(1, apart(cell, others[0]) / 2.5),
      ];
      const score = parts.reduce((all, part, i) => all * part ** [1, 0.5, 1, 2, 1, 1, 1][i], 1);
      return { rejectedBy: null, score, parts };
    };

    const { status, best, candidates } = queryPositions(grid, query, situation);
    const reachable = cellsOf(rows, ".3").filter((cell) => walkTo(cell) <= within);
    expect(candidates.map(({ position }) => keyOf(position)).sort()).toEqual(reachable.map(keyOf).sort());
    const errors = candidates.filter(({ position, walk, rejectedBy, score, parts }) => {
      const truth = judge(position);
      const [given, wanted] = [
        [walk, score, ...parts],
        [walkTo(position), truth.score, ...truth.parts],
      ];
      return (
        rejectedBy !== truth.rejectedBy || !wanted.every((value, i) => Math.abs(value - given[i]) < 1e-5)
      );
    });
    expect(errors).toEqual([]);
    const highest = Math.max(0, ...reachable.map((cell) => judge(cell).score));
    expect(status).toBe(highest > 0 ? "found" : "none");
    expect(best ? judge(best.position).score : 0).toBeCloseTo(highest, 4);
    statuses.add(status);
  });
  expect(statuses).toEqual(new Set(["found", "none"]));
});

describe("on random maps", () => {
  /** The places that the asker reaches within a walk of 10, and no later than the target. */
  function safePlaces(world) {
    const { from, target, walker } = world.situation;
    const [walkTo, pursuitTo] = [walksFrom(world, from, walker), walksFrom(world, target, PLAYER)];
    return cellsOf(world.rows, ".3").filter((cell) => walkTo(cell) <= Math.min(10, pursuitTo(cell) + 1e-6));
  }

  test.each([
    ["sight has sight", sightQuery(), true],
    ["cover is unseen", coverQuery(), false],
  ])("%s, and is found whenever there is any", (_, query, isSeen) => {
    onAnyWorld(60, (world) => {
      const { grid, situation } = world;
      const fit = safePlaces(world).filter((cell) => canSee(grid, situation.target, cell) === isSeen);
      const { best } = queryPositions(grid, query, situation);
      if (best) expect(fit).toContainEqual(best.position);
      else expect(fit.filter((cell) => apart(cell, situation.target) > 0)).toEqual([]);
    });
  });

  test("the way of one who flees never crosses the target", () => {
    onAnyWorld(80, ({ grid, situation }) => {
      const { from, target, walker } = situation;
      const { best } = queryPositions(grid, fleeQuery(), situation);
      const { points } = earshot.findPath(grid, from, best.position, walker);
      expect(points.slice(1)).not.toContainEqual(target);
    });
  });

  test("an ambush is unseen, and sees a cell of a shortest way to the post from a pounce away", () => {
    let found = 0;
    onAnyWorld(80, (world) => {
      const { grid, rows, situation } = world;
      const { target, post } = situation;
      const { best } = queryPositions(grid, ambushQuery(), situation);
      if (!best) return;
      found++;
      const walkTo = walksFrom(world, target, PLAYER);
      const isOnTheWay = (cell) => walkTo(cell) + walksFrom(world, cell, PLAYER)(post) < walkTo(post) + 1e-6;
      const inReach = cellsOf(rows, ".3+/").filter(
        (cell) => apart(cell, best.position) <= 4 && canSee(grid, best.position, cell),
      );
      expect(canSee(grid, target, best.position)).toBe(false);
      expect(inReach.some(isOnTheWay)).toBe(true);
      expect(earshot.findPath(grid, target, post, PLAYER).points).not.toContainEqual(best.position);
    });
    expect(found).toBeGreaterThan(10);
  });

  test("a post is held from a short walk away, with the target in sight if that can be had", () => {
    onAnyWorld(60, (world) => {
      const { grid, rows, situation } = world;
      const { post, target, walker } = situation;
      const walkTo = walksFrom(world, post, walker);
      const near = cellsOf(rows, ".3").filter((cell) => walkTo(cell) <= 3 && apart(cell, post) <= 3);
      const seeing = near.filter((cell) => canSee(grid, cell, target));
      const { best } = queryPositions(grid, holdQuery(3), { ...situation, others: [] });
      expect(seeing.length > 0 ? seeing : [post]).toContainEqual(best.position);
    });
  });
});

test("a post is held from any distance, and with no target", () => {
  const situation = { from: centre(0, 1), post: centre(90, 1) };
  expect(queryPositions(gridOf(openRows(99, 3)), holdQuery(), situation).best.position).toEqual(
    centre(90, 1),
  );
});

test.each([false, true])("flight takes the way out, not the hidden dead end (mirrored: %s)", (isMirrored) => {
  const drawn = [
    "######......####################",
    "######.#########################",
    "######.#########################",
    "................................",
    "######.#########################",
    "######......####################",
  ];
  const rows = isMirrored ? drawn.map((row) => row.split("").reverse().join("")) : drawn;
  const at = (x) => centre(isMirrored ? 31 - x : x, 3);
  const { best } = queryPositions(gridOf(rows), fleeQuery(), { from: at(4), target: at(0) });
  expect(best.position).toEqual(at(14));
});

test("sight is had from about the range that was asked for", () => {
  const situation = { from: centre(10, 5), target: centre(20, 5) };
  for (const range of [3, 6, 14]) {
    const { best } = queryPositions(gridOf(openRows(30, 11)), sightQuery(range), {
      ...situation,
      from: centre(18 - range, 5),
    });
    expect(Math.abs(apart(best.position, situation.target) - range)).toBeLessThan(range / 4);
  }
});

test("of two hiding places, cover takes the darker, and the emptier", () => {
  const rows = [".....", ".#.#.", "#...#", "##.##"];
  const situation = { from: centre(2, 0), target: centre(2, 3) };
  const side = (spec, others) =>
    Math.sign(
      queryPositions(gridOf(rows, spec), coverQuery(), { ...situation, others }).best.position.x - 2.5,
    );
  expect([side({ light: (x) => x / 4 }), side({ light: (x) => 1 - x / 4 })]).toEqual([-1, 1]);
  expect([side({}, [centre(4, 0)]), side({}, [centre(0, 0)])]).toEqual([-1, 1]);
});

const room = gridOf(openRows(7, 7));
const situation = { from: centre(1, 1), target: centre(5, 5) };

test("a game's own line of sight is the one that counts", () => {
  const lineOfSight = (from) => from.x > 1;
  expect(queryPositions(room, coverQuery(), { ...situation, lineOfSight }).best.position.x).toBe(0.5);
});

test("a line of sight may answer with any truthy value, as it may for a guard's eyes", () => {
  const seeing = (answer) => queryPositions(room, sightQuery(), { ...situation, lineOfSight: () => answer });
  expect(seeing({ clear: true })).toEqual(seeing(true));
  expect(seeing(undefined)).toEqual(seeing(false));
});

test("the status tells no place from no target", () => {
  const bare = queryPositions(room, coverQuery(), situation);
  expect(bare).toMatchObject({ status: "none", best: null });
  expect(bare.candidates.map(({ rejectedBy }) => rejectedBy)).toEqual(Array(49).fill("is out of sight"));
  for (const query of [sightQuery(), fleeQuery(), coverQuery(), ambushQuery()])
    expect(queryPositions(room, query, { from: situation.from })).toEqual({
      status: "no target",
      best: null,
      candidates: [],
    });
  expect(queryPositions(gridOf(["##"]), fleeQuery(), situation).status).toBe("none");
});

test("an asker or a target in a wall or off the map counts as on the nearest floor", () => {
  const { best } = queryPositions(gridOf(["#.....#"]), fleeQuery(), {
    from: centre(2, -9),
    target: centre(0, 0),
  });
  expect(best.position).toEqual(centre(5, 0));
});

test("the trace keeps every score, and changes nothing", () => {
  const [query, notes] = [sightQuery(3), []];
  const choice = queryPositions(room, query, situation, (note) => notes.push(note));
  expect(choice).toEqual(queryPositions(room, query, situation));
  expect(notes.pop()).toMatchObject({
    stage: "chose",
    says: expect.stringContaining(query.name),
    draw: { at: choice.best.position },
  });
  const names = query.considerations.map(({ name }) => name);
  expect(notes.map(({ stage, draw, values }) => [stage, draw.at, values])).toEqual(
    choice.candidates.map(({ position, rejectedBy, score, parts }) => [
      "weighed",
      position,
      rejectedBy
        ? { score, rejectedBy }
        : { score, ...Object.fromEntries(names.map((name, i) => [name, parts[i]])) },
    ]),
  );
});

const part = { name: "near", measure: earshot.pathDistance };
const ask = (query, more) => () =>
  queryPositions(
    room,
    { name: "lurk", within: 5, considerations: [part], ...query },
    { ...situation, ...more },
  );
const blind = (measure) =>
  ask({ needsTarget: false, considerations: [{ ...part, measure }] }, { target: null });

test.each([
  [/name/, ask({ name: "" })],
  [/"lurk".*within.*0 to 256/, ask({ within: Infinity })],
  [/"lurk".*Did you mean "filters"/, ask({ filter: [] })],
  [/"lurk".*around must be "from" or "post"/, ask({ around: "target" })],
  [/"lurk".*filters\[0\]\.passes/, ask({ filters: [() => true] })],
  [/"mute" for "lurk".*true or false.*undefined/, ask({ filters: [{ name: "mute", passes() {} }] })],
  [/considerations of query "lurk" must be a list/, ask({ considerations: undefined })],
  [/"lurk".*"near"/, ask({ considerations: [part, part] })],
  [/curve of consideration "near" of query "lurk"/, ask({ considerations: [{ ...part, curve: 3 }] })],
  [/"lurk".*Did you mean "weight"/, ask({ considerations: [{ ...part, wieght: 3 }] })],
  [/"near" for "lurk".*NaN/, ask({ considerations: [{ ...part, measure: () => NaN }] })],
  [/measures from the target/, blind(earshot.rangeToTarget)],
  [/measures from the target/, blind(earshot.targetPathDistance)],
  [/target\.x/, ask({}, { target: { x: NaN, y: 0 } })],
  [/Did you mean "others"/, ask({}, { other: [] })],
  [/lineOfSight must be a function/, ask({}, { lineOfSight: true })],
  [/within.*1 to 256/, () => fleeQuery(0)],
  [/within.*1 to 256/, () => coverQuery({ within: 5 })],
  [/radius/, () => holdQuery(-1)],
  [/Did you mean "watchesTarget"/, () => earshot.takePosition(fleeQuery(), { watchTarget: true })],
])("a bad query is refused with %s", (message, attempt) => {
  expect(attempt).toThrow(earshot.InputError);
  expect(attempt).toThrow(message);
});
