import {
  canSee,
  canWalkStraight,
  centreOf,
  createGrid,
  createPacingDirector,
  distance,
  findPath,
  findSpawnPoint,
  InputError,
  largestArea,
  savePacingDirector,
  stepPacingDirector,
  tunePacingDirector,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generateHouse } from "../../bench/search/house.ts";
import { lair } from "../monster/lair.js";
import { centre } from "../support/maps.js";

const HERE = centre(5, 5);
const players = [{ id: "ann", position: HERE }];
const far = { id: "beast", position: centre(20, 20), state: "searching", sees: [] };
const chasing = { ...far, position: centre(8, 5), state: "pursuing", sees: ["ann"] };

function run(director, seconds, input, rate = 30) {
  const outputs = Array.from({ length: seconds * rate }, () =>
    stepPacingDirector(director, 1 / rate, { players, ...input }),
  );
  return { hints: outputs.flatMap(({ hints }) => hints), events: outputs.flatMap(({ events }) => events) };
}
const tensionAfter = (input) => {
  const director = createPacingDirector(lair());
  run(director, 0.5, input);
  return director.players[0].tension;
};

test("tension rises most in a chase, then with a threat in sight, then with one behind a wall", () => {
  const threatAt = (position, more) => tensionAfter({ threats: [{ id: "it", position, ...more }] });
  const tensions = [tensionAfter({ monsters: [chasing] }), threatAt(centre(5, 1))];
  const walled = createPacingDirector(lair());
  run(walled, 0.5, {
    players: [{ id: "ann", position: centre(9, 2) }],
    threats: [{ id: "it", position: centre(13, 2) }],
  });
  expect(tensions[0]).toBeGreaterThan(tensions[1]);
  expect(walled.players[0].tension).toBeLessThan(tensions[1]);
  expect(walled.players[0].tension).toBeGreaterThan(0);
  expect([threatAt(far.position), threatAt(centre(5, 1), { suspended: true })]).toEqual([0, 0]);
});

test("a shock counts even in a frame with no tick, and only for its player", () => {
  const director = createPacingDirector(lair());
  const both = [...players, { id: "bob", position: centre(17, 5) }];
  stepPacingDirector(director, 0, { players: both, shocks: [{ player: "bob", tension: 0.5 }] });
  expect(director.players.map(({ tension }) => tension)).toEqual([0, 0.5]);
});

test("a peak lasts until the chase ends, the relief sends the monster off, and the build-up brings it back", () => {
  const director = createPacingDirector(lair(), { seed: 1, scareSeconds: 0 });
  const chase = run(director, 20, { monsters: [chasing] });
  expect([director.phase, chase.hints]).toEqual(["peak", []]);
  const relief = run(director, 20, { monsters: [far] });
  expect([director.phase, ...new Set(relief.hints.map(({ type }) => type))]).toEqual(["relief", "withdraw"]);
  const buildUp = run(director, 17, { monsters: [far] });
  expect([director.phase, buildUp.hints.at(-1).type]).toEqual(["build-up", "visit"]);
});

test("with hints off it gives none, and still keeps the phase", () => {
  const director = createPacingDirector(lair(), { hints: false });
  const hints = [run(director, 3, { monsters: [chasing] }), run(director, 90, { monsters: [far] })];
  expect(hints.flatMap((each) => each.hints)).toEqual([]);
  expect(hints[1].events.filter(({ type }) => type === "phase").map(({ phase }) => phase)).toEqual([
    "relief",
    "build-up",
  ]);
});

test("an area to visit holds the player, and its middle is seldom near them", () => {
  const field = createGrid({ width: 60, height: 60, blocked: () => false });
  const position = centre(30, 30);
  const director = createPacingDirector(field, { quietSeconds: 0, hintSeconds: 1, scareSeconds: 0 });
  const { hints } = run(director, 100, {
    players: [{ id: "ann", position }],
    monsters: [{ ...far, position: centre(1, 1) }],
  });
  const gaps = hints.map((hint) => distance(hint.position, position));
  expect([hints.length > 90, Math.max(...gaps) <= hints[0].radius]).toEqual([true, true]);
  expect(gaps.filter((gap) => gap < 2).length / gaps.length).toBeLessThan(0.15);
});

