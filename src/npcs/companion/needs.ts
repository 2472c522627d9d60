import { checkNumber } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import type { CompanionNeed } from "./blueprint.js";
import type { Mind } from "./mind.js";
import { TICK_SECONDS } from "./options.js";
import type { CompanionState } from "./state.js";

export function growNeeds(mind: Mind, declared: readonly (readonly [string, CompanionNeed])[]): void {
  const needs = { ...mind.needs };
  for (const [name, { growth = 0 }] of declared) {
    const rate = typeof growth === "function" ? growth(mind) : growth;
    if (!Number.isFinite(rate)) checkNumber(`The growth of need ${quote(name)}`, rate);
    needs[name] = clamp(needs[name] + rate * TICK_SECONDS, 0, 1);
  }
  mind.state.needs = needs;
}

export function changeNeeds(state: CompanionState, changes: Readonly<Record<string, number>>): void {
  const needs = { ...state.needs };
  for (const name in changes) needs[name] = clamp(needs[name] + changes[name], 0, 1);
  state.needs = needs;
}
