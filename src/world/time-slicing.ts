// A gunshot, or a target who bolts, gives every agent costly work at once. So that no frame stalls, each waits a few
// ticks first. The wait goes by the agent's own serial, and so does not change when others come or go.
import type { Noise } from "../sense/truth.js";
import { type AgentContext, inside } from "./context.js";
import type { AgentState } from "./state.js";

const AGENTS_A_SLICE = 4;
/** An agent waits under 0.4 s, which passes for its reaction time. */
const SLICES = 12;
export const SERIALS_IN_A_CYCLE = AGENTS_A_SLICE * SLICES;

/** A noise that not every agent has had its turn to hear. */
export interface DeferredNoise {
  readonly noise: Noise;
  /** That of its source, if the source is an agent or a target. */
  readonly faction: string | null;
  /** Only a loud noise has to wait. */
  readonly isLoud: boolean;
  /** In ticks. */
  age: number;
  /** The factions that had put it down to a target which is now forgotten. */
  explainedFor: readonly string[];
}

/** In ticks. A few do not wait. The rest are dealt out in turn, because those who joined together often stand together. */
export function delayOf({ serial }: AgentState): number {
  const place = serial % SERIALS_IN_A_CYCLE;
  return place < AGENTS_A_SLICE ? 0 : 1 + ((place - AGENTS_A_SLICE) % (SLICES - 1));
}

/** True once in so many ticks, on a tick that differs from its colleagues'. */
export function isOnBeat(context: AgentContext, ticks: number): boolean {
  const { agent, engine } = inside(context);
  return (engine.state.clock.tick + agent.serial) % ticks === 0;
}

export function isDue({ age, isLoud }: DeferredNoise, agent: AgentState): boolean {
  return age === (isLoud ? delayOf(agent) : 0);
}

/** Ends a tick, and returns those that some agent may have still to hear. */
export function ageNoises(noises: readonly DeferredNoise[]): DeferredNoise[] {
  return noises.filter((noise) => noise.isLoud && ++noise.age < SLICES);
}
