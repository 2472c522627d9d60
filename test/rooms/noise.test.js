import {
  createHouseNoises,
  createRoomGraph,
  hearInHouse,
  houseNoisesUntil,
  resolveOptions,
  ROOM_ACOUSTICS_OPTIONS,
} from "earshot";
import { expect, test } from "vitest";
import { corridor, sum } from "./houses.js";

const USUAL = resolveOptions(ROOM_ACOUSTICS_OPTIONS);
const EXACT = { ...USUAL, hearingError: 0 };
const graph = createRoomGraph(corridor(8), { doorSeconds: 1, speed: 1 });
const listener = { room: "r1", x: 7 };
const hear = (room, x, more, settings = EXACT) =>
  hearInHouse(graph, listener, { spot: { room, x }, ...more }, settings);

test("a listener gets only the door, and a volume that falls with the square of the way", () => {
  expect(hear("r2", 3, { kind: "run" })).toEqual({ door: "d1", volume: expect.closeTo((30 / 5) ** 2, 9) });
  expect(hear("r0", 6, { kind: "run" })).toEqual({ door: "d0", volume: expect.closeTo((30 / 10) ** 2, 9) });
  expect(hear("r1", 4, { kind: "walk" })).toEqual({ door: null, volume: expect.closeTo((7.5 / 3) ** 2, 9) });
  expect(hear("r1", 7, { kind: "zap", range: 1e308 }).volume).toBeLessThan(Infinity);
});

test.each([
  [{ kind: "walk" }, "r2", 5.5],
  [{ kind: "door" }, "r3", 0.5],
  [{ kind: "item" }, "r3", 0.5],
  [{ kind: "run" }, "r5", 1],
  [{ kind: "zap" }, "r5", 1],
  [{ kind: "house", range: 4 }, "r2", 2],
])("%o is heard up to its range and no further", (noise, room, x) => {
  expect(hear(room, x - 0.01, noise).volume).toBeCloseTo(1, 1);
  expect(hear(room, x + 0.01, noise)).toBeNull();
});

test("errors of hearing are normal in the logarithm, and depend on nothing that was heard before", () => {
  const errorAt = (time) =>
    Math.log(hear("r2", 3, { kind: "run", time }, USUAL).volume / 36) / USUAL.hearingError;
  const errors = Array.from({ length: 4000 }, (_, tick) => errorAt(tick / 30));
  expect(Math.abs(sum(errors) / 4000)).toBeLessThan(0.05);
  expect(errors.filter((error) => Math.abs(error) < 1).length / 4000).toBeCloseTo(0.683, 1.3);
  expect(errorAt(1)).toBe(errors[30]);
});

test("the house's noises are the same however often they are asked for", () => {
  const often = createHouseNoises(4);
  const byFrame = Array.from({ length: 6001 }, (_, frame) =>
    houseNoisesUntil(often, graph, frame / 60, USUAL),
  ).flat();
  expect(byFrame.length).toBeGreaterThan(20);
  expect(houseNoisesUntil(createHouseNoises(4), graph, 100, USUAL)).toEqual(byFrame);
  expect(houseNoisesUntil(createHouseNoises(5), graph, 100, USUAL)).not.toEqual(byFrame);
});

test("the house's noises spread evenly over their times, ranges and places", () => {
  const noises = houseNoisesUntil(createHouseNoises(1), graph, 3600, USUAL);
  const expectEven = (values, min, max) => {
    const shares = values.map((value) => (value - min) / (max - min)).sort((a, b) => a - b);
    const kolmogorov = Math.max(...shares.map((share, i) => Math.abs(share - (i + 0.5) / shares.length)));
    expect(kolmogorov * Math.sqrt(shares.length)).toBeLessThan(1.63);
  };
  expectEven(
    noises.slice(1).map(({ time }, i) => time - noises[i].time),
    0.5,
    5,
  );
  expectEven(
    noises.map(({ range }) => range),
    7.5,
    30,
  );
  expectEven(
    noises.map(({ spot }) => 8 * Number(spot.room.slice(1)) + spot.x),
    0,
    64,
  );
});

test("what cannot be a noise, a time or a set of options is refused", () => {
  const noise = { spot: listener, kind: "run" };
  expect(() => hear("r2", 1, { kind: "shout" })).toThrow(/"walk" or "run".*"shout"/);
  expect(() => hear("attic", 1, { kind: "run" })).toThrow(/"attic"/);
  expect(() => hear("r2", NaN, { kind: "run" })).toThrow(/NaN/);
  expect(() => hearInHouse(graph, listener, noise, { hearingError: 0 })).toThrow(/resolveOptions/);
  expect(() => hearInHouse(createRoomGraph(corridor(3), { avoid: ["r0"] }), listener, noise, USUAL)).toThrow(
    /sound avoids no room/,
  );
  expect(() => houseNoisesUntil(createHouseNoises(1), graph, 1.7e12, USUAL)).toThrow(/seconds from 0/);
  expect(() => houseNoisesUntil(createHouseNoises(1), graph, 1, {})).toThrow(/resolveOptions/);
  expect(() =>
    houseNoisesUntil(createHouseNoises(1), graph, 1, { ...USUAL, houseGapMin: 0, houseGapMax: 0 }),
  ).toThrow(/houseGapMin/);
});
