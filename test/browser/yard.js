// A user's game, as one module that imports only Earshot. The player crosses a yard, past a guard.
import { createSquad, restoreSquad, saveSquad, stepSquad } from "earshot";
import { guardsOf, parseLevel } from "earshot/levels";
import { GAME_TICKS_PER_SECOND } from "earshot/playtest";

const YARD = `
  ####################
  #........G.........#
  #...##........##...#
  #...##...==...##...#
  #..................#
  #..................#
  ####################

  G: guard id=sentry facing=down
`;

export const yard = {
  name: "yard",
  options: {},
  levels: { yard: () => parseLevel(YARD, { name: "yard" }) },
  create: ({ seed, level }) => ({
    squad: createSquad(level.grid, { seed, guards: guardsOf(level) }),
    x: 1.5,
  }),
  step(world, { pace }) {
    world.x += pace / GAME_TICKS_PER_SECOND;
    const targets = [{ id: "player", position: { x: world.x, y: 5.5 } }];
    stepSquad(world.squad, 1 / GAME_TICKS_PER_SECOND, { targets });
  },
  view: ({ x }) => ({ x }),
  outcome: ({ x }) => (x > 18 ? "won" : null),
  metrics: ({ x }) => ({ distance: x }),
  save: ({ squad, x }) => ({ squad: saveSquad(squad), x }),
  restore: ({ squad, x }, { level }) => ({ squad: restoreSquad(level.grid, squad), x }),
  npcs: ({ squad }) => [squad],
  lookout: ({ squad, x }) => ({
    grid: squad.grid,
    player: { x, y: 5.5 },
    isSpotted: false,
    watchers: squad.guards,
  }),
  bots: { skilled: () => () => ({ pace: 2 }) },
};
