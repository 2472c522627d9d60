import { companionKind, createWorld, defineCompanion, distance, setDoor, stepWorld } from "earshot";
import { expect, test } from "vitest";
import { centre, gridOf } from "../support/maps.js";

const ROWS = ["......#......", "......#......", "......#......", "......#......", "......+......"];
const VENT = { links: [{ id: "vent", from: centre(5, 4), to: centre(9, 1) }] };
const definition = defineCompanion({
  kinds: {
    player: {
      forgetSeconds: 20,
      actions: { join: { seconds: 0 } },
      goals: { follow: { does: "join", score: 1 } },
    },
  },
});

test.each([
  ["a door that is shut behind them", () => gridOf(ROWS), centre(6, 4)],
  ["a door that it never saw open", () => gridOf(ROWS), centre(5, 4)],
  [
    "a vent",
    () =>
      gridOf(
        ROWS.map((row) => row.replace("+", "#")),
        VENT,
      ),
    centre(5, 4),
  ],
])("a companion follows a player through %s", (_, gridFor, lastSeen) => {
  const grid = gridFor();
  const world = createWorld(grid, {
    kinds: { pet: companionKind({ definition }) },
    agents: [{ position: centre(0, 4) }],
  });
  const play = (position, ticks) => {
    for (let i = 0; i < ticks; i++)
      for (const { type, door } of stepWorld(world, 1 / 30, { targets: [{ id: "p1", position }] }))
        if (type === "open-door") setDoor(grid, door, { open: true });
  };
  for (const { id } of grid.doors) setDoor(grid, id, { open: lastSeen.x > 6 });
  play(lastSeen, 9);
  for (const { id } of grid.doors) setDoor(grid, id, { open: false });
  play(centre(7, 0), 210);
  expect(distance(world.agents[0].position, centre(7, 0))).toBeLessThan(1.3);
});
