import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";

/**
 * A need, such as thirst, which makes a `repertoire` favour the activities that satisfy it. It grows in game time, even
 * while another branch runs. Give each need to only one repertoire, or it grows twice as fast.
 */
export interface Need {
  /** How long it takes to grow from 0 to 1. Without this, it grows only as the game raises it. */
  readonly seconds?: number;
  /** The weight that it adds, when full, to an activity that would satisfy it wholly. By default, 10. */
  readonly pull?: number;
}

/** The needs of a `repertoire`, by name. */
export type Needs = Readonly<Record<string, Need>>;

export const USUAL_PULL = 10;

export function checkNeeds(needs: Needs): void {
  checkObject("needs", needs);
  for (const [name, need] of Object.entries(needs)) {
    checkObject(`Need ${quote(name)}`, need);
    checkFields(`field of need ${quote(name)}`, need, ["seconds", "pull"]);
    if (need.seconds !== undefined) checkNumber(`The seconds of need ${quote(name)}`, need.seconds, 0.001);
    if (need.pull !== undefined) checkNumber(`The pull of need ${quote(name)}`, need.pull, 0);
  }
}
