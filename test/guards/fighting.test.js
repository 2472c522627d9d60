import * as earshot from "earshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyScene, cellsOf, centre, clearance, gridOf, openRows } from "../support/maps.js";
import { has, HOUSE, player, run, TICK, typesOf } from "../support/squads.js";

const { bearing, canSee, charge, distance, fetchHelp, inState, pointAt, selector, shoot, takePosition } =
  earshot;
const { ambushQuery, coverQuery, fleeQuery, holdQuery, sightQuery } = earshot;

const ROOM = openRows(22, 12);
const PILLARS = ROOM.map((row, y) => row.replace(/./g, (_, x) => (x % 4 === 3 && y % 4 === 1 ? "#" : ".")));
const CORRIDOR = openRows(28, 1);

const squadOf = (rows, branch, spots, options, fittings) =>
  earshot.createSquad(gridOf(rows, fittings), {
    tree: selector(branch, earshot.guardTree()),
    guards: spots.map((position) => ({ position })),
    ...options,
  });
const only = (type, events) => events.filter((event) => event.type === type);

/** A target that waits to be spotted, and then walks at the first guard, to within a cell. */
function pursuer(squad, position, speed) {
  return (time) => {
    const goal = squad.guards[0].position;
    if (time > 1.5 && distance(position, goal) > 1) {
      const shift = pointAt({ x: 0, y: 0 }, bearing(position, goal), speed * TICK);
      position = earshot.moveBody(squad.grid, position, shift);
    }
    return player(position);
  };
}

/** Runs, and notes of the first guard its states in turn, how often it doubled back, and how near the target came. */
function watch(squad, seconds, input, until) {
  const seen = { states: [], reversals: 0, nearest: Infinity };
  let [heading, now] = [null, null];
  const each = () => {
    const { state, position, velocity } = squad.guards[0];
    if (seen.states.at(-1) !== state) seen.states.push(state);
    seen.nearest = Math.min(seen.nearest, distance(position, now.targets[0].position));
    if (Math.hypot(velocity.x, velocity.y) < 0.3) return;
    const next = Math.atan2(velocity.y, velocity.x);
    if (heading !== null && Math.cos(next - heading) < -0.3) seen.reversals++;
    heading = next;
  };
  const events = run(squad, seconds, (time) => (now = typeof input === "function" ? input(time) : input), {
    each,
    until,
  });
  return { ...seen, events };
}

