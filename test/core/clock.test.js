import { advanceClock, createClock, frameTime, simulatedTime, takeTick, tickShare } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";

function playFrames(clock, frames, longest = Infinity) {
  let ticks = 0;
  for (const dt of frames) {
    advanceClock(clock, dt, longest);
    while (takeTick(clock)) ticks++;
  }
  return ticks;
}

test.each([10, 24, 30, 60, 90, 120, 144, 240])("at %i Hz every second holds exactly its ticks", (rate) => {
  const clock = createClock(20);
  for (let second = 1; second <= 600; second++) {
    expect(playFrames(clock, Array(rate).fill(1 / rate))).toBe(20);
  }
  expect([simulatedTime(clock), frameTime(clock), tickShare(clock)]).toEqual([600, 600, 0]);
});

test("uneven frames lose no time", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(200)), (milliseconds) => {
      const clock = createClock(20);
      const total = milliseconds.reduce((sum, frame) => sum + frame, 0);
      expect(
        playFrames(
          clock,
          milliseconds.map((frame) => frame / 1000),
        ),
      ).toBe(Math.floor(total / 50));
      expect(tickShare(clock)).toBe((total % 50) / 50);
    }),
  );
});

test("a minute's stall runs only the longest frame, and still counts in the caller's time", () => {
  const clock = createClock(20);
  expect(playFrames(clock, [60], 0.25)).toBe(5);
  expect([simulatedTime(clock), frameTime(clock)]).toEqual([0.25, 60]);
});

test("a bad rate, dt or limit is refused by name and changes nothing", () => {
  const clock = createClock(20);
  for (const dt of [-1, NaN, Infinity, "0.1"]) expect(() => advanceClock(clock, dt, 1)).toThrow(/^dt must/);
  expect(() => advanceClock(clock, 1)).toThrow(/^longest must/);
  expect(clock).toEqual(createClock(20));
  for (const rate of [0, NaN, Infinity]) expect(() => createClock(rate)).toThrow(/^ticksPerSecond must/);
});
