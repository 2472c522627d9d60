// What an agent tells the trace about itself and its beliefs. Its senses and its tree speak for themselves.
import { cellToName } from "../../believe/occupancy/by-zone.js";
import { heatOf } from "../../believe/occupancy/heat.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { copyPoint } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { percent, placeName, type TraceNote, type Tracer } from "../../core/trace.js";
import { outlineCone } from "../../sense/outline-cone.js";
import { centreOf } from "../../space/grid/cells.js";
import { awarenessOf, pathAhead } from "../agent-view.js";
import { describeHabits } from "../beliefs/describe-habits.js";
import { isHunting } from "../beliefs/knowledge.js";
import { endOf } from "../beliefs/stand-down.js";
import type { Context } from "../context.js";
import type { Knowledge, Track } from "../state.js";
import type { Assignment } from "../team/roles.js";
import { huntOf } from "../verbs/hunt.js";
import { quarryOf } from "../verbs/quarry.js";

/** A belief is pictured this often. */
const TICKS_PER_PICTURE = 6;

const PICTURE_SECONDS = TICKS_PER_PICTURE * TICK_SECONDS;

const ROLES: Readonly<Record<string, string>> = {
  searcher: "was picked to search",
  "exit-cover": "was picked to cover an exit",
  chaser: "was picked to give chase",
  flanker: "was picked to cut the target off",
  sentry: "keeps its post, and leaves it to others",
};

/** The states of the built-in branches that act on a role. In any other state, a role is not a reason. */
const ROLE_STATES = {
  sentry: ["patrol"],
  others: ["investigate", "search", "chase", "shoot", "charge"],
};

export function explainAgents(active: readonly Context[]): void {
  const pictured = new Map<Knowledge, TraceNote[]>();
  for (const context of active) {
    const { agent, knowledge, engine } = context;
    const trace = context.trace!;
    draw(context, trace);
    if (agent.assignment) trace(describeRole(agent.assignment, agent.state));
    // A hunt outranks a lead, which it would only seem to contradict.
    if (agent.lead && !isHunting(knowledge)) {
      const { target, position: at } = agent.lead;
      const says = `thinks ${target ?? "something"} may be near ${placeName(at)}`;
      trace({
        stage: "believed",
        part: "lead",
        label: target ?? "somebody",
        says,
        lasts: 0,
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

/** One who is out of action says only that. */
export function describeOut({ agent }: Context, label: "suspended" | "removed"): TraceNote {
  const says = label === "removed" ? "the game took it out of the world" : "the game knocked it out";
  const draw = { shape: "point", at: agent.position } as const;
  return { stage: "is", part: "self", label, says, isOut: true, draw };
}

function describeRole({ role, leader, isOwn }: Assignment, state: string): TraceNote {
  const note = { stage: "chose", part: "role", label: role, lasts: 0 } as const;
  if (isOwn) return { ...note, says: `took the role of ${role}` };
  if (!ROLE_STATES[role === "sentry" ? "sentry" : "others"].includes(state)) return note;
  return { ...note, says: leader === null ? ROLES[role] : `was picked to back up ${leader}` };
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
  const focus = quarryOf(context) ?? huntOf(context) ?? agent.lead;
  trace({
    stage: "is",
    part: "self",
    label: own?.label ?? agent.state,
    values,
    ...(focus && { about: focus.target ?? "somebody" }),
    draw: { shape: "point", at },
  });
  if (has.sight) {
    const within = outlineCone(engine.grid, agent);
    trace({ stage: "is", part: "cone", label: "", layer: "cones", draw: { shape: "area", within } });
  }
  const through = [at, ...pathAhead(agent).map(copyPoint)];
  trace({ stage: "is", part: "path", label: "", layer: "paths", draw: { shape: "line", through } });
}

function describe(context: Context, track: Track): TraceNote {
  const { grid, time } = context;
  const { target, belief, isHunted } = track;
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
    about: label,
    lasts: PICTURE_SECONDS,
    ...(isHunted && {
      says: `thinks ${label} is most likely ${where}`,
      values: {
        huntEnds: `in ${Math.max(0, Math.round(endOf(track, context) - time))} s without news`,
        ...(hidden >= 0.01 && { chanceOfHiding: percent(hidden) }),
      },
    }),
    draw: heatOf(grid, belief),
    layer: "belief",
  };
}
