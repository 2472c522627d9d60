import { markerOf, parseLevel } from "earshot/levels";
import { expect, test } from "vitest";

const level = parseLevel("#P.$$H#", { name: "cellar" });

test("the one marker of a kind is found, however the kind is spelt", () => {
  expect(markerOf(level, "player").position).toEqual({ x: 1.5, y: 0.5 });
  expect(markerOf(level, "HidingPlace").position).toEqual({ x: 5.5, y: 0.5 });
});

test("a missing marker is refused with those that there are, and several with their count", () => {
  expect(() => markerOf(level, "exit")).toThrow(/^cellar: .*no marker of kind "exit".*"player", "loot"/);
  expect(() => markerOf(level, "loot")).toThrow(/^cellar: It has 2 markers of kind "loot"/);
});
