// A bystander sees, hears and climbs the alert ladder. All that it does is scripts, which its tree draws from.
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { quote, refuseUnknown, within } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { randomBetween, randomFloat, randomIndex } from "../../core/random.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { placeName, type TraceNote } from "../../core/trace.js";
import { reportEnded } from "../../decide/scripts/instructions.js";
import type { LadderSpec } from "../../sense/alert-ladder.js";
import {
  actAs,
  type AgentEvent,
  concernOf,
  defineKind,
  type EventOf,
  fears,
  type Kind,
  type KindSettings,
  type OwnEvent,
  partnerOf,
  takeTurn,
  type TraceSummary,
  type Spawn,
  type World,
} from "../../world/index.js";
import { bystanderTree, faceWhatMatters } from "./behaviors/bystander-tree.js";
import { letGo } from "./behaviors/perform.js";
import { bystanderShapes } from "./bystander-shapes.js";
import { noteDangers } from "./dangers.js";
import { BYSTANDER_OPTIONS, type BystanderOptions, type CrowdOptions } from "./options.js";
import { type Programme, type Shift, temperamentsOf } from "./programme.js";
import { checkRoutine, readProgramme } from "./read-programme.js";
import { keepTime, shiftOf } from "./routine.js";
import { dealPlaces, laySeats } from "./seats.js";
import {
  type BystanderContext,
  type BystanderMemory,
  type BystanderState,
  stateOf,
  UNOCCUPIED,
  UNTROUBLED,
  type Venue,
} from "./state.js";

export type { BystanderState };
export type BystanderEvent = AgentEvent | EventOf<"began" | "animated", "text">;

export interface BystanderSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, LadderSpec, Partial<BystanderOptions & CrowdOptions & Programme> {}

/** What a bystander shows, besides what every agent does. */
export interface BystanderShown {
  /** The name of its activity or response, or null between two. */
  readonly activity: string | null;
  /** What its response is to: "feared", "reported", "suspect", or the kind of a danger, such as "body". Otherwise null. */
  readonly cause: string | null;
  /** What is in its speech bubble, and the animation to play. */
  readonly saying: string | null;
  readonly animation: string | null;
  /** The id of whoever it is talking with. */
  readonly partner: string | null;
  /** Each from 0 to 1. Write to one to set it. */
  readonly needs: Record<string, number>;
  readonly temperament: string;
}

/** What is left out of these, or of its facing, is drawn at random. */
export interface BystanderTraits {
  /** One of those that the responses give weights for: "bold", "skittish" or "meek", in the usual ones. */
  readonly temperament?: string;
  /** Each from 0 to 1. */
  readonly needs?: Readonly<Record<string, number>>;
  /** Its own day. By default, it has its kind's. */
  readonly routine?: readonly Shift[] | null;
}

export type BystanderKind<
  Data = unknown,
  State extends string = string,
  Event extends string = never,
> = Kind<{
  data: Data;
  state: State;
  event: BystanderEvent | OwnEvent<Event>;
  shown: BystanderShown;
  options: BystanderOptions;
  spec: BystanderTraits;
}>;

/** Goes about its activities, gossips, and in a crisis calls for help, flees, hides or tells a guard. */
export function bystanderKind<Data = unknown>(
  settings?: BystanderSettings<Data> & { readonly tree?: undefined },
): BystanderKind<Data, BystanderState>;
export function bystanderKind<Data = unknown, const Event extends string = never>(
  settings: BystanderSettings<Data, Event>,
): BystanderKind<Data, string, Event>;
export function bystanderKind(settings: object = {}): Kind {
  checkObject("The options of a bystander", settings);
  const { places, needs, activities, responses, routine, ownPlaces, dangers, ...others }: BystanderSettings =
    settings;
  const programme = readProgramme({ places, needs, activities, responses, routine, ownPlaces, dangers });
  const traits = { temperaments: temperamentsOf(programme), needs: Object.keys(programme.needs) };
  const growing = Object.entries(programme.needs);
  return defineKind<
    unknown,
    BystanderMemory,
    typeof BYSTANDER_OPTIONS,
    never,
    BystanderState,
    BystanderShown,
    Venue
  >(
    {
      name: "bystander",
      standIn,
      parts: ["body", "sight", "hearing", "ladder"],
      options: BYSTANDER_OPTIONS,
      setUp: (grid, guests) => ({
        programme,
        traits,
        seats: laySeats(grid, programme.places, guests),
        dealt: [],
      }),
      fields: ["temperament", "needs", "routine"],
      facing: (random) => randomBetween(random, -Math.PI, Math.PI),
      memory: newMemory,
      visible: ["seats", "goal", "isWilling"],
      tree: bystanderTree(programme),
      think(context, runTree) {
        const levels = context.agent.memory.needs;
        for (const [need, { seconds = Infinity }] of growing)
          levels[need] = Math.min(1, levels[need] + TICK_SECONDS / seconds);
        dealPlaces(context);
        keepTime(context);
        noteDangers(context);
        // Or a new crowd would all choose where to stand in one tick.
        const { behavior, alert } = context.agent;
        if (behavior.time > 0 || alert !== "unaware" || takeTurn(context)) runTree(TICK_SECONDS);
        faceWhatMatters(context);
      },
      states: ["respond", "talk", "busy", "idle"],
      stateOf,
      show({ agent: { memory, partner } }) {
        const { activity, cause, saying, animation, needs, temperament } = memory;
        return { activity, cause, saying, animation, partner, needs, temperament };
      },
      explain,
      labels: ["unaware", "suspicious", "alert", "crisis"],
      stop: letGo,
      // A response outlasts the crisis that began it.
      forget({ agent: { memory }, knowledge }, target) {
        memory.hazards = memory.hazards.filter(({ id, isEvidence }) => isEvidence || id !== target);
        return knowledge.ladders.some(
          ({ level, lastSeen }) => lastSeen?.target === target && (memory.isHurried || level === "crisis"),
        );
      },
      shapes: bystanderShapes(programme, traits),
      outline: programme,
      carryOver: (saved, fresh) => ({
        ...fresh,
        temperament: traits.temperaments.includes(saved.temperament) ? saved.temperament : fresh.temperament,
        needs: Object.fromEntries(traits.needs.map((need) => [need, saved.needs[need] ?? fresh.needs[need]])),
      }),
    },
    others,
  );
}

