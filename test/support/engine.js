/** The state behind the handle of a world, a squad, a crowd or a companion, which users cannot reach. */
export const stateOf = (world) => world[Object.getOwnPropertySymbols(world)[0]].state;