test("the nearest monster is sent to the player who has had the longest quiet", () => {
  const director = createPacingDirector(lair(), {
    quietSeconds: 1,
    vagueness: 2,
    dreadSeconds: 1000,
    encounterRange: 4,
  });
  const both = [...players, { id: "bob", position: centre(17, 5) }];
  const monsters = [
    { id: "near ann", position: centre(5, 7) },
    { id: "nearer bob", position: centre(20, 12) },
  ];
  const [hint] = run(director, 2, { players: both, monsters }).hints;
  expect([hint.agent, distance(hint.position, both[1].position) <= 2]).toEqual(["nearer bob", true]);
});

test("no player can see a scare or a spawn point, and a body of that size can walk from there", () => {
  const check = (seed, radius) => {
    const grid = generateHouse(seed);
    const floor = largestArea(grid);
    const viewers = [7, 331].map((step, i) => ({
      id: `p${i}`,
      position: centreOf(grid, floor[(seed * step) % floor.length]),
    }));
    const director = createPacingDirector(grid, { seed, scareSeconds: 1 });
    const scares = run(director, 3, { players: viewers }).events.map(({ position }) => position);
    const spawn = findSpawnPoint(director, { radius, nearest: 5, furthest: 40 });
    expect(scares.length).toBeGreaterThan(0);
    for (const place of [...scares, ...(spawn ? [spawn] : [])])
      for (const { position } of viewers) expect(canSee(grid, position, place)).toBe(false);
    if (radius < 0.5) expect(findPath(grid, spawn, viewers[0].position).status).toBe("found");
    if (spawn) expect(canWalkStraight(grid, spawn, spawn, radius)).toBe(true);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 1e5 }), fc.constantFrom(0.3, 0.9), check), { numRuns: 20 });
});

test("on open ground there is no spawn point, unless sight has a limit", () => {
  const director = createPacingDirector(createGrid({ width: 40, height: 40, blocked: () => false }));
  run(director, 1, {});
  expect(findSpawnPoint(director)).toBeNull();
  expect(distance(findSpawnPoint(director, { sightRange: 12 }), HERE)).toBeGreaterThan(12);
});

test("it does the same at any frame rate, traced or not", () => {
  const [slow, fast] = [10, 120].map((rate) => {
    const director = createPacingDirector(lair(), { seed: 3 });
    if (rate === 10) director.onTrace = () => {};
    return [
      run(director, 2, { monsters: [chasing] }, rate),
      run(director, 70, { monsters: [far] }, rate),
      savePacingDirector(director),
    ];
  });
  expect(fast).toEqual(slow);
});

test("the trace gives the reason for each phase and hint", () => {
  const director = createPacingDirector(lair(), { quietSeconds: 2 });
  const said = [];
  director.onTrace = ({ says }) => says && said.push(says);
  run(director, 3, { monsters: [far] });
  run(director, 1, { monsters: [chasing] });
  expect(said).toEqual([
    expect.stringMatching(/^sent beast towards the \w+, because ann has met nothing for 2 s$/),
    expect.stringMatching(/^began the peak, because ann's tension reached 8\d%$/),
  ]);
});

test.each([
  [(director) => stepPacingDirector(director, 0.1, {}), /players must be a list/],
  [(director) => stepPacingDirector(director, 0.1, { players: [...players, ...players] }), /used twice/],
  [
    (director) => stepPacingDirector(director, 0.1, { players, shocks: [{ player: "bob", tension: 1 }] }),
    /bob/,
  ],
  [
    (director) => stepPacingDirector(director, 0.1, { players, monsters: [{ id: "it" }] }),
    /monsters\[0\].position/,
  ],
  [(director) => findSpawnPoint(director), /knows of no player yet/],
  [(director) => tunePacingDirector(director, { peakAt: 2 }), /peakAt/],
])("bad input %# is refused, and changes nothing", (act, message) => {
  const director = createPacingDirector(lair());
  const before = savePacingDirector(director);
  expect(() => act(director)).toThrow(InputError);
  expect(() => act(director)).toThrow(message);
  expect(savePacingDirector(director)).toBe(before);
});
