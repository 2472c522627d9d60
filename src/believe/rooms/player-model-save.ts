import { checkSaved } from "../../core/save.js";
import { allOf, passing, type Shape } from "../../core/shape.js";
import { checkPlayerModel, type PlayerModel, restorePlayerModel as readPlayerModel } from "./player-model.js";

export function restorePlayerModel(text: string): PlayerModel {
  const model = readPlayerModel(text);
  checkSaved({ name: "earshot-player-model" }, model, playerModelShape());
  return model;
}

/** The weights are bounded, since learning multiplies them. */
export function playerModelShape(): Shape {
  const habits = { explore: "share", tryItem: "share", goOn: "share" };
  const shares = { stand: "share", walk: "share", run: "share" };
  return allOf({ shares, ...habits, seconds: "number", visits: "number" }, passing(checkPlayerModel));
}
