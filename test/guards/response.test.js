// How many guards a sign draws, which sign wins, and how a search ends.
import { createSquad, distance, setDoor, stepSquad } from "earshot";
import { describe, expect, test } from "vitest";
import { centre, gridOf, openRows } from "../support/maps.js";
import { block, rolesOf, room } from "../support/rooms.js";
import { has, player, run, startSearch } from "../support/squads.js";

const POSTS = [centre(2, 2), centre(2, 8), centre(8, 2), centre(12, 2), centre(18, 2), centre(18, 8)];
const sentries = (options) =>
  createSquad(block(2, 1), { guards: POSTS.map((position) => ({ position, facing: -1.57 })), ...options });
const bottle = (position = centre(7, 7), more) => ({ noises: [{ position, range: 25, ...more }] });

/** The indices of the guards who leave their posts in the next seconds. */
function whoLeaves(squad, seconds, input) {
  const posts = squad.guards.map(({ position }) => position);
  const left = new Set();
  const each = () =>
    squad.guards.forEach(({ position }, i) => distance(position, posts[i]) > 1.5 && left.add(i));
  run(squad, seconds, input, { each });
  return [...left].sort((a, b) => a - b);
}

describe("a noise that six sentries hear", () => {
  test("draws the nearest by ear, while the rest turn to it and keep their posts", () => {
    const squad = sentries();
    stepSquad(squad, 0.1, bottle());
    run(squad, 1.5);
    expect(rolesOf(squad)).toEqual(["sentry", "searcher", "sentry", "sentry", "sentry", "sentry"]);
    expect(squad.guards[2].facing).toBeGreaterThan(1);
    expect(whoLeaves(squad, 30)).toEqual([1]);
    expect(rolesOf(squad)).toEqual(Array(6).fill(null));
  });

  test.each([
    [{}, { kind: "crash" }, 2],
    [{ responders: 4 }, {}, 4],
    [{}, { kind: "gunshot" }, 6],
  ])("with %o and %o draws %i", (options, noise, count) => {
    const squad = sentries({ noiseKinds: { crash: { alarm: 0.8 } }, ...options });
    stepSquad(squad, 0.1, bottle(undefined, noise));
    run(squad, 2);
    expect(rolesOf(squad).filter((role) => role !== "sentry")).toHaveLength(count);
  });

  test("draws more as others follow it", () => {
    const squad = sentries();
    const counts = [centre(7, 7), centre(13, 8), centre(4, 5), centre(15, 4)].map((place) => {
      stepSquad(squad, 0.1, bottle(place, { kind: `thing at ${place.x}` }));
      run(squad, 1.4);
      return rolesOf(squad).filter((role) => role === "searcher" || role === "partner").length;
    });
    expect(counts).toEqual([1, 2, 2, 3]);
  });

  test("without a radio draws one from each group that is in earshot of each other", () => {
    const [talking, mute] = [true, false].map((barks) => {
      const squad = sentries({ sharedBelief: false, barks });
      stepSquad(squad, 0.1, bottle());
      return whoLeaves(squad, 6).length;
    });
    expect([talking, mute]).toEqual([2, 6]);
  });
});

test("an open door draws the finder and a guard near by, and nobody from far off", () => {
  const grid = block(7, 1, { doors: [{ id: "gate", cells: [centre(10, 5)], shouldBe: "closed" }] });
  const guards = [room(0, 0), centre(2, 8), centre(3, 2), room(6, 0)].map((position, i) => ({
    position,
    facing: i === 0 ? 0 : Math.PI,
  }));
  const [squad, pair] = [guards, [guards[0], guards[3]]].map((some) =>
    createSquad(grid, { guards: some, responders: 2 }),
  );
  setDoor(grid, "gate", { open: true });
  run(squad, 2);
  expect(squad.guards.map(({ isHunting }) => isHunting)).toEqual([true, false, true, false]);
  expect(whoLeaves(pair, 25)).toEqual([0]);
});

test("a weightier noise that is faint from here draws a guard off a loud slight one, and not the other way round", () => {
  const noiseKinds = { scuff: { alarm: 0.2, range: 8 }, crash: { alarm: 0.8, range: 20 } };
  const [scuff, crash] = [
    { kind: "scuff", position: centre(17, 2) },
    { kind: "crash", position: centre(38, 2) },
  ];
  for (const order of [
    [scuff, crash],
    [crash, scuff],
  ]) {
    const squad = createSquad(gridOf(openRows(40, 5)), { noiseKinds, guards: [{ position: centre(20, 2) }] });
    for (const noise of order) stepSquad(squad, 0.6, { noises: [noise] });
    run(squad, 4);
    expect(squad.guards[0].position.x).toBeGreaterThan(26);
  }
});

test.each([true, false])("searchers give up one by one, with sharedBelief %s", (sharedBelief) => {
  const squad = sentries({ sharedBelief });
  stepSquad(squad, 0.1, bottle(undefined, { kind: "gunshot" }));
  const events = run(squad, 62).filter(({ type }) => type === "gave-up");
  expect(new Set(events.map(({ guard }) => guard)).size).toBe(6);
  expect(events).toHaveLength(6);
  events.slice(1).forEach(({ time }, i) => expect(time - events[i].time).toBeGreaterThan(0.8));
  expect(events[0].time).toBeGreaterThan(44);
  expect(squad.guards.map(({ state }) => state)).toEqual(Array(6).fill("patrol"));
});

test("after a search a guard notices sooner, until it is at ease again", () => {
  const squad = createSquad(gridOf(openRows(14, 3)), {
    searchSeconds: 1,
    warySeconds: 30,
    falseAlarmSeconds: 0,
    guards: [{ position: centre(0, 1), speed: 0, sightAngle: 6.28 }],
  });
  const secondsToSpot = () => {
    const start = squad.time;
    run(squad, 10, player(centre(9, 1)), { until: has("spotted") });
    return squad.time - start;
  };
  const first = secondsToSpot();
  run(squad, 15);
  expect(squad.guards[0].isWary).toBe(true);
  expect(secondsToSpot()).toBeLessThan(0.6 * first);
  run(squad, 40);
  expect(squad.guards[0].isWary).toBe(false);
  expect(secondsToSpot()).toBeCloseTo(first, 1);
});

test("a guard who stood down joins again when the target is seen", () => {
  const squad = sentries({ searchSeconds: 20 });
  startSearch(squad, centre(2, 1));
  run(squad, 30, {}, { until: has("gave-up") });
  expect(rolesOf(squad)).toContain("sentry");
  const { position } = squad.guards.find(({ role }) => role === "searcher");
  run(squad, 0.6, player(position));
  expect(squad.guards.map(({ state }) => state)).toEqual(Array(6).fill("chase"));
});
