// Takes up saved games in a process of its own, and prints where each ends.
import { readFileSync } from "node:fs";
import { hashData, restoreWorld, saveWorld } from "earshot";
import { mixedGrid, mixedKinds, playMixed } from "../support/mixed-world.js";

const ends = JSON.parse(readFileSync(0, "utf8")).map(({ text, rate, seconds, ...game }) => {
  game.world = restoreWorld(mixedGrid(), text, { kinds: mixedKinds() });
  const events = playMixed(game, seconds, { rate });
  return { restarted: game.world.restarted, events: hashData(events), save: hashData(saveWorld(game.world)) };
});
console.log(JSON.stringify(ends));
