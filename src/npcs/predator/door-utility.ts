// Door utility: each way out of a room is scored by a weighted sum of factors, and each state has its own weights.
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import type { NumberOption } from "../../core/options.js";
import type { Random } from "../../core/random.js";
import type { Tracer } from "../../core/trace.js";
import { pickHighest } from "../../decide/utility/pickers.js";
import type { PredatorState } from "./state-machine.js";

export const DOOR_JITTER = {
  default: 0.05,
  min: 0,
  max: 10,
  unit: "",
  about: "The largest random amount added to a door's score. It is ten times this while wandering.",
} satisfies NumberOption;

/** Pursuit takes no doors. */
export type DoorState = Exclude<PredatorState, "pursuing">;
export type WeightsByState<Weights> = Readonly<Record<DoorState, Weights>>;
/** Changes to the weights with which a monster chooses a door, for each state. What is left out keeps its default. */
export type GivenWeights<Weights> = { readonly [State in DoorState]?: Partial<Weights> };

export interface ScoredDoor {
  /** The door's id. */
  readonly door: string;
  /** The sum of each factor times its weight, before any jitter. */
  readonly score: number;
  /** The value of each factor before it is weighted, by the name of its weight. */
  readonly factors: Readonly<Record<string, number>>;
}

/** The score that the stalker gave to one door of its room, with the factors that made up the score. */
export interface DoorScore extends ScoredDoor {
  /** Whether the stalker is going to this door. Jitter and a bonus for its last choice can beat the best score. */
  readonly isChosen: boolean;
}

/** Closeness is counted in units of this many metres or cells. */
export const CLOSENESS_UNIT = 10;
/** What a rival door must beat the chosen one by, besides the jitter. */
const HYSTERESIS = 0.1;
/** A wanderer's jitter, as a multiple of the usual. */
const WANDER_JITTER = 10;
/** A wanderer will not open a door with more than this chance of its prey behind it. */
const TOO_RISKY = 0.5;

/** `label` is what the trace calls the door. */
export function scoreDoor<Factor extends string>(
  door: string,
  factors: Readonly<Record<Factor, number>>,
  weights: Readonly<Record<Factor, number>>,
  label: () => string,
  trace: Tracer | undefined,
): ScoredDoor {
  const names = Object.keys(factors) as Factor[];
  const score = names.reduce((sum, name) => sum + factors[name] * weights[name], 0);
  trace?.({ stage: "weighed", part: "doors", label: label(), values: { ...factors, score } });
  return { door, score, factors };
}

/** Marks the door to take, if there is one. `current` is the one that it was going to. */
export function pickDoor(
  doors: readonly ScoredDoor[],
  state: DoorState,
  current: string | null,
  doorJitter: number,
  random: Random,
): DoorScore[] {
  const isWandering = state === "wandering";
  const jitter = doorJitter * (isWandering ? WANDER_JITTER : 1);
  const choices = doors.filter(({ factors }) => !isWandering || factors.faceToFace <= TOO_RISKY);
  const scores = choices.map(({ door, score }) => score + (door === current ? HYSTERESIS + jitter : 0));
  const chosen = choices.length > 0 ? choices[pickHighest(jitter)(scores, random)] : null;
  return doors.map((door) => ({ ...door, isChosen: door === chosen }));
}

export function traceDoorChoice(trace: Tracer, label: string, count: number): void {
  const says = count > 1 ? `had ${count} ways to go, and picked ${label}` : `${label} is the only way on`;
  trace({ stage: "chose", part: "doors", label, says });
}

export function resolveDoorWeights<Weights extends object>(
  usual: WeightsByState<Weights>,
  given: GivenWeights<Weights>,
): WeightsByState<Weights> {
  checkObject("doorWeights", given);
  checkFields("state in doorWeights", given, Object.keys(usual));
  const resolve = (state: DoorState): Weights => {
    const { [state]: changes = {} } = given;
    checkObject(`doorWeights.${state}`, changes);
    checkFields("door factor", changes, Object.keys(usual[state]));
    const set = Object.entries(changes).filter(([, weight]) => weight !== undefined);
    for (const [factor, weight] of set) checkNumber(`doorWeights.${state}.${factor}`, weight as number);
    return { ...usual[state], ...Object.fromEntries(set) };
  };
  return {
    searching: resolve("searching"),
    stalking: resolve("stalking"),
    wandering: resolve("wandering"),
    fleeing: resolve("fleeing"),
  };
}
