// What an agent can tell of those whom it sees and hears, beyond the bare percepts.
import { type SoundOrigins, soundOrigins } from "../../believe/occupancy/sound-origins.js";
import type { Sighting, Sound } from "../../core/percept.js";
import { noiseKindOf } from "../../sense/noise-kinds.js";
import { modelFor } from "../beliefs/knowledge.js";
import { type AgentContext, inside } from "../context.js";
import { factionOfFigure } from "../engine.js";
import { PLAYER } from "../factions.js";

export interface FigureInView extends Sighting {
  readonly faction: string;
  /** Whether the agent's faction fears it, or is hunted by it. */
  readonly isEnemy: boolean;
  /** Which way it looks, and how far and how widely its kind sees. Null for a target, whose facing the game does not give. */
  readonly cone: {
    readonly facing: number;
    readonly sightRange: number;
    readonly sightAngle: number;
    readonly darkSight: number;
  } | null;
}

/** The sightings of this tick, with what else is plain to see. */
export function figuresInView(context: AgentContext): FigureInView[] {
  const { percepts, engine, archetype } = inside(context);
  const own = archetype.faction;
  return percepts.sightings.map((sighting) => {
    const faction = factionOfFigure(engine, sighting);
    const isEnemy =
      own.fears.includes(faction) ||
      engine.state.factions.some(({ id, hunts }) => id === faction && hunts.includes(own.id));
    const other = engine.byId.get(sighting.target);
    if (!other) return { ...sighting, faction, isEnemy, cone: null };
    const { sightRange, sightAngle, darkSight } = other.archetype.kind.options;
    return {
      ...sighting,
      faction,
      isEnemy,
      cone: { facing: other.agent.facing, sightRange, sightAngle, darkSight },
    };
  });
}

/** The cells from which a sound may have come, if somebody who goes where the player can made it. */
export function originsOf(context: AgentContext, sound: Sound): SoundOrigins {
  const { agent, knowledge, engine, archetype } = inside(context);
  const { range } = noiseKindOf(engine.state.noiseKinds, sound.kind);
  const model = modelFor(engine, knowledge, PLAYER);
  return soundOrigins(model, agent.position, sound, archetype.kind.options, range || undefined);
}
