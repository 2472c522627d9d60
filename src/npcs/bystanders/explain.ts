import { placeName } from "../../core/trace.js";
import { pathAhead } from "../movement/show.js";
import { tracePortrait } from "../portrait.js";
import type { BystanderContext } from "./context.js";

/** What a bystander tells the trace about itself. Its state is its rung on the ladder. */
export function explain({ body, grid, trace }: BystanderContext): void {
  const { alert, needs, temperament, ladder } = body;
  tracePortrait(trace!, grid, body, {
    state: alert,
    meters: { ...needs, temperament },
    path: pathAhead(body),
  });
  const amiss = ladder.disturbances.map(({ kind }) => kind).join(" and ");
  if (amiss)
    trace!({
      stage: "believed",
      part: "memory",
      label: "disturbances",
      says: `knows that something is amiss (${amiss})`,
    });
  if (!ladder.lastSeen) return;
  const { target, position: at } = ladder.lastSeen;
  const says = `knows ${target} for a thief, last at ${placeName(at)}`;
  trace!({
    stage: "believed",
    part: "memory",
    label: target,
    says,
    draw: { shape: "point", at },
    layer: "belief",
  });
}
