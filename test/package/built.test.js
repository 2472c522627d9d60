import { createGrid } from "earshot";
import { expect, inject, test } from "vitest";

test("the tests run the built package when they are told to, and otherwise the source", () => {
  const path = inject("mode") === "built" ? /dist.src.space.grid.grid\.js/ : /src.space.grid.grid\.ts/;
  expect(() => createGrid({})).toThrow(expect.objectContaining({ stack: expect.stringMatching(path) }));
});
