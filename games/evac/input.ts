import { checkChoice, checkPoint, type Point } from "earshot";

/** What the player does for one tick. Places are in cells, and any point of a cell stands for it. */
export type EvacInput =
  | { readonly order: "wait" }
  | { readonly order: "lift off" }
  | { readonly order: "land" | "place beacon" | "pick up"; readonly at: Point };

export const NO_INPUT: EvacInput = { order: "wait" };

const ORDERS = ["wait", "lift off", "land", "place beacon", "pick up"];

/** A user's own bot may send anything. */
export function checkInput(input: EvacInput): void {
  checkChoice("The input's order", input?.order, ORDERS);
  if (input.order !== "wait" && input.order !== "lift off") checkPoint("The input's at", input.at);
}