describe("shoot", () => {
  test("aims, fires and reloads on time, from its stand-off", () => {
    const [squad, target] = [squadOf(ROOM, shoot(), [centre(10, 5)]), centre(13, 5)];
    const { events } = watch(squad, 9, player(target));
    const [aims, shots] = [only("aimed", events), only("shot", events)];
    expect(shots).toMatchObject(Array(4).fill({ target: "player", position: target }));
    shots.forEach(({ time }, i) => expect(time - aims[i].time).toBeCloseTo(0.8, 1));
    aims.slice(1).forEach(({ time }, i) => expect(time - shots[i].time).toBeCloseTo(1.5, 1));
    expect(Math.abs(distance(squad.guards[0].position, target) - 6)).toBeLessThan(1.5);
  });

  test("breaking its line of sight spoils the shot", () => {
    const squad = squadOf(ROOM, shoot(), [centre(5, 5)]);
    run(squad, 5, player(centre(11, 5)), { until: has("aimed") });
    run(squad, 0.2);
    expect(typesOf(run(squad, 1.2, player(centre(11, 5))))).toEqual([]);
  });

  test("a second target who draws its fire is aimed at afresh", () => {
    const squad = squadOf(ROOM, shoot(), [centre(5, 5)]);
    const both = (x) => ({
      targets: [
        { id: "a", position: centre(11, 5) },
        { id: "b", position: centre(x, 6) },
      ],
    });
    run(squad, 9, both(12), { until: has("shot") });
    run(squad, 9, both(12), { until: has("aimed") });
    run(squad, 0.5, both(12));
    const [aimed, shot] = run(squad, 2, both(7), { until: has("shot") });
    expect([aimed, shot]).toMatchObject([
      { type: "aimed", target: "b" },
      { type: "shot", target: "b" },
    ]);
    expect(shot.time - aimed.time).toBeGreaterThan(0.79);
  });

  test.each([
    ["at a stand-off as long as its range", { range: 5, standOff: 9 }, {}, {}],
    ["in the dark", {}, {}, { light: () => 0 }],
    ["with short sight", {}, { sightRange: 4 }, {}],
    ["when it cannot move", { range: 3 }, { speed: 0 }, {}],
  ])("never steps out of its own shot %s", (_, options, guard, fittings) => {
    const squad = squadOf(ROOM, shoot(options), [centre(10, 5)], guard, fittings);
    run(squad, 9, player(centre(13, 5)), { until: has("shot") });
    const { events, states } = watch(squad, 9.5, player(centre(13, 5)));
    expect([only("shot", events).length, states]).toEqual([4, ["shoot"]]);
  });

  test("it keeps a long shot through a gap, rather than close in blind", () => {
    const squad = squadOf(["###.######", "..~~~~~~..", ".########.", ".........."], shoot(), [centre(1, 1)]);
    run(squad, 9, player(centre(9, 1)), { until: has("shot") });
    const { events, states } = watch(squad, 5, player(centre(9, 1)));
    expect([only("shot", events).length, states]).toEqual([2, ["shoot"]]);
  });

  test("two targets who keep changing places do not keep it from firing", () => {
    const targets = (time) =>
      [1, -1].map((side) => ({
        id: `${side}`,
        position: { x: 11 + side * Math.sin(9 * time) * 0.3, y: 5.5 + side },
      }));
    const squad = squadOf(ROOM, shoot(), [centre(5, 5)]);
    expect(
      only(
        "shot",
        run(squad, 5, (time) => ({ targets: targets(time) })),
      ).length,
    ).toBe(2);
  });

  test("a target who steps into range, as a nearer one vanishes, causes no wild shot", () => {
    const guard = { noticeSeconds: 0, speed: 0.01, loseSeconds: 5 };
    const squad = squadOf([".~~~~~~~~."], shoot({ range: 5.5 }), [centre(0, 0)], guard);
    const at = (id, x) => ({ id, position: centre(x, 0) });
    run(squad, 1, { targets: [at("far", 7)] });
    run(squad, 0.1, { targets: [at("far", 7), at("near", 4.9)] });
    expect(only("shot", run(squad, 1, { targets: [at("far", 5)] }))).toEqual([]);
  });

  test("on random maps it never loses a still target by its own moves", () => {
    let fights = 0;
    fc.assert(
      fc.property(anyScene(2, ".......#~", 14), ({ rows, spots: [position, target] }) => {
        const guards = [{ position, facing: bearing(position, target) }];
        const squad = squadOf(rows, shoot(), [], { guards });
        if (!has("shot")(run(squad, 3, player(target), { until: has("shot") }))) return;
        fights++;
        expect(watch(squad, 5, player(target)).states).toEqual(["shoot"]);
      }),
      { numRuns: 20 },
    );
    expect(fights).toBeGreaterThan(5);
  });

  test.each([
    ["a room", ROOM, 4],
    ["pillars", PILLARS, 4],
    ["a dead end", CORRIDOR, 0],
  ])("pressed back through %s, it keeps firing and does not dither", (_, rows, y) => {
    const squad = squadOf(rows, shoot(), [centre(6, y)]);
    const { events, states, reversals } = watch(squad, 15, pursuer(squad, centre(12, y), 1.4));
    expect(states).toEqual(["patrol", "investigate", "shoot"]);
    expect(only("shot", events).length).toBe(6);
    expect(reversals).toBeLessThanOrEqual(2);
  });

  test.each([true, false])("no two shooters make for one cell, with sharedBelief %s", (sharedBelief) => {
    const squad = squadOf(CORRIDOR, shoot(), [centre(7, 0), centre(8, 0), centre(9, 0)], { sharedBelief });
    const each = () => {
      const goals = squad.guards.flatMap(({ state, path }) => (state === "shoot" && path.at(-1)?.x) || []);
      expect(new Set(goals).size).toBe(goals.length);
    };
    const events = run(squad, 9, player(centre(11, 0)), { each });
    expect(new Set(squad.guards.map(({ position }) => Math.floor(position.x))).size).toBe(3);
    expect(new Set(only("shot", events).map(({ guard }) => guard)).size).toBe(3);
  });

  test("it comes round a wall to shoot at what only a team-mate sees", () => {
    const guards = [{ position: centre(12, 6) }, { position: centre(2, 2), speed: 0 }];
    const squad = squadOf(HOUSE, shoot(), [], { guards });
    const hasFired = (events) => only("shot", events).some(({ guard }) => guard === "guard-1");
    expect(hasFired(run(squad, 8, player(centre(7, 2)), { until: hasFired }))).toBe(true);
    expect(canSee(squad.grid, squad.guards[0].position, centre(7, 2))).toBe(true);
  });
});

