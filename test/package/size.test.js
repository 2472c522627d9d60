import { runInThisContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { createGrid } from "earshot";
import { expect, test } from "vitest";
import { bundle } from "./bundle.js";

/** Bundles these exports with all that they import, as a game would ship them, and runs the result. */
async function ship(names) {
  const { script } = await bundle(`export { ${names.join(", ")} } from "earshot";`, { minify: true });
  return {
    script,
    kilobytes: gzipSync(script).length / 1000,
    ...runInThisContext(`(() => { ${script}; return user; })()`),
  };
}

// The target is 46 kB, and is missed: docs/performance.md says why. This stops the bundle growing unnoticed.
test("a bundle with only the guard squad is at most 97 kB gzipped, holds no other kind, and its guards hunt", async ({
  annotate,
}) => {
  const { kilobytes, script, createSquad, stepSquad } = await ship(["createSquad", "stepSquad"]);
  await annotate(`${kilobytes} kB`);
  expect(kilobytes).toBeLessThanOrEqual(97);
  // An option of the bystander, the camera, the companion, the stalker and the horde.
  for (const word of ["sociability", "sweepSeconds", "longestWalk", "hearingError", "mostFear"])
    expect(script).not.toContain(word);

  const grid = createGrid({ width: 20, height: 9, blocked: () => false });
  const squad = createSquad(grid, { guards: [{ position: { x: 1.5, y: 4.5 }, facing: 0 }] });
  const stateAfter = (input) => {
    for (let frame = 0; frame < 20; frame++) stepSquad(squad, 0.1, input);
    return squad.guards[0].state;
  };
  expect(stateAfter({})).toBe("patrol");
  expect(stateAfter({ targets: [{ id: "player", position: { x: 7.5, y: 4.5 } }] })).toBe("chase");
  expect(stateAfter({})).toBe("search");
});

const TREE = `action condition selector resumingSelector sequence resumingSequence checklist parallel race
  weightedRandom guard invert repeat retry subtree cooldown timeout wait waitForEvent sendEvent
  createBehaviorState tickBehavior abortBehavior`.split(/\s+/);

test("a bundle with every node of the behaviour tree is at most 6 kB gzipped, and its trees run", async ({
  annotate,
}) => {
  const { kilobytes, action, condition, selector, sequence, wait, createBehaviorState, tickBehavior } =
    await ship(TREE);
  await annotate(`${kilobytes} kB`);
  expect(kilobytes).toBeLessThanOrEqual(6);

  const tree = selector(
    sequence(
      condition("it is hungry", (cat) => cat.isHungry),
      action("eat", (cat) => ((cat.isHungry = false), "success")),
    ),
    wait(1),
  );
  const [cat, state] = [{ isHungry: true }, createBehaviorState(tree)];
  expect(tickBehavior(tree, state, cat, 0.1)).toBe("success");
  expect(tickBehavior(tree, state, cat, 0.1)).toBe("running");
});
