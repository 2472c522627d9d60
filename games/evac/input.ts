import { InputError, type Point } from "earshot";

/** What the player does for one tick. Places are in cells, and any point of a cell stands for it. */
export type EvacInput =
  | { readonly order: "wait" }
  | { readonly order: "lift off" }
  | { readonly order: "land" | "place beacon" | "pick up"; readonly at: Point };

export const NO_INPUT: EvacInput = { order: "wait" };

const ORDERS = ["wait", "lift off", "land", "place beacon", "pick up"];

/** A user's own bot may send anything. */
export function checkInput(input: EvacInput): void {
  if (!ORDERS.includes(input?.order)) {
    const given = JSON.stringify(input?.order);
    throw new InputError(`The input's order must be one of ${ORDERS.join(", ")}, but is ${given}.`);
  }
  if (input.order === "wait" || input.order === "lift off") return;
  const { x, y } = input.at ?? {};
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new InputError(
      `To ${input.order}, the input's at must be a point of finite numbers, but has x ${String(x)} and y ${String(y)}.`,
    );
  }
}