describe("charge", () => {
  test.each([0.05, 0.3, 0.45])("a body of radius %d winds up, then bursts into its target", (radius) => {
    const [squad, target] = [squadOf(ROOM, charge(), [centre(5, 5)], { radius }), centre(10, 5)];
    const events = run(squad, 5, player(target), { until: has("charged") });
    const [spotted, woundUp] = events.slice(-3);
    expect(woundUp).toMatchObject({ type: "wound-up", time: spotted.time, position: target });
    expect(events.at(-1).time - woundUp.time).toBeCloseTo(0.35, 1);
    expect(events.at(-1)).toMatchObject({ target: "player", position: centre(11, 5) });
    expect(squad.guards[0].velocity.x).toBeCloseTo(6);
    expect(watch(squad, 1, player(target)).nearest).toBeCloseTo(0.81 * (radius + 0.3));
  });

  test("a dodge makes it miss, but not forget", () => {
    const squad = squadOf(ROOM, charge(), [centre(5, 5)]);
    run(squad, 5, player(centre(10, 5)), { until: has("charged") });
    const start = squad.time;
    const dodge = (time) => player({ x: 10.5, y: 5.5 + Math.min(3, 4 * (time - start)) });
    const rush = watch(squad, 1.4, dodge);
    const after = watch(squad, 2, dodge);
    expect(rush.nearest).toBeGreaterThan(1.5);
    expect(after.nearest).toBeLessThan(0.5);
    expect([rush.states, after.states, rush.events, after.events]).toEqual([["charge"], ["charge"], [], []]);
  });

  test("it does not charge through a table, and stops short of a wall", () => {
    const barred = squadOf(["..~..."], charge(), [centre(0, 0)]);
    expect(typesOf(run(barred, 3, player(centre(4, 0))))).toEqual(["glimpsed", "spotted"]);
    const open = squadOf([".....#"], charge(), [centre(0, 0)]);
    expect(only("charged", run(open, 3, player(centre(4, 0))))).toMatchObject([{ position: centre(4, 0) }]);
  });

  test("once the target is gone it searches", () => {
    const squad = squadOf(HOUSE, charge(), [centre(2, 2)]);
    run(squad, 5, player(centre(7, 2)), { until: has("charged") });
    expect(watch(squad, 4, player(centre(28, 11))).states).toEqual(["charge", "search"]);
  });
});

