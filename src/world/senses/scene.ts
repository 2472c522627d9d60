// What there is to sense in one tick. Agents are added to the game's targets, and are then sensed exactly as those are.
import { isLoud } from "../../sense/hearing.js";
import { noiseKindOf, rangeOfNoise } from "../../sense/noise-kinds.js";
import { anomaliesOf } from "../../sense/anomalies.js";
import type { Noise, Target } from "../../sense/truth.js";
import type { Context } from "../context.js";
import { type Engine, factionOfId, type Archetype } from "../engine.js";
import { trusts } from "../factions.js";
import type { DeferredNoise } from "../time-slicing.js";
import { noteSwitched } from "./fittings.js";
import { anomaliesFor } from "./notice.js";
import { vacanciesOf } from "./posts.js";

export function setScene(
  engine: Engine,
  active: readonly Context[],
  noises: readonly (Noise & { faction?: string })[],
): void {
  const { grid, state, inbox, scene, world } = engine;
  if (engine.anomalies.revision !== grid.revision) {
    engine.anomalies = anomaliesOf(grid);
    noteSwitched(engine);
  }
  engine.vacancies = vacanciesOf(engine);
  engine.hunters = active.filter(({ agent }) => agent.isHunting);
  for (const { faction: known, ...noise } of noises) {
    const faction =
      known ?? (noise.source === undefined ? null : factionOfId(engine, noise.source, scene.targets));
    inbox.deferredNoises.push({
      noise,
      faction,
      isLoud: isLoud(noise, state.noiseKinds),
      age: 0,
      explainedFor: [],
    });
  }
  if (noises.length > 0)
    world.noises = [
      ...world.noises,
      ...noises.map((noise) => ({ ...noise, range: rangeOfNoise("noise", noise, state.noiseKinds) })),
    ];

  for (const archetype of engine.archetypes) {
    const heedsAgents = engine.archetypes.some(({ faction }) => sensesAgentsOf(archetype, faction.id));
    archetype.scene = heedsAgents
      ? { ...scene, targets: [...scene.targets, ...figuresFor(archetype, active)] }
      : scene;
    archetype.anomalies = anomaliesFor(engine, archetype);
    archetype.noises = archetype.has.hearing
      ? inbox.deferredNoises.filter((noise) => isStrange(engine, archetype, noise))
      : [];
  }
}

export function sensesAgentsOf({ definition, heeds }: Archetype, faction: string): boolean {
  return definition.spec.sensesAll || heeds.includes(faction);
}

/** An agent's tag is its kind, and its act is its state. */
function figuresFor(observer: Archetype, active: readonly Context[]): Target[] {
  return active
    .filter(({ agent, archetype }) => archetype.has.body && sensesAgentsOf(observer, agent.faction))
    .map(({ agent: { id, faction, position, kind, state, options, hidingPlace } }) => ({
      id,
      faction,
      position,
      radius: options.radius,
      tags: [kind],
      acts: [state],
      hidingPlace,
    }));
}

/** An ally's everyday noises are tuned out. A gunshot, or any other disturbance, is not an everyday noise. */
function isStrange(
  { state }: Engine,
  { kind, faction, definition }: Archetype,
  { noise, faction: maker }: DeferredNoise,
): boolean {
  const { source, kind: name = null } = noise;
  const isAlly =
    source !== undefined && (kind.allies.includes(source) || (maker !== null && trusts(faction, maker)));
  return (
    definition.spec.sensesAll ||
    !isAlly ||
    noiseKindOf(state.noiseKinds, name).alarm === 1 ||
    kind.ladderRules.disturbances.includes(name!)
  );
}
