// How a player tends to move. It describes habits, and holds nothing about where the player is.
import { checkNumber, checkObject } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { readSave, type SaveFormat, writeSave } from "../../core/save.js";
import { allOf, passing, type Shape } from "../../core/shape.js";

export const GAITS = ["stand", "walk", "run"] as const;
export type Gait = (typeof GAITS)[number];

const HABITS = ["explore", "tryItem", "goOn"] as const;

/** The independent chances of three things that a player may do on a visit to a room, in this order. */
export interface Habits {
  /** Walking to both of its walls. */
  readonly explore: number;
  /** Walking to the nearest item, if it has one. */
  readonly tryItem: number;
  /** Heading for another door, rather than back to the one that they came in by. */
  readonly goOn: number;
}

export interface PlayerModel extends Habits {
  /** The shares of time in each gait, which add up to 1. */
  readonly shares: Readonly<Record<Gait, number>>;
  /** How much watching the shares rest on. The more, the less a new log moves them. */
  readonly seconds: number;
  /** The same for the habits. */
  readonly visits: number;
}

const FORMAT: SaveFormat = { name: "earshot-player-model", version: 1 };

export function defaultPlayerModel(): PlayerModel {
  return {
    shares: { stand: 0.55, walk: 0.35, run: 0.1 },
    explore: 0.575,
    tryItem: 1,
    goOn: 0.74,
    seconds: 15,
    visits: 3,
  };
}

export function checkPlayerModel(model: PlayerModel): void {
  checkObject("The player model", model);
  checkObject("The player model's shares", model.shares);
  for (const gait of GAITS) checkNumber(`The player model's shares.${gait}`, model.shares[gait], 0, 1);
  const total = GAITS.reduce((sum, gait) => sum + model.shares[gait], 0);
  if (Math.abs(total - 1) > 1e-6) refuse("The sum of the player model's shares", "1", total);
  for (const habit of HABITS) checkNumber(`The player model's ${habit}`, model[habit], 0, 1);
  checkNumber("The player model's seconds", model.seconds, 1);
  checkNumber("The player model's visits", model.visits, 1);
}

export function savePlayerModel(model: PlayerModel): string {
  checkPlayerModel(model);
  return writeSave(FORMAT, model);
}

export function restorePlayerModel(text: string): PlayerModel {
  return readSave<PlayerModel>(FORMAT, text, playerModelShape());
}

/** The weights are bounded, since learning multiplies them. */
export function playerModelShape(): Shape {
  const habits = { explore: "share", tryItem: "share", goOn: "share" };
  const shares = { stand: "share", walk: "share", run: "share" };
  return allOf({ shares, ...habits, seconds: "number", visits: "number" }, passing(checkPlayerModel));
}