describe("fetchHelp", () => {
  const RING = openRows(20, 8).map((row, y) => (y > 1 && y < 6 ? `..${"#".repeat(16)}..` : row));
  const errand = (rows, spots, target) => {
    const squad = squadOf(rows, fetchHelp(), spots, { sharedBelief: false });
    const seen = watch(squad, 25, player(target), has("called"));
    expect(seen.events.at(-1)).toMatchObject({ type: "called", guard: "guard-1" });
    run(squad, 0.1);
    return { ...seen, squad };
  };

  test.each([
    ["round the target", ROOM, [centre(1, 5), centre(20, 5)], centre(7, 5)],
    ["the long way round a block", RING, [centre(3, 0), centre(19, 0)], centre(9, 0)],
    ["through a house", HOUSE, [centre(2, 2), centre(28, 11)], centre(7, 2)],
    ["through doors", ["..+..+......."], [centre(7, 0), centre(0, 0)], centre(12, 0)],
    ["to the edge of a moat", ["..~~~~.............."], [centre(12, 0), centre(1, 0)], centre(18, 0)],
  ])("it runs %s, and its colleague starts to search", (_, rows, spots, target) => {
    const { squad, nearest, reversals, states } = errand(rows, spots, target);
    expect(states).toEqual(["patrol", "investigate", "fetch help"]);
    expect(nearest).toBeGreaterThan(2.5);
    expect(reversals).toBeLessThanOrEqual(1);
    expect(squad.guards[1].state).toBe("search");
    expect(earshot.tracksOf(squad, "guard-2")).toMatchObject([{ target: "player", lastKnown: target }]);
  });

  test("it takes the stairs", () => {
    const links = [{ id: "stairs", from: centre(0, 0), to: centre(12, 0) }];
    const squad = squadOf(
      ["..........#..........."],
      fetchHelp(),
      [centre(3, 0), centre(21, 0)],
      { sharedBelief: false },
      { links },
    );
    const events = run(squad, 12, player(centre(8, 0)), { until: has("called") });
    run(squad, 0.1);
    expect([only("took-link", events).length, squad.guards[1].state]).toEqual([1, "search"]);
  });

  test("cornered, it shouts from where it is rather than run through the target", () => {
    const { nearest, squad } = errand(CORRIDOR, [centre(1, 0), centre(27, 0)], centre(7, 0));
    expect(nearest).toBeGreaterThan(5);
    expect(squad.guards[1].state).toBe("patrol");
  });

  test("it runs to a colleague's post, not knowing that the colleague has been moved", () => {
    const squad = squadOf(HOUSE, fetchHelp(), [centre(2, 2), centre(2, 11)], { sharedBelief: false });
    const input = { ...player(centre(8, 2)), guards: [{ id: "guard-2", position: centre(28, 1) }] };
    run(squad, 15, input, { until: has("called") });
    expect(distance(squad.guards[0].position, centre(2, 11))).toBeLessThan(1.6);
  });

  test("it runs no errand alone, and drops one for a target that is forgotten", () => {
    expect(watch(squadOf(ROOM, fetchHelp(), [centre(1, 5)]), 2, player(centre(7, 5))).states.at(-1)).toBe(
      "chase",
    );
    const squad = squadOf(HOUSE, fetchHelp(), [centre(2, 2), centre(28, 11)], { sharedBelief: false });
    expect(watch(squad, 2, player(centre(7, 2))).states.at(-1)).toBe("fetch help");
    earshot.forgetTarget(squad, "player");
    run(squad, 0.1);
    expect(squad.guards[0].state).toBe("patrol");
  });
});

describe("takePosition", () => {
  const placed = (query) => inState("placed", takePosition(query));

  test("it acts on the tick of its first glimpse, and stands down on the tick that the target is forgotten", () => {
    const squad = squadOf(ROOM, placed(fleeQuery()), [centre(9, 5)]);
    expect(watch(squad, 1.1, player(centre(14, 5))).states).toEqual(["patrol", "placed"]);
    earshot.forgetTarget(squad, "player");
    run(squad, TICK);
    expect(squad.guards[0].state).toBe("patrol");
  });

  test("it hides from where it believes the target to be, not from where it is", () => {
    const [believed, real] = [centre(8, 2), centre(2, 6)];
    const squad = squadOf(HOUSE, placed(coverQuery()), [centre(2, 2)]);
    run(squad, 5, player(believed), { until: has("glimpsed") });
    const { reversals } = watch(squad, 6, player(real, { visibility: 0 }));
    const sees = (from) => canSee(squad.grid, from, squad.guards[0].position);
    expect([sees(believed), sees(real), reversals]).toEqual([false, true, 0]);
  });

  test("a wider query is tried when a narrower one of the same name finds nothing", () => {
    const tree = selector(
      inState("near", takePosition(coverQuery(1))),
      inState("far", takePosition(coverQuery())),
    );
    const { states } = watch(squadOf(HOUSE, tree, [centre(2, 1)]), 0.5, player(centre(8, 1)));
    expect(states).toEqual(["patrol", "far"]);
  });

  test("one who flees a slower pursuer keeps ahead without dithering", () => {
    const squad = squadOf(PILLARS, placed(fleeQuery()), [centre(9, 3)]);
    const { reversals, nearest, states } = watch(squad, 12, pursuer(squad, centre(15, 3), 1.2));
    expect(states).toEqual(["patrol", "placed"]);
    expect(nearest).toBeGreaterThan(1);
    expect(reversals).toBeLessThanOrEqual(2);
  });

  test("it sees a flight through while it has no news, however its belief drifts", () => {
    const squad = squadOf(HOUSE, placed(fleeQuery()), [centre(13, 1)]);
    run(squad, 5, player(centre(18, 1)), { until: has("glimpsed") });
    run(squad, 1);
    const asked = [];
    squad.onTrace = ({ part, stage, time }) => part === "positions" && stage === "chose" && asked.push(time);
    run(squad, 9);
    expect(asked.length).toBe(2);
    expect(asked[1] - asked[0]).toBeCloseTo(4, 1);
    run(squad, 0.6, { noises: [{ position: squad.guards[0].position, range: 5 }] });
    expect(asked.length).toBeGreaterThan(2);
  });

  test("it goes back to hold a distant post, and faces the way that it was posted", () => {
    const squad = squadOf(HOUSE, placed(holdQuery()), [], {
      guards: [{ position: centre(2, 2), facing: 1 }],
    });
    run(squad, TICK, { guards: [{ id: "guard-1", position: centre(28, 11) }] });
    expect(watch(squad, 15, player(centre(-9, -9))).states).toEqual(["placed"]);
    expect(distance(squad.guards[0].position, centre(2, 2))).toBeLessThan(0.15);
    expect(squad.guards[0].facing).toBeCloseTo(1);
  });
});

