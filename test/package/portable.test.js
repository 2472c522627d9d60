import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { bundle, projectWith } from "./bundle.js";
import { typeCheck } from "./type-check.js";

test("the earshot entry imports no other package, and guards work with neither Node nor a DOM", async () => {
  const { script, packages } = await bundle('export * from "earshot";');
  expect(packages).toEqual(["earshot"]);

  const { createGrid, createSquad, stepSquad } = runInNewContext(`${script}; user`);
  const grid = createGrid({ width: 9, height: 3, blocked: () => false });
  const squad = createSquad(grid, { seed: 1, guards: [{ position: { x: 1.5, y: 1.5 }, facing: 0 }] });
  const targets = [{ id: "player", position: { x: 4.5, y: 1.5 } }];
  for (let frame = 0; frame < 30; frame++) stepSquad(squad, 0.1, { targets });
  expect(squad.guards[0].state).toBe("chase");
});

test("the earshot entry's types need neither Node's nor the DOM's", () => {
  expect(typeCheck(projectWith('export * from "earshot";'), { lib: ["es2023"], types: [] })).toEqual([]);
});

test("a bundle that only finds paths leaves the rest out", async () => {
  const { script } = await bundle('export { findPath } from "earshot";');
  expect(script).toContain("function findPath");
  expect(script).not.toMatch(/function (createSquad|tickBehavior|predict)\b/);
});
