// Teams whose members differ, or change during a response.
import {
  actAs,
  bark,
  createSquad,
  createWorld,
  distance,
  guardKind,
  removeGuard,
  stepSquad,
  stepWorld,
  suspendGuard,
} from "earshot";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { rolesOf } from "../support/rooms.js";
import { player, run, TICK } from "../support/squads.js";

const hall = () => gridOf(openRows(30, 12));
const at = (x, y, more) => ({ position: centre(x, y), facing: 0, ...more });
const noise = (x, y, more) => ({ noises: [{ position: centre(x, y), range: 25, ...more }] });
const meaningsIn = (squad, seconds, input) =>
  run(squad, seconds, input, { barks: true }).flatMap(({ meaning }) => meaning ?? []);

test("kinds that lose a target at different times go from chase to search together", () => {
  const world = createWorld(hall(), {
    kinds: { dog: guardKind({ loseSeconds: 3 }), guard: guardKind() },
    factions: { watch: { hunts: ["player"], sharedBelief: true } },
    agents: ["dog", "guard"].map((kind, i) => at(2, 2 + 3 * i, { kind, faction: "watch" })),
  });
  for (let tick = 0; tick < 180; tick++) stepWorld(world, TICK, tick < 60 ? player(centre(12, 4)) : {});
  expect(rolesOf(world)).toEqual(["searcher", "searcher"]);
});

describe("a guard who cannot walk", () => {
  const lookout = at(8, 2, { speed: 0 });

  test("sends another to what it glimpsed", () => {
    const squad = createSquad(hall(), { guards: [lookout, at(2, 9, { facing: Math.PI })] });
    run(squad, 0.6, player(centre(16, 2)));
    run(squad, 7);
    expect(distance(squad.guards[1].position, centre(16, 2))).toBeLessThan(4);
  });

  test("does not say that it will go, which would keep those with no radio at their posts", () => {
    const squad = createSquad(hall(), { sharedBelief: false, guards: [lookout, at(2, 4)] });
    stepSquad(squad, TICK, noise(14, 2));
    const barks = run(squad, 4, {}, { barks: true }).filter(({ type }) => type === "bark");
    expect(barks.map(({ speaker }) => speaker)).toEqual(["guard-2"]);
    expect(squad.guards[1].position.x).toBeGreaterThan(6);
  });

  test("is not left to search alone while the others cover exits", () => {
    const exits = [centre(0, 0), centre(29, 11)];
    const squad = createSquad(hall(), { exits, guards: [lookout, at(2, 9), at(25, 9)] });
    stepSquad(squad, 1, noise(14, 2, { kind: "gunshot" }));
    run(squad, 2);
    expect(rolesOf(squad).slice(1).sort()).toEqual(["exit-cover", "searcher"]);
  });
});

test.each([
  ["cannot walk", openRows(30, 12), at(8, 2, { speed: 0 })],
  ["is behind a wall", Array(12).fill("...........#...."), at(12, 2)],
])("a chaser who %s leaves the turn to attack to another", (_, rows, idle) => {
  const squad = createSquad(gridOf(rows), { attackers: 1, guards: [idle, at(2, 5)] });
  run(squad, 6, player(centre(10, 2)));
  expect(distance(squad.guards[1].position, centre(10, 2))).toBeLessThan(0.7);
});

describe("a pair", () => {
  const pair = (options) => createSquad(hall(), { responders: 2, guards: [at(4, 2), at(3, 3)], ...options });

  test.each([suspendGuard, removeGuard])("leaves the partner to go on after %o takes the leader", (take) => {
    const squad = pair();
    stepSquad(squad, 1, noise(20, 2));
    expect(rolesOf(squad)).toEqual(["searcher", "partner"]);
    take(squad, "guard-1");
    run(squad, 5);
    expect(squad.guards.at(-1).position.x).toBeGreaterThan(10);
  });

  test("says follow-me only while the partner is still there", () => {
    const saidAfter = (interfere) => {
      const squad = pair({ barkRules: { "ignore-noise": { seconds: 2 }, "check-noise": { priority: 0 } } });
      actAs(squad, "guard-1", (context) => bark(context, "ignore-noise"));
      stepSquad(squad, 1, noise(20, 2));
      interfere(squad);
      return meaningsIn(squad, 3);
    };
    expect(saidAfter(() => {})).toEqual(["follow-me"]);
    expect(saidAfter((squad) => suspendGuard(squad, "guard-2"))).toEqual([]);
  });
});

test("nobody calls off the search for one target while chasing another", () => {
  const squad = createSquad(hall(), { searchSeconds: 12, guards: [at(4, 2), at(3, 3)] });
  const targets = [2, 4].map((y, i) => ({ id: `thief-${i}`, position: centre(9, y) }));
  run(squad, 2, { targets });
  expect(meaningsIn(squad, 15, { targets: targets.slice(1) })).not.toContain("give-up");
  expect(meaningsIn(squad, 15)).toContain("give-up");
});

test.each([0, 1])(
  "a guard who is too wide to reach a doubtful report is not sent, when listed at %i",
  (wide) => {
    const grid = gridOf(
      openRows(30, 12).map((row, y) => (y === 5 ? row : `${row.slice(0, 11)}#${row.slice(12)}`)),
    );
    const squad = createSquad(grid, { guards: [at(20, 5)].toSpliced(wide, 0, at(14, 8, { radius: 0.9 })) });
    stepSquad(squad, 1, { reports: [{ position: centre(3, 3), confidence: 0.3 }] });
    expect(rolesOf(squad)).toEqual(["searcher"].toSpliced(wide, 0, "sentry"));
  },
);

test.each([0, 1])("a radio wears out when a distant guard, listed at %i, hears it too", (far) => {
  const squad = createSquad(hall(), { guards: [at(4, 2)].toSpliced(far, 0, at(3, 8)) });
  const radio = (time) => (Math.round(time / TICK) % 30 === 0 ? noise(20, 2) : {});
  run(squad, 90, radio);
  const states = new Set();
  run(squad, 20, radio, { each: () => squad.guards.forEach(({ state }) => states.add(state)) });
  expect([...states]).toEqual(["patrol"]);
});
