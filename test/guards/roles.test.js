import {
  action,
  actAs,
  charge,
  createSquad,
  distance,
  guard,
  hasRole,
  inState,
  leaveRole,
  restoreSquad,
  saveSquad,
  selector,
  shoot,
  stepSquad,
  stepWorld,
  suspendGuard,
  takeRole,
  teamMates,
  walkTo,
} from "earshot";
import { parseLevel, squadOf, worldOf } from "earshot/levels";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { block, rolesOf, room } from "../support/rooms.js";
import { has, player, run, startSearch } from "../support/squads.js";

const EXITS = [centre(1, 15), centre(49, 15)];
const posted = (...positions) => positions.map((position) => ({ position, facing: 0 }));

describe("with two exits", () => {
  const house = (options) =>
    createSquad(block(5, 3), {
      exits: EXITS,
      guards: posted(centre(22, 15), room(1, 0), room(3, 2)),
      ...options,
    });

  test("one guard searches while the others stand at them, until the trail is cold", () => {
    const squad = house();
    startSearch(squad, centre(27, 15));
    run(squad, 12);
    expect(rolesOf(squad)).toEqual(["searcher", "exit-cover", "exit-cover"]);
    EXITS.forEach((exit, i) => expect(distance(squad.guards[i + 1].position, exit)).toBeLessThan(0.5));
    expect(restoreSquad(squad.grid, saveSquad(squad)).guards[2].role).toBe("exit-cover");
    run(squad, 26);
    expect(rolesOf(squad)).toEqual(Array(3).fill("searcher"));
  });

  test("without roles, all search", () => {
    const squad = house({ roles: false });
    startSearch(squad, centre(27, 15));
    run(squad, 5);
    expect(rolesOf(squad)).toEqual(Array(3).fill("searcher"));
  });

  test("a guard at an exit is not lured from it, and stops a target who comes", () => {
    const squad = house();
    startSearch(squad, centre(27, 15));
    run(squad, 12);
    const [, atExit] = squad.guards;
    run(squad, 2, player(centre(8, 15)));
    expect([atExit.state, distance(atExit.position, EXITS[0]) < 0.5]).toEqual(["chase", true]);
    run(squad, 2, player(centre(3, 15)));
    expect(distance(atExit.position, centre(3, 15))).toBeLessThan(0.6);
  });

  test("when the searcher is knocked out, one leaves its exit to search", () => {
    const squad = house();
    startSearch(squad, centre(27, 15));
    run(squad, 3);
    suspendGuard(squad, "guard-1");
    run(squad, 1);
    expect(rolesOf(squad).slice(1).sort()).toEqual(["exit-cover", "searcher"]);
  });

  test("an exit off the map is refused, and one in a wall is covered from the floor beside it", () => {
    expect(() => house({ exits: [centre(99, 1)] })).toThrow(/exits\[0\] is \(99.5, 1.5\), off the/);
    const squad = house({ exits: [centre(0, 15)] });
    startSearch(squad, centre(27, 15));
    run(squad, 12);
    expect(distance(squad.guards[1].position, centre(1, 15))).toBeLessThan(0.5);
  });
});

test.each([squadOf, worldOf])("%o takes the exits from the level's markers", (populate) => {
  const level = parseLevel(["E....G..........G......E", "........................"].join("\n"));
  const world = populate(level);
  stepWorld(world, 1, { reports: [{ position: centre(7, 1) }] });
  expect(rolesOf(world)).toEqual(["searcher", "exit-cover"]);
});

test("of two who chase from one side, the second goes round by another door", () => {
  const rows = [
    "####################",
    "#........#.........#",
    "#..................#",
    "#........#.........#",
    "#........#.........#",
    "#........#.........#",
    "#..................#",
    "#........#.........#",
    "####################",
  ];
  const doorsTaken = (roles) => {
    const squad = createSquad(gridOf(rows), {
      roles,
      guards: posted(centre(4, 2), centre(1, 2)),
      sightRange: 20,
      sightAngle: 6.28,
      loseSeconds: 10,
    });
    const doors = new Set();
    const each = () =>
      squad.guards.forEach(({ position: { x, y } }) => Math.floor(x) === 9 && doors.add(Math.floor(y)));
    run(squad, 10, player(centre(16, 3)), { each });
    for (const { position } of squad.guards) expect(distance(position, centre(16, 3))).toBeLessThan(1.2);
    return [...doors].sort((a, b) => a - b);
  };
  expect([doorsTaken(true), doorsTaken(false)]).toEqual([[2, 6], [2]]);
});

