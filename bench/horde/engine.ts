import type { Horde } from "earshot";
import type { HordeEngine } from "../../dist/src/npcs/horde/horde.js";
import { beside } from "../built.js";

const { engineOf }: typeof import("../../dist/src/core/stepper.js") = await import(beside("core/stepper.js"));

/** The internals that a horde's handle hides. */
export function hordeEngine(horde: Horde): HordeEngine {
  return engineOf("Horde", horde, "hordeEngine");
}

export function tickSeconds(horde: Horde): number {
  return 1 / hordeEngine(horde).cursor.state.options.ticksPerSecond;
}
