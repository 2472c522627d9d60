import { type Acoustics, distance, frightOf, hearNoises, optionsOfKind, type Point } from "earshot";
import { timeOf } from "../clock.js";
import type { Pebble } from "../kit/stealth/pebble.js";
import { sightOf, type StealthView, type Walking } from "../kit/stealth/view.js";
import { refusalIn } from "../refusal.js";
import type { Din, Noises, Trick } from "./noises.js";
import { AIM_SECONDS, type Kind, KINDS, type NpcEvent, type Resident, WIND_UP_SECONDS } from "./npcs.js";
import { atHand, type Usable } from "./rules/at-hand.js";
import { hasPebble } from "./rules/pebbles.js";
import type { Body, Bullet, Prop, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface DreadView extends StealthView {
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly atHand: Pick<Usable, "verb" | "position"> | null;
  readonly hasPebble: boolean;
  readonly residents: readonly ResidentView[];
  readonly bodies: readonly Body[];
  readonly props: readonly Prop[];
  readonly pebble: Pebble | null;
  readonly bullets: readonly Bullet[];
  readonly noises: readonly Din[];
  /** How noises carry, which ripples and outlines show. */
  readonly noiseKinds: Noises;
  readonly acoustics: Acoustics;
  /** What the residents have just exclaimed, without what they meant by it. */
  readonly remarks: readonly Pick<NpcEvent, "type" | "agent" | "time">[];
}

export interface ResidentView extends Walking {
  readonly kind: Kind;
  readonly state: string;
  /** Whether it is attacking somebody in plain sight, rather than searching or hiding. */
  readonly hasQuarry: boolean;
  /** How far it has got with taking aim, or with winding up for a charge, from 0 to 1. */
  readonly aim: number | null;
  readonly windUp: number | null;
  /** The place that it is about to attack without seeing anybody there, and how far it has got with that. */
  readonly blindAim: { readonly position: Point; readonly progress: number } | null;
  readonly fear: number;
  /** The share of its paralysis that is left. */
  readonly paralysis: number;
  /** What each trick would add to its fear just now. The props within its earshot are labelled with this. */
  readonly frights: Readonly<Record<Trick, number>>;
}

export function viewDread(world: World): DreadView {
  const { grid, noiseKinds, settings, npcs, state } = world;
  const { bodies, props, pebble, bullets, noises } = state;
  const time = timeOf(state);
  const usable = atHand(world);
  const { doorMuffle, wallMuffle } = optionsOfKind(npcs, KINDS[0]);
  return {
    grid,
    time,
    secondsLeft: Math.max(0, settings.timeLimit - time),
    refusal: refusalIn(state),
    player: { ...state.player },
    atHand: usable ? { verb: usable.verb, position: usable.position } : null,
    hasPebble: hasPebble(state),
    residents: npcs.agents.map((resident) => viewResident(world, resident)),
    bodies,
    props,
    pebble,
    bullets,
    noises,
    noiseKinds,
    acoustics: { doorMuffle, wallMuffle },
    remarks: state.events.map(({ type, agent, time }) => ({ type, agent, time })),
  };
}

function viewResident({ npcs, state: { events } }: World, resident: Resident): ResidentView {
  const { id, position, facing, state, awareness, fear, paralysis, sees, options, kind } = resident;
  const hasQuarry = state === "attack" && awareness === 1 && sees.length > 0;
  const progressOf = (type: string, seconds: number): number | null => {
    const began = events.findLast((event) => event.type === type && event.agent === id);
    return hasQuarry && began && npcs.time - began.time <= seconds
      ? (npcs.time - began.time) / seconds
      : null;
  };
  const heard = events.findLast((event) => event.type === "aimed-by-ear" && event.agent === id);
  const progress =
    heard && state === "attack" && !hasQuarry ? (npcs.time - heard.time) / AIM_SECONDS : Infinity;
  return {
    id,
    position,
    facing,
    state,
    awareness,
    kind,
    sight: sightOf(options),
    hasQuarry,
    aim: progressOf("aimed", AIM_SECONDS),
    windUp: progressOf("wound-up", WIND_UP_SECONDS),
    blindAim: progress <= 1 ? { position: heard!.position!, progress } : null,
    fear,
    paralysis: paralysis ? paralysis / options.paralysisSeconds : 0,
    frights: {
      knock: frightOf(npcs, id, "knock"),
      footsteps: frightOf(npcs, id, "footsteps"),
      radio: frightOf(npcs, id, "radio"),
      clock: frightOf(npcs, id, "clock"),
    },
  };
}

/** Those whom a trick played at a place would reach, and who are not paralysed already. */
export function audienceOf(view: DreadView, kind: Trick, position: Point): ResidentView[] {
  const { acoustics, grid, noiseKinds, residents } = view;
  return residents.filter(
    (resident) =>
      resident.state !== "afraid" &&
      hearNoises(grid, { position: resident.position }, [{ kind, position }], acoustics, noiseKinds).length >
        0,
  );
}

export function isAtHand({ atHand }: DreadView, { trick, position }: Prop): boolean {
  return atHand?.verb === trick && distance(atHand.position, position) === 0;
}
