import type { Sound } from "../../core/percept.js";
import { bearing, wrapAngle } from "../../core/point.js";
import { raiseMeter } from "../../sense/awareness.js";
import { hearEach } from "../../sense/hearing.js";
import { noiseKindOf } from "../../sense/noise-kinds.js";
import type { Noise } from "../../sense/truth.js";
import { noteCause } from "../beliefs/causes.js";
import { searchEnd } from "../beliefs/knowledge.js";
import { spendOnSensing } from "../budget.js";
import type { Context } from "../context.js";
import { trusts } from "../factions.js";
import { mishear } from "../skill.js";
import { isDue } from "../time-slicing.js";
import { emit } from "../verbs/act.js";

/** A sound from within this many radians of a target in plain sight is taken to be that target's. */
const SAME_DIRECTION = 0.6;
/** What routing sounds to one listener is taken to cost, in cells. The true cost depends on noises that it did not hear. */
const WORK = { listening: 400, eachSound: 100 };

/** The noises that reach its ears in this tick: those that it has put down to a forgotten target, or the others. */
export function listen(context: Context, isExplained: boolean): Sound[] {
  const { agent, engine, archetype, trace } = context;
  const ear = { id: agent.id, position: agent.position, trace };
  const due = archetype.noises.filter(
    (deferred) =>
      isDue(deferred, agent) &&
      (!agent.knowledge && deferred.explainedFor.includes(agent.faction)) === isExplained,
  );
  if (due.length === 0) return [];
  const noises = due.map(({ noise }) => noise);
  const heard = hearEach(engine.grid, ear, noises, archetype.kind.options, engine.state.noiseKinds);
  const sounds: Sound[] = [];
  for (const [i, { noise, faction }] of due.entries()) {
    const sound = heard[i];
    if (!sound) continue;
    const isKnown =
      archetype.definition.spec.sensesAll && faction !== null && trusts(archetype.faction, faction);
    if (isKnown) sounds.push({ ...sound, ally: noise.source });
    else sounds.push(archetype.has.awareness ? heed(context, sound, noise) : sound);
  }
  const routed = sounds.filter(({ place }) => !place).length;
  if (routed > 0) spendOnSensing(context, WORK.listening + routed * WORK.eachSound);
  return sounds;
}

/** A sound of a kind that has any alarm puts it on edge. */
function heed(context: Context, heard: Sound, { source }: Noise): Sound {
  const { agent, engine, time } = context;
  const { kind, place } = heard;
  const { alarm } = noiseKindOf(engine.state.noiseKinds, kind);
  if (alarm === 0) return heard;
  const direction = place ? heard.direction : mishear(agent, heard.direction);
  raiseMeter(agent.unease, alarm, agent.options);
  agent.heardAt = time;
  if (alarm === 1 || !isFromQuarry(context, heard.direction))
    emit(context, "heard", kind === null ? { direction } : { direction, kind });
  const sound = { ...heard, direction };
  noteCause(context, { position: agent.position, sound, source, endsAt: searchEnd(context, alarm === 1) });
  return sound;
}

function isFromQuarry({ agent }: Context, direction: number): boolean {
  return agent.contacts.some(
    ({ target, stage, position }) =>
      stage === "spotted" &&
      agent.sees.includes(target) &&
      Math.abs(wrapAngle(bearing(agent.position, position) - direction)) < SAME_DIRECTION,
  );
}
