import { checkFunction } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import type { Tracer } from "../core/trace.js";
import { LAYOUT } from "./layout.js";
import type { BaseDirector } from "./state.js";

export function checkDirector(director: BaseDirector): void {
  if (!director?.doorUses || !("house" in director || LAYOUT in director))
    refuse("The director", "what createDirector() gives, or createLevelDirector()", director);
}

/** Up front, since a tracer that threw half way would leave the director half changed. */
export function checkTrace(trace?: Tracer): void {
  if (trace !== undefined) checkFunction("The trace", trace);
}
