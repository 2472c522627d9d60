import { createStalker, type StalkerSpec, stepStalker } from "earshot";
import { type Contender, TICK } from "./episode.js";

export function stalker(spec: StalkerSpec = {}): Contender {
  return ({ graph, seed, monsterStart, items }) => {
    const npc = createStalker(graph.house, { seed, spot: monsterStart, items, ...spec });
    let spot = monsterStart;
    return {
      spot: () => spot,
      isInDoorway: () => npc.passing !== null,
      chances: () => npc.chances,
      step(player, noises) {
        const before = npc.spot;
        stepStalker(npc, TICK, { player, noises });
        // Like everyone else, it has not arrived until it is through the door. It may turn back in that same tick.
        if (npc.passing === null) spot = npc.spot;
        else if (npc.spot.room !== before.room) spot = before;
      },
    };
  };
}
