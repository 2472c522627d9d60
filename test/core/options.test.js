import { describeOption, InputError, parseOption, resolveOptions } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";

const DECLARED = {
  speed: { default: 3, min: 0, max: 20, unit: "cells/s", about: "The pace." },
  guards: { default: 2, min: 1, max: 9, unit: "", whole: true, about: "How many." },
  opensDoors: { default: true, about: "Whether doors stop it." },
};

test("what is given wins over the base, and the base over the default, zero and false included", () => {
  expect(resolveOptions(DECLARED)).toEqual({ speed: 3, guards: 2, opensDoors: true });
  const given = { speed: 0, guards: undefined };
  const base = { speed: 9, guards: 5, opensDoors: false };
  expect(resolveOptions(DECLARED, given, base)).toEqual({ speed: 0, guards: 5, opensDoors: false });
});

test.each([
  [{ speed: 21 }, "speed must be a number from 0 to 20 cells/s, but is 21."],
  [{ speed: -1 }, "but is -1."],
  [{ speed: NaN }, "but is NaN."],
  [{ speed: Infinity }, "but is Infinity."],
  [{ speed: "3" }, 'but is "3".'],
  [{ speed: null }, "but is null."],
  [{ guards: 1.5 }, "guards must be a whole number from 1 to 9, but is 1.5."],
  [{ opensDoors: 1 }, "opensDoors must be true or false, but is 1."],
  [{ sped: 1 }, 'Unknown option "sped". Did you mean "speed"?'],
  [{ opensdoors: true }, 'Did you mean "opensDoors"?'],
  [{ constructor: 1 }, "Choose from: speed, guards, opensDoors."],
  [[], "The options must be an object, but is a list."],
])("%o is refused with its cause", (given, message) => {
  expect(() => resolveOptions(DECLARED, given)).toThrow(InputError);
  expect(() => resolveOptions(DECLARED, given)).toThrow(message);
});

test("text is read as people type it", () => {
  for (const text of ["2.5", " 2.50 ", "+2.5", "25e-1"])
    expect(parseOption(DECLARED, "speed", text)).toBe(2.5);
  expect(["TRUE", "False\n"].map((text) => parseOption(DECLARED, "opensDoors", text))).toEqual([true, false]);
});

test("text that is no such value is refused as it was typed", () => {
  for (const text of ["", " ", "2,5", "3 cells", "true", "99"]) {
    expect(() => parseOption(DECLARED, "speed", text)).toThrow(`but is "${text}"`);
  }
  expect(() => parseOption(DECLARED, "toString", "1")).toThrow(/Unknown option "toString"/);
});

test("the bounds that a description quotes are accepted, and are within 0.0001 of the real ones", () => {
  const bound = fc.oneof(fc.constantFrom(Math.PI, 0.29, 1e-6), fc.double({ min: 0, max: 9, noNaN: true }));
  fc.assert(
    fc.property(bound, bound, (low, high) => {
      const angle = { default: 10, min: low, max: 10 + high, unit: "", about: "" };
      const [, min, max] = /from (\S+) to (\S+)/.exec(describeOption(angle));
      expect(parseOption({ angle }, "angle", min) - angle.min).toBeLessThan(1.001e-4);
      expect(angle.max - parseOption({ angle }, "angle", max)).toBeLessThan(1.001e-4);
    }),
  );
});
