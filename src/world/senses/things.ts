// The sense of things, such as trees and fruit. It is a value that a kind is given, so other kinds do not bundle it.
import { checkTexts } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import type { Tracer } from "../../core/trace.js";
import { checkThings, type Glimpse, glimpseThings, senseThings, type Thing } from "../../sense/things.js";
import { traceThings } from "../../sense/trace-truth.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { type Engine, factionOfFigure } from "../engine.js";
import { eyeAhead } from "./sense.js";

/** A kind's ability to sense things, such as trees and fruit. `thingSense` creates one. */
export interface ThingSense {
  readonly kinds: ReadonlySet<string>;
}

export interface ThingSensor extends ThingSense {
  /** `all` are the senses of every kind in the world. A thing must be of a kind that one of them knows. */
  readonly check: (things: readonly Thing[], all: readonly ThingSense[]) => void;
  /** Keeps a glimpse of whatever is new, so that what is there for one frame is not missed. */
  readonly glance: (context: Context) => void;
  readonly trace: (engine: Engine, trace: Tracer) => void;
}

/** All things are listed in the trace this often. */
const TICKS_PER_INVENTORY = 15;

/** Senses things of these kinds. Agents and targets are things too, if their kind or their faction is among these. */
export function thingSense(kinds: readonly string[]): ThingSense {
  checkTexts("kinds", kinds);
  const known = new Set(kinds);
  const checkedIds: string[] = [];
  const sensor: ThingSensor = {
    kinds: known,
    check: (things, all) =>
      checkThings(
        things,
        all.length === 1 ? known : new Set(all.flatMap((sense) => [...sense.kinds])),
        checkedIds,
      ),
    glance(context) {
      const { sensed, glimpses } = context.agent.things!;
      const old = new Set([...sensed, ...glimpses.map(({ id }) => id)]);
      const isNew = (id: string): boolean => !old.has(id);
      glimpseThings(
        eyeAhead(context),
        context.archetype.kind.options,
        thingsFor(context, known),
        isNew,
        glimpses,
      );
    },
    trace({ grid, state, things }, trace) {
      if (state.clock.tick % TICKS_PER_INVENTORY === 0) traceThings(trace, grid, things);
    },
  };
  return sensor;
}

/** The things that it senses now, and those that it has glimpsed since it last asked, in order of id. */
export function thingsSensed(context: AgentContext): Glimpse[] {
  const own = inside(context);
  const { agent, archetype } = own;
  if (!agent.things)
    throw new InputError(`A ${archetype.definition.name} senses no things. Give its kind a thingSense.`);
  const things = thingsFor(own, archetype.definition.things!.kinds);
  const glimpses = senseThings(
    eyeAhead(own),
    archetype.kind.options,
    things,
    agent.things.glimpses.splice(0),
  );
  agent.things.sensed = glimpses.map(({ id }) => id);
  return glimpses;
}

/** An agent's one fact is its state, and a target's are its tags and acts. */
function thingsFor({ agent: self, engine }: Context, kinds: ReadonlySet<string>): Thing[] {
  const things = engine.things.filter(({ kind }) => kinds.has(kind));
  for (const { agent, archetype } of engine.contexts) {
    const kind = kinds.has(agent.kind) ? agent.kind : agent.faction;
    if (kinds.has(kind) && agent !== self && archetype.has.body && !agent.hidingPlace)
      things.push({ id: agent.id, kind, position: agent.position, facts: { [agent.state]: true } });
  }
  for (const target of engine.scene.targets) {
    const { id, position, tags = [], acts = [] } = target;
    const kind = factionOfFigure(engine, target);
    if (kinds.has(kind) && self.sees.includes(id) && !things.some((thing) => thing.id === id))
      things.push({
        id,
        kind,
        position,
        facts: Object.fromEntries([...tags, ...acts].map((fact) => [fact, true])),
      });
  }
  return things;
}