/** It always runs from trouble, which is the costliest response. */
function standIn(position: Point): Kind {
  const responses = [{ name: "run", lines: [{ walkTo: "away" }], weights: { timid: 1 } }];
  return bystanderKind({ places: [{ kind: "bar", position }], responses });
}

function newMemory({ name, position, spec, random, common }: Spawn<Venue>): BystanderMemory {
  const { traits, programme } = common;
  const drawn = traits.temperaments[randomIndex(random, traits.temperaments.length)];
  const { temperament = drawn, needs = {}, routine = null }: BystanderTraits = spec;
  if (routine !== null) checkRoutine(`${name}.routine`, routine, programme.activities);
  if (!traits.temperaments.includes(temperament))
    within(name, () => refuseUnknown("temperament", temperament, traits.temperaments));
  checkObject(`${name}.needs`, needs);
  checkFields(`need of ${name}:`, needs, traits.needs);
  for (const [need, level] of Object.entries(needs))
    checkNumber(`Need ${quote(need)} of ${name}`, level, 0, 1);
  return {
    temperament,
    needs: { ...Object.fromEntries(traits.needs.map((need) => [need, randomFloat(random)])), ...needs },
    shunned: [],
    isWilling: false,
    goal: null,
    headway: { from: position, since: 0, lastAt: -Infinity },
    ...UNOCCUPIED,
    ...UNTROUBLED,
    routine,
  };
}

/** In the trace, it goes by its rung on the ladder. */
function explain(context: BystanderContext): TraceSummary {
  const { agent, knowledge } = context;
  const trace = (note: Omit<TraceNote, "stage" | "part">): void =>
    context.trace!({ stage: "believed", part: "memory", lasts: 0, ...note });
  const amiss = [...new Set(concernOf(context).disturbances.map(({ kind }) => kind))].join(" and ");
  if (amiss)
    trace({
      label: "disturbances",
      says: `knows that something is amiss (${amiss})`,
    });
  for (const { lastSeen, faction } of knowledge.ladders) {
    if (!lastSeen) continue;
    const { target, position: at } = lastSeen;
    const says = `knows ${target} for ${fears(context, faction) ? "a danger" : "a thief"}, last at ${placeName(at)}`;
    trace({
      label: target,
      says,
      draw: { shape: "point", at },
      layer: "belief",
    });
  }
  for (const { id, isEvidence, position: at } of agent.memory.hazards) {
    const kind = knowledge.ladders[0].disturbances.find(({ subject }) => subject === id)?.kind ?? "danger";
    const what = isEvidence ? `the ${kind}` : id;
    const says = `keeps away from where it saw ${what}, at ${placeName(at)}`;
    trace({
      label: id,
      says,
      draw: { shape: "point", at },
      layer: "belief",
    });
  }
  const duty = shiftOf(context)?.do;
  if (duty)
    trace({ label: "routine", says: `knows that it is time to ${duty}`, isAside: agent.state === "respond" });
  return { label: agent.alert, meters: { ...agent.memory.needs, temperament: agent.memory.temperament } };
}

/** Ends a bystander's line early, or one that is `untilReported`: give the words, the animation or the kind of place. */
export function endLine(world: World, id: string, subject: string): void {
  actAs(
    world,
    id,
    (context: BystanderContext) => {
      const leader = context.agent.memory?.isLeading ? undefined : partnerOf(context);
      reportEnded((leader ?? context).agent.behavior, subject);
    },
    "endLine",
  );
}
