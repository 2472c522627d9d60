// What a monster keeps in mind. It is plain data, and is saved.
import { HINT_LIMITS } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import { between, orNull, type Shape } from "../../core/shape.js";
import { type AgentContext, huntOf, type Track, trackOf } from "../../world/index.js";
import type { Suspicion } from "../predator/suspicion.js";
import type { MonsterOptions } from "./options.js";

/** An area to go to or to keep out of, until a time. */
export interface Area {
  readonly position: Point;
  readonly radius: number;
  readonly until: number;
}

export type RetreatCause = "fear" | "hint" | "meal" | "frustration";

export interface MonsterMemory extends Suspicion {
  hunger: number;
  /** The ids of the zone that it is in or has just left, and of the one before. */
  zone: string | null;
  cameFrom: string | null;
  /** When it last stood in `zone`. */
  zonedAt: number;
  /** Its belief by zone, as last summed: the few likeliest zones, and how far the first leads. */
  chances: readonly { readonly zone: string | null; readonly chance: number }[];
  certainty: number;
  /** The likeliest place in the suspected zone. */
  aim: Point | null;
  /** Where it saw the prey that it was pursuing, until it has got there. */
  trail: Point | null;
  /** Whether its hunt is for prey that it has seen, and until when it lies in wait after giving such a hunt up. */
  hasSeenPrey: boolean;
  ambushUntil: number;
  visit: Area | null;
  retreat: (Area & { readonly cause: RetreatCause }) | null;
  /** Where it is running to, while no door leads away. */
  refuge: Point | null;
  /** How far it had got from what it flees, when it found that it could get no further. */
  settledAt: number | null;
  /** For how many ticks it has pursued prey that it cannot get to. */
  thwartedTicks: number;
  /** The hiding places that it has lately prowled past, the latest last. */
  passed: readonly string[];
  /** How far through a blow it is, from 0 to 1. */
  swing: number | null;
  isLurking: boolean;
}

export type MonsterContext<Data = unknown> = AgentContext<Data, MonsterMemory, MonsterOptions>;

export function createMonsterMemory(hunger: number): MonsterMemory {
  return {
    hunger,
    suspect: null,
    doubtTicks: 0,
    zone: null,
    cameFrom: null,
    zonedAt: 0,
    chances: [],
    certainty: 0,
    aim: null,
    trail: null,
    hasSeenPrey: false,
    ambushUntil: 0,
    visit: null,
    retreat: null,
    refuge: null,
    settledAt: null,
    thwartedTicks: 0,
    passed: [],
    swing: null,
    isLurking: false,
  };
}

export function monsterMemoryShape(): Shape {
  const zone = orNull("text");
  const area = { position: "point", radius: between(0, HINT_LIMITS.radius), until: "number" };
  return {
    hunger: "share",
    suspect: zone,
    doubtTicks: "count",
    zone,
    cameFrom: zone,
    zonedAt: "number",
    chances: [{ zone, chance: "number" }],
    certainty: "number",
    aim: orNull("point"),
    trail: orNull("point"),
    hasSeenPrey: "flag",
    ambushUntil: "number",
    visit: orNull(area),
    retreat: orNull({ ...area, cause: "fear|hint|meal|frustration" }),
    refuge: orNull("point"),
    settledAt: orNull("number"),
    thwartedTicks: "count",
    passed: ["text"],
    swing: orNull("share"),
    isLurking: "flag",
  };
}

/** The belief that it acts on: that of its hunt, or of a noise that it is looking into. */
export function preyTrackOf(context: MonsterContext): Readonly<Track> | undefined {
  const { agent, knowledge } = context;
  return huntOf(context) ?? (agent.lead ? trackOf(knowledge, agent.lead.target) : undefined);
}

export function paceOf(
  { agent: { options } }: MonsterContext,
  pace: "speed" | `${"search" | "menace" | "patrol"}Speed`,
): number {
  return Math.min(options[pace], options.speed);
}
