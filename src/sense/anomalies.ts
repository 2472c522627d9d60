import type { Door, Light } from "../space/grid/fittings.js";
import type { Grid } from "../space/grid/grid.js";

/** The doors and lights that are not as they should be, at one revision of the grid. */
export interface Anomalies {
  readonly revision: number;
  readonly doors: readonly Door[];
  readonly lights: readonly Light[];
}

/** Gives `known` back while it still holds, so that a level's fittings are gone through only after a change. */
export function anomaliesOf({ revision, doors, lights }: Grid, known?: Anomalies): Anomalies {
  if (known?.revision === revision) return known;
  return { revision, doors: doors.filter(isDoorAmiss), lights: lights.filter(isLightAmiss) };
}

function isDoorAmiss({ open, shouldBe }: Door): boolean {
  return shouldBe !== null && open !== (shouldBe === "open");
}

function isLightAmiss({ on, shouldBe }: Light): boolean {
  return shouldBe !== null && on !== (shouldBe === "on");
}
