import { placeName, type Tracer } from "../../core/trace.js";
import type { Grid } from "../../space/grid/grid.js";
import { tracePortrait } from "../portrait.js";
import type { CompanionState } from "./state.js";

/** All that it knows of is listed this often. */
export const TICKS_PER_INVENTORY = 5;

export function explain(trace: Tracer, grid: Grid, state: CompanionState): void {
  const { goal, needs, trip, known, clock } = state;
  const path = trip ? trip.follower.points.slice(trip.follower.next) : [];
  tracePortrait(trace, grid, state, { state: goal?.name ?? "wander", meters: { ...needs }, path });
  if (clock.tick % TICKS_PER_INVENTORY !== 0) return;
  for (const { id, position: at, secondsUnseen } of known) {
    const draw = { shape: "point", at } as const;
    if (secondsUnseen === 0)
      trace({ stage: "sensed", part: "things", label: id, values: { at: placeName(at) }, draw });
    else
      trace({
        stage: "believed",
        part: "memory",
        label: id,
        values: { at: placeName(at), secondsUnseen },
        draw,
        layer: "belief",
      });
  }
}
