import {
  ACOUSTICS_OPTIONS,
  createSquad,
  distance,
  hearNoises,
  InputError,
  resolveOptions,
  saveSquad,
  stepSquad,
} from "earshot";
import { describe, expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { has, run, TICK, typesOf } from "../support/squads.js";

const REACHES = { knock: 3, footsteps: 5, radio: 9, clock: 14 };
const kindsThatAre = (routed) =>
  Object.fromEntries(Object.entries(REACHES).map(([kind, range]) => [kind, { range, routed }]));

const TWO_ROOMS = [
  "#################",
  "#.....#.....#####",
  "#.....#.....##.##",
  "#.....#.....#####",
  "#.....#.....#####",
  "#...........#####",
  "#################",
];

const squadAt = (rows, position, routed = false) =>
  createSquad(gridOf(rows), { guards: [{ position }], noiseKinds: kindsThatAre(routed) });
const play = (squad, ...noises) => stepSquad(squad, TICK, { noises });
const leadOf = (squad) => stateOf(squad).agents[0].lead;

/** Runs until the guard has got as near to its lead as it means to, and returns where that is. */
function arrival(squad) {
  run(squad, 20, {}, { until: () => leadOf(squad).reachedAt !== null });
  expect(leadOf(squad).reachedAt).not.toBeNull();
  return squad.guards[0].position;
}

test.each([true, false])("each kind reaches just those within its range, with routed %s", (routed) => {
  const guards = Array.from({ length: 16 }, (_, i) => ({ id: `${i + 1}`, position: centre(i + 1, 0) }));
  for (const [kind, range] of Object.entries(REACHES)) {
    const squad = createSquad(gridOf(openRows(18, 1)), { guards, noiseKinds: kindsThatAre(routed) });
    const heard = play(squad, { kind, position: { x: 0.6, y: 0.5 } });
    const within = guards.slice(0, range).map(({ id }) => id);
    expect(heard).toMatchObject(within.map((guard) => ({ type: "heard", kind, guard })));
    expect(squad.guards.filter(({ state }) => state === "investigate").map(({ id }) => id)).toEqual(within);
  }
});

test("a noise's own range overrides its kind's, even at 0", () => {
  const hears = (noise) => play(squadAt(openRows(12, 1), centre(0, 0)), noise).length > 0;
  expect(hears({ kind: "knock", position: centre(9, 0), range: 10 })).toBe(true);
  expect(hears({ kind: "clock", position: centre(9, 0), range: 5 })).toBe(false);
  expect(hears({ kind: "clock", position: centre(0, 0), range: 0 })).toBe(false);
});

test("a plain radius passes through a wall that stops routed sound, and the guard goes to the very place", () => {
  const noise = { kind: "footsteps", position: centre(8, 1) };
  expect(play(squadAt(TWO_ROOMS, centre(4, 1), true), noise)).toEqual([]);
  const squad = squadAt(TWO_ROOMS, centre(4, 1));
  expect(play(squad, noise)).toMatchObject([{ type: "heard", direction: 0 }]);
  expect(distance(arrival(squad), noise.position)).toBeLessThan(0.85);
});

test("routed sound arrives from the doorway, and draws the guard through it", () => {
  const squad = squadAt(TWO_ROOMS, centre(5, 3), true);
  const [heard] = play(squad, { kind: "clock", position: centre(7, 3) });
  expect(Math.sin(heard.direction)).toBeGreaterThan(0.7);
  let furthest = 0;
  run(squad, 15, {}, { each: () => (furthest = Math.max(furthest, squad.guards[0].position.x)) });
  expect(furthest).toBeGreaterThan(6);
});

describe("of two events", () => {
  const [west, east] = [centre(4, 2), centre(16, 2)];
  const loud = (position) => ({ kind: "clock", position, range: 30 });
  const faint = (position) => ({ kind: "radio", position });
  const listener = () => squadAt(openRows(21, 5), centre(10, 2));

  test.each([
    ["the louder wins in one tick", [loud(west), faint(east)], 0, [], west],
    ["whichever is listed first", [faint(east), loud(west)], 0, [], west],
    ["the nearer of one kind wins", [faint(west), faint(centre(14, 2))], 0, [], centre(14, 2)],
    ["a loud one displaces a faint one", [faint(east)], 0.2, [loud(west)], west],
    ["the newer of equals wins", [faint(east)], 0.3, [faint(west)], west],
    ["a faint one just after a loud one is passed over", [loud(west)], 0.3, [faint(east)], west],
    [
      "a faint one wins once the loud one has faded",
      [loud(centre(0, 2))],
      3,
      [faint(centre(12, 2))],
      centre(12, 2),
    ],
    [
      "a louder one just behind the first is not taken for more of it",
      [faint(east)],
      0.2,
      [{ ...faint(centre(19, 2)), range: 40 }],
      centre(19, 2),
    ],
  ])("%s", (_, first, seconds, second, winner) => {
    const squad = listener();
    play(squad, ...first);
    run(squad, seconds);
    play(squad, ...second);
    expect(distance(arrival(squad), winner)).toBeLessThan(0.85);
  });

  test("the faintest draws a guard who has reached the first", () => {
    const squad = listener();
    play(squad, loud(centre(9, 2)));
    arrival(squad);
    play(squad, faint(centre(17, 2)));
    expect(distance(arrival(squad), centre(17, 2))).toBeLessThan(0.85);
  });
});

test.each([
  ["in a wall, from the west", centre(2, 2), centre(6, 2), centre(5, 2)],
  ["in a wall, from the east", centre(10, 2), centre(6, 2), centre(7, 2)],
  ["off the map", centre(4, 4), centre(-3, 1), centre(1, 1)],
  ["in a sealed room", centre(8, 4), centre(14, 2), centre(11, 2)],
])("an event %s is looked into from the nearest floor, and dismissed", (_, start, position, nearest) => {
  const squad = squadAt(TWO_ROOMS, start);
  play(squad, { kind: "clock", position });
  expect(distance(arrival(squad), nearest)).toBeLessThan(0.85);
  expect(typesOf(run(squad, 10, {}, { until: has("dismissed") }))).toEqual(["dismissed"]);
});

test("an event behind a locked door is looked into from outside it", () => {
  const squad = squadAt(["....L...."], centre(0, 0));
  play(squad, { kind: "clock", position: centre(7, 0) });
  expect(distance(arrival(squad), centre(3, 0))).toBeLessThan(0.5);
});

const position = centre(1, 1);

test.each([
  [{ radio: { range: 9 } }, { kind: "radoi" }, /noises\[1\]\.kind.*"radoi". Did you mean "radio"/],
  [{ radio: { range: 9 } }, { kind: "scream", range: 4 }, /"scream". Choose from: radio, gunshot/],
  [{ radio: { range: 9 } }, { kind: "toString" }, /Unknown kind of noise "toString"/],
  [{ radio: {} }, { kind: "radio" }, /noises\[1\]\.range is missing.*declare one for "radio"/],
  [{}, { kind: "radio" }, /noises\[1\]\.range is missing.*declare one for "radio"/],
  [{}, {}, /noises\[1\]\.range is missing/],
  [{ radio: { range: 9 } }, { kind: "radio", range: null }, /noises\[1\]\.range must be/],
  [{ radio: { range: 9 } }, { kind: "radio", range: -1 }, /noises\[1\]\.range must be/],
])("with kinds %j, the noise %j is refused, and changes nothing", (noiseKinds, noise, message) => {
  const squad = createSquad(gridOf(TWO_ROOMS), { guards: [{ position }], noiseKinds });
  const before = saveSquad(squad);
  const attempt = () => play(squad, { position, kind: "gunshot" }, { position, ...noise });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
  expect(saveSquad(squad)).toBe(before);
});

test.each([
  [{ radio: { rnage: 9 } }, /"radio".*Did you mean "range"/],
  [{ radio: { fright: 2 } }, /"radio".*fright/],
  [{ radio: 9 }, /"radio"/],
  [["radio"], /noiseKinds must be an object/],
])("the kinds %j are refused", (noiseKinds, message) => {
  expect(() => createSquad(gridOf(TWO_ROOMS), { guards: [], noiseKinds })).toThrow(message);
});

test("hearNoises refuses a noise with no range, rather than hear nothing", () => {
  const acoustics = resolveOptions(ACOUSTICS_OPTIONS);
  const listen = () => hearNoises(gridOf(TWO_ROOMS), { position }, [{ position, kind: "radio" }], acoustics);
  expect(listen).toThrow(/noises\[0\]\.range is missing/);
});
