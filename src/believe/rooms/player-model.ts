// How a player tends to move. It describes habits, and holds nothing about where the player is.
import { checkNumber, checkObject } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { readSave, type SaveFormat, writeSave } from "../../core/save.js";
import { allOf, passing, type Shape } from "../../core/shape.js";

export const GAITS = ["stand", "walk", "run"] as const;
/** How the player is moving in a house: `"stand"`, `"walk"` or `"run"`. */
export type Gait = (typeof GAITS)[number];

const HABITS = ["explore", "tryItem", "goOn"] as const;

/** The independent chances of three things that a player may do on a visit to a room, in this order. */
export interface Habits {
  /** The chance that the player walks to both walls on a visit to a room. The default is 0.575. */
  readonly explore: number;
  /** The chance that the player then walks to the room's nearest item, if there is one. The default is 1. */
  readonly tryItem: number;
  /** The chance that the player leaves by another door than the one they came in by. The default is 0.74. */
  readonly goOn: number;
}

/**
 * The player's habits of movement in a house, which the room tracker uses to predict the player. A model holds nothing
 * about where the player is.
 *
 * The chances `explore`, `tryItem` and `goOn` are independent. Together with a room's width, doors and items, they give
 * the mean distance that the player walks on a visit.
 */
export interface PlayerModel extends Habits {
  /** The share of time in each gait. They add up to 1. The defaults are 0.55 standing, 0.35 walking and 0.1 running. */
  readonly shares: Readonly<Record<Gait, number>>;
  /**
   * How many seconds of observation `shares` is based on. The higher this is, the less a new log changes the shares. It
   * starts at 15, and stops at 1,800 so that old habits fade.
   */
  readonly seconds: number;
  /** How many visits to rooms the three chances are based on. It starts at 3, and stops at 300. */
  readonly visits: number;
}

const FORMAT: SaveFormat = { name: "earshot-player-model", version: 1 };

/** Returns a new model of a typical player, for use until `learnPlayerModel` has a log to learn from. */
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

/** Returns a player model as versioned JSON text. The text holds the model's eight numbers and no places. */
export function savePlayerModel(model: PlayerModel): string {
  checkPlayerModel(model);
  return writeSave(FORMAT, model);
}

/** Reads a player model from the text of `savePlayerModel`. */
export function restorePlayerModel(text: string): PlayerModel {
  return readSave<PlayerModel>(FORMAT, text, playerModelShape());
}

/** The weights are bounded, since learning multiplies them. */
export function playerModelShape(): Shape {
  const habits = { explore: "share", tryItem: "share", goOn: "share" };
  const shares = { stand: "share", walk: "share", run: "share" };
  return allOf({ shares, ...habits, seconds: "number", visits: "number" }, passing(checkPlayerModel));
}
