// What an agent tells the trace about itself and its beliefs. Its senses and its tree speak for themselves.
import { cellToName } from "../believe/occupancy/by-zone.js";
import { heatOf } from "../believe/occupancy/heat.js";
import { deferringErrors } from "../core/deferred-error.js";
import { copyPoint } from "../core/point.js";
import { percent, placeName, type TraceNote, type Tracer } from "../core/trace.js";
import { outlineCone } from "../sense/outline-cone.js";
import { centreOf } from "../space/grid/cells.js";
import { awarenessOf, pathAhead } from "./agent-view.js";
import { describeHabits } from "./beliefs/describe-habits.js";
import { isHunting } from "./beliefs/knowledge.js";
import type { Context } from "./context.js";
import type { Knowledge, Track } from "./state.js";

/** A belief is pictured this often. */
const TICKS_PER_PICTURE = 6;

export function explainAgents(active: readonly Context[]): void {
  const pictured = new Map<Knowledge, TraceNote[]>();
  for (const context of active) {
    const { agent, knowledge, engine } = context;
    const trace = context.trace!;
    draw(context, trace);
    // A hunt outranks a lead, which it would only seem to contradict.
    if (agent.lead && !isHunting(knowledge)) {
      const { target, position: at } = agent.lead;
      const says = `thinks ${target ?? "something"} may be near ${placeName(at)}`;
      trace({
        stage: "believed",
        part: "lead",
        label: target ?? "somebody",
        says,
        draw: { shape: "point", at },
      });
    }
    if (engine.state.clock.tick % TICKS_PER_PICTURE !== 0) continue;
    if (!pictured.has(knowledge))
      pictured.set(knowledge, [
        ...knowledge.tracks.map((track) => describe(context, track)),
        ...describeHabits(context),
      ]);
    for (const note of pictured.get(knowledge)!) trace(note);
  }
}

/** The notes by which an agent is found, drawn and plotted. */
function draw(context: Context, trace: Tracer): void {
  const { agent, engine, archetype } = context;
  const { has, definition } = archetype;
  const { explain } = definition.spec;
  const own = explain && deferringErrors(engine, explain)(context);
  const values = {
    ...(has.awareness && { awareness: awarenessOf(agent) }),
    ...(has.fear && { fear: agent.fear.level }),
    ...(has.ladder && has.awareness && { alert: agent.alert }),
    ...own?.meters,
  };
  const at = agent.position;
  trace({
    stage: "is",
    part: "self",
    label: own?.label ?? agent.state,
    values,
    draw: { shape: "point", at },
  });
  if (has.sight) {
    const within = outlineCone(engine.grid, agent);
    trace({ stage: "is", part: "cone", label: "", layer: "cones", draw: { shape: "area", within } });
  }
  const through = [at, ...pathAhead(agent).map(copyPoint)];
  trace({ stage: "is", part: "path", label: "", layer: "paths", draw: { shape: "line", through } });
}

function describe(
  { engine: { grid }, time }: Context,
  { target, belief, isHunted, endsAt }: Track,
): TraceNote {
  const label = target ?? "somebody";
  const cell = cellToName(grid, belief);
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
    draw: heatOf(grid, belief),
    layer: "belief",
  };
}
