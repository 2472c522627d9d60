// A world restored from a save is played beside the one that was saved, and must stay the same as it.
import { hashData } from "earshot";
import type { Game, Setup } from "earshot/playtest";
import { Fault } from "./fault.js";

export function restoreTwin(game: Game, world: unknown, setup: Setup): unknown {
  const twin = game.restore!(game.save!(world), { ...setup, settings: { ...setup.settings } });
  checkTwin(game, world, twin, "as soon as it is restored");
  return twin;
}

export function checkTwin(game: Game, world: unknown, twin: unknown, when: string): void {
  if (hashData(game.save!(world)) !== hashData(game.save!(twin)))
    throw new Fault("restore", `a restored world differs from the saved one ${when}`);
}
