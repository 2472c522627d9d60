// Takes up a saved story in a process of its own, and prints where it ends.
import { readFileSync } from "node:fs";
import { restoreGrid, restoreSquad, saveSquad } from "earshot";
import { storyFrame, storyFunctions, storyGrid } from "../support/stories.js";

const ends = JSON.parse(readFileSync(0, "utf8")).map(({ seed, from, to, dt, gridSave, squadSave }) => {
  const grid = storyGrid();
  restoreGrid(grid, gridSave);
  const squad = restoreSquad(grid, squadSave, storyFunctions(grid, seed));
  const events = [];
  for (let frame = from; frame < to; frame++) events.push(...storyFrame(squad, seed, frame, undefined, dt));
  return { events, save: saveSquad(squad) };
});
console.log(JSON.stringify(ends));
