import type { Spot } from "earshot";
import { timeOf } from "../../clock.js";
import type { HauntState, Player, Spell } from "../state.js";

const SECONDS: Readonly<Record<Spell["kind"], number>> = {
  leaving: 0.25,
  entering: 0.25,
  zapped: 0.9,
  dying: 1.6,
  waking: 1.2,
  turning: 2.5,
  feeding: 1.6,
  staring: 1.4,
};

export function cast(state: HauntState, kind: Spell["kind"], to?: Spot): void {
  const since = timeOf(state);
  const spell = { kind, since, until: since + SECONDS[kind], ...(to && { to }) };
  state.player = { ...state.player, gait: "stand", spell };
}

/** A body stays in sight, or the monster would think that it had slipped through a door. */
export function isInSight({ spell }: Player): boolean {
  return spell?.kind !== "leaving";
}

/** Nobody is struck in a doorway, but a zap leaves one standing in the open. */
export function isExposed({ spell }: Player): boolean {
  return spell === null || spell.kind === "zapped";
}
