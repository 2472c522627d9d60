import type { Game, Rules, Setup } from "earshot/playtest";

export interface Sitting {
  setup: Setup;
  world: unknown;
}

/** No game lasts half an hour, so this one starts on the next seed whenever it ends, within one recording. */
export function endless(game: Game): Rules<Sitting> {
  return {
    name: game.name,
    options: game.options,
    create: (setup) => ({ setup, world: game.create(setup) }),
    step(sitting, input) {
      game.step(sitting.world, input);
      if (game.outcome(sitting.world) === null) return;
      sitting.setup = { ...sitting.setup, seed: sitting.setup.seed + 1 };
      sitting.world = game.create(sitting.setup);
    },
    view: ({ world }) => game.view(world),
    outcome: () => null,
    metrics: ({ world }) => game.metrics(world),
    save: ({ world }) => game.save!(world),
    ...(game.keyframeSeconds && { keyframeSeconds: ({ world }) => game.keyframeSeconds!(world) }),
  };
}
