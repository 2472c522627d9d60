import { checkInput as checkStealthInput, type StealthInput } from "../kit/stealth/input.js";

/** There is nothing to throw, and `use` is true for as long as the button is held. */
export type GalaInput = Omit<StealthInput, "throwAt">;

export const NO_INPUT: GalaInput = { move: { x: 0, y: 0 }, gait: "walk", use: false };

export function checkInput(input: GalaInput): void {
  checkStealthInput({ ...input, throwAt: null });
}
