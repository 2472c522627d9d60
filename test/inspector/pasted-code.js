// What the library makes of the text from "Copy as code", through its public functions alone.
import { runInThisContext } from "node:vm";
import * as earshot from "earshot";

const KINDS = {
  camera: earshot.cameraKind,
  guest: earshot.bystanderKind,
  staff: earshot.bystanderKind,
  creature: earshot.companionKind,
  monster: earshot.monsterKind,
  follower: earshot.followerKind,
};
const grid = earshot.createGrid({ width: 120, height: 9, blocked: () => false });

export const evaluate = (code) => runInThisContext(`(${code})`);

const optionsInWorld = (world) => ({
  agents: Object.fromEntries(world.agents.map(({ id, options }) => [id, options])),
  kinds: Object.fromEntries(world.agents.map(({ kind }) => [kind, earshot.optionsOfKind(world, kind)])),
});

/** For each of a game's worlds, hordes and the like. */
export function optionsInGame(game, world) {
  return game.npcs(world).map((npc) => {
    if (npc.agents) return optionsInWorld(npc);
    return npc.actors ? earshot.tuneHorde(npc) : npc.options;
  });
}

/** The same for new NPCs, which take from the game only who is who. */
export function optionsFromCode({ kinds, agents = {} }, game, world) {
  return game.npcs(world).map((npc) => {
    if (npc.actors) return earshot.tuneHorde(earshot.createHorde(grid, { actors: {}, ...kinds.horde }));
    if (npc.phase) return earshot.createPacingDirector(grid, kinds.pacing).options;
    if (!npc.agents) return earshot.createStalker(world.director.house, kinds.stalker).options;
    const made = npc.agents.map(({ kind }) => [kind, (KINDS[kind] ?? earshot.guardKind)(kinds[kind])]);
    const specs = npc.agents.map(({ id, kind }, i) => ({
      id,
      kind,
      position: { x: 2.5 + 2 * i, y: 4.5 },
      ...agents[id],
    }));
    return optionsInWorld(earshot.createWorld(grid, { kinds: Object.fromEntries(made), agents: specs }));
  });
}