test("the outermost name of a state wins", () => {
  const squad = squadOf(ROOM, inState("attack", charge()), [centre(1, 5)]);
  expect(watch(squad, 3, player(centre(9, 5))).states).toEqual(["patrol", "investigate", "attack"]);
});

test("no tree of these branches throws or leaves the floor, whenever targets vanish", () => {
  const leaf = fc.constantFrom(
    earshot.freeze(),
    shoot(),
    shoot({ range: 1, aimSeconds: 0, reloadSeconds: 0 }),
    charge(),
    charge({ range: 12, burst: 10, windUpSeconds: 0, windedSeconds: 0, restSeconds: 0 }),
    fetchHelp(),
    fetchHelp({ voiceRange: 2, restSeconds: 0 }),
    ...[sightQuery(), holdQuery(), fleeQuery(4), coverQuery(), ambushQuery(5)].map((query) =>
      takePosition(query),
    ),
  );
  const { checklist, parallel, race, resumingSelector, resumingSequence, sequence } = earshot;
  const composite = fc.constantFrom(
    selector,
    resumingSelector,
    sequence,
    resumingSequence,
    checklist,
    parallel,
    race,
  );
  const over = (child) => fc.tuple(composite, child, child).map(([join, a, b]) => join(a, b));
  const options = fc.record({
    sharedBelief: fc.boolean(),
    loseSeconds: fc.constantFrom(0, 0.75),
    searchSeconds: fc.constantFrom(0, 0.3, 60),
    speed: fc.constantFrom(0, 3, 3, 9),
    radius: fc.constantFrom(0.05, 0.3, 0.45),
  });
  const fixed = {
    noticeSeconds: 0,
    sightAngle: 6,
    paralysisSeconds: 0.2,
    noiseKinds: { clock: { range: 9, routed: false, fright: 0.7 } },
  };
  const scene = anyScene(3, "..........##~+/", 11);
  const happened = new Set();

  fc.assert(
    fc.property(
      scene,
      fc.oneof(leaf, over(leaf), over(over(leaf))),
      options,
      fc.nat(),
      ({ rows, spots }, tree, given, seed) => {
        const squad = squadOf(rows, tree, spots, { ...fixed, ...given });
        const random = earshot.createRandom(seed);
        const [cells, chance] = [cellsOf(rows), (share) => earshot.randomFloat(random) < share];
        const anywhere = () => cells[earshot.randomIndex(random, cells.length)];
        let targets = [];
        for (let frame = 0; frame < 120; frame++) {
          if (chance(0.08))
            targets = ["a", "b"].filter(() => chance(0.6)).map((id) => ({ id, position: anywhere() }));
          if (chance(0.02)) earshot.forgetTarget(squad, "a");
          if (chance(0.01)) earshot.suspendGuard(squad, "guard-1");
          if (chance(0.1)) earshot.resumeGuard(squad, "guard-1");
          if (chance(0.005) && squad.guards.length > 1) earshot.removeGuard(squad, squad.guards.at(-1).id);
          const noises = chance(0.02) ? [{ kind: "clock", position: anywhere() }] : [];
          for (const { type } of run(squad, TICK, { targets, noises })) happened.add(type);
        }
        const floor = rows.map((row) => row.replaceAll("+", "."));
        for (const { position } of squad.guards) expect(clearance(floor, position)).toBeGreaterThan(0);
        earshot.saveSquad(squad);
      },
    ),
    { numRuns: 40 },
  );
  expect([...happened]).toEqual(expect.arrayContaining(["shot", "charged", "called", "paralysed"]));
});
