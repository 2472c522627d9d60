// What a guard tells the trace about itself and its beliefs. Its senses and its tree speak for themselves.
import { heatOf } from "../../believe/occupancy/heat.js";
import { likeliestCell } from "../../believe/occupancy/map.js";
import { percent, placeName, type TraceNote } from "../../core/trace.js";
import { centreOf } from "../../space/grid/cells.js";
import { pathAhead } from "../movement/show.js";
import { tracePortrait } from "../portrait.js";
import { isHunting } from "./beliefs/knowledge.js";
import type { GuardContext } from "./context.js";
import { awarenessOf } from "./guard-view.js";
import type { Knowledge, Track } from "./state.js";

/** A belief is pictured this often. */
const TICKS_PER_PICTURE = 6;

export function explainGuards<Data>(onDuty: readonly GuardContext<Data>[]): void {
  const pictured = new Map<Knowledge, TraceNote[]>();
  for (const context of onDuty) {
    const { grid, guard, knowledge, team } = context;
    const trace = context.trace!;
    const meters = { awareness: awarenessOf(guard), fear: guard.fear.level, alert: guard.alert };
    tracePortrait(trace, grid, guard, { state: guard.state, meters, path: pathAhead(guard) });
    // A hunt outranks a lead, which it would only seem to contradict.
    if (guard.lead && !isHunting(knowledge)) {
      const { target, position: at } = guard.lead;
      const says = `thinks ${target ?? "something"} may be near ${placeName(at)}`;
      trace({
        stage: "believed",
        part: "lead",
        label: target ?? "somebody",
        says,
        draw: { shape: "point", at },
      });
    }
    if (team.state.clock.tick % TICKS_PER_PICTURE !== 0) continue;
    if (!pictured.has(knowledge))
      pictured.set(
        knowledge,
        knowledge.tracks.map((track) => describe(context, track)),
      );
    for (const note of pictured.get(knowledge)!) trace(note);
  }
}

function describe<Data>(
  { grid, time }: GuardContext<Data>,
  { target, belief, isHunted, endsAt }: Track,
): TraceNote {
  const label = target ?? "somebody";
  const cell = likeliestCell(grid, belief);
  const hidden = belief.hidden.reduce((sum, mass) => sum + mass, 0);
  const where =
    cell < 0 || hidden > 0.5
      ? `in a hiding place (${percent(hidden)})`
      : `near ${placeName(centreOf(grid, cell))}`;
  return {
    stage: "believed",
    part: "belief",
    label,
    ...(isHunted && {
      says: `thinks ${label} is most likely ${where}`,
      values: { secondsLeft: endsAt - time, hidden },
    }),
    draw: heatOf(belief),
    layer: "belief",
  };
}