test("a flanker heads for where a runner will be, and so gets there sooner than by following", () => {
  const secondsToCatch = (roles) => {
    const squad = createSquad(gridOf(openRows(70, 24)), {
      roles,
      sightRange: 30,
      sightAngle: 6.28,
      guards: posted(centre(1, 2), centre(18, 16)),
    });
    const at = (time) => ({ x: 6 + 2.8 * time, y: 2.5 });
    const until = () => squad.guards.some(({ position }) => distance(position, at(squad.time)) < 1);
    run(squad, 20, (time) => player(at(time)), { until });
    return squad.time;
  };
  expect(secondsToCatch(true)).toBeLessThan(0.75 * secondsToCatch(false));
});

test("in a large search some go in pairs, and a partner stays near its leader", () => {
  const squad = createSquad(block(4, 3), {
    guards: posted(...[2, 3, 4, 5, 6].map((y) => centre(12, 10 + y))),
  });
  startSearch(squad, centre(17, 15));
  run(squad, 3);
  const gaps = [];
  const each = () => {
    const [partner, ...others] = squad.guards.filter(({ role }) => role === "partner");
    expect(others.length).toBeLessThan(2);
    if (!partner) return;
    const { leader } = actAs(squad, partner.id, ({ agent }) => agent.assignment);
    gaps.push(distance(partner.position, squad.guards.find(({ id }) => id === leader).position));
  };
  run(squad, 25, {}, { each });
  expect(gaps.length).toBeGreaterThan(15 * 30);
  expect(gaps.filter((gap) => gap < 4).length / gaps.length).toBeGreaterThan(0.9);
});

describe("of eight guards round one target", () => {
  const PREY = centre(12, 8);
  const eight = (options) =>
    createSquad(gridOf(openRows(24, 16)), {
      guards: posted(...Array.from({ length: 8 }, (_, i) => centre(5, 4 + i))),
      ...options,
    });

  test.each([1, 3])("only %i close with it, and the rest stand back", (attackers) => {
    const squad = eight({ attackers });
    run(squad, 15, player(PREY));
    const gaps = squad.guards.map(({ position }) => distance(position, PREY));
    expect(gaps.filter((gap) => gap < 1)).toHaveLength(attackers);
    expect(Math.max(...gaps)).toBeLessThan(3);
  });

  test.each([
    ["shoot", () => shoot({ reloadSeconds: 0.5 }), "aimed", 0.75],
    ["charge", () => charge(), "wound-up", 0.5],
  ])("only two %s at once, with or without a radio", (_, branch, type, seconds) => {
    for (const sharedBelief of [true, false]) {
      const squad = eight({ attackers: 2, sharedBelief, tree: (usual) => selector(branch(), usual) });
      const times = run(squad, 10, player(PREY)).flatMap((event) => (event.type === type ? event.time : []));
      expect(times.length).toBeGreaterThanOrEqual(2);
      times.slice(2).forEach((time, i) => expect(time - times[i]).toBeGreaterThan(seconds));
    }
  });
});

test("a tree adds a role of its own, which team-mates read and the coordinator leaves alone", () => {
  const BELL = centre(1, 1);
  const isWanted = (context) =>
    context.agent.data.canRing &&
    context.knowledge.tracks.some(({ isHunted }) => isHunted) &&
    !teamMates(context).some(({ assignment }) => assignment?.role === "bell-ringer");
  const ring = action("ring the bell", {
    start: (context) => takeRole(context, "bell-ringer", { position: BELL }),
    tick: (context) => (hasRole(context, "bell-ringer") && walkTo(context, BELL), "running"),
    abort: leaveRole,
  });
  const squad = createSquad(block(2, 1), {
    searchSeconds: 10,
    tree: (usual) => selector(inState("ring", guard("nobody is ringing", isWanted, ring)), usual),
    guards: posted(centre(3, 5), centre(3, 6), centre(3, 7)).map((spec) => ({
      ...spec,
      data: { canRing: true },
    })),
  });
  stepSquad(squad, 0.1, { reports: [{ position: room(1, 0) }] });
  run(squad, 4);
  expect(rolesOf(squad).map((role) => role === "bell-ringer")).toEqual([true, false, false]);
  expect(distance(squad.guards[0].position, BELL)).toBeLessThan(0.2);
  expect(has("gave-up")(run(squad, 8))).toBe(true);
  expect(rolesOf(squad)).toEqual([null, null, null]);
  expect(() => actAs(squad, "guard-1", (context) => takeRole(context, "medic", { at: BELL }))).toThrow(
    /"at"/,
  );
});
