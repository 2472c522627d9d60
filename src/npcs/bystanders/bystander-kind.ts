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
/**
 * An event from a bystander. The usual ones are:
 *
 * - `alerted`: it reached another level of the alert ladder.
 * - `began`: it began the activity or response named in `text`.
 * - `animated`: it began the animation named in `text`.
 * - `said`: it spoke. The event has a `word` if the bystander passed on news.
 * - `called`: it called for help.
 * - `hid`, `came-out`: it entered or left a hiding place.
 * - `open-door`, `close-door`: it asks the game to call `setDoor`.
 * - `took-link`: it came out at the far end of a link, such as stairs.
 * - `stuck`: it is trying to move and making no progress.
 */
export type BystanderEvent = AgentEvent | EventOf<"began" | "animated", "text">;

/**
 * The settings of `bystanderKind` and `createCrowd`: places, scripts, alert ladder rules and options. All are optional.
 */
export interface BystanderSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, LadderSpec, Partial<BystanderOptions & CrowdOptions & Programme> {}

/** The fields that a bystander has in `world.agents`, in addition to those of every agent. */
export interface BystanderShown {
  /** The name of its current activity or crisis response, or null if it has none. */
  readonly activity: string | null;
  /**
   * What its current response is reacting to, or null outside a response.
   *
   * - `"feared"`: it saw a member of a faction that its own faction fears or is hunted by.
   * - The kind of a danger, such as `"gunshot"` or `"body"`. See `dangers` in `Programme`.
   * - `"reported"`: it recognised a thief, by the alert ladder.
   * - `"suspect"`: it recognised somebody, but the only disturbances that it knows of are dangers.
   *
   * A feared target outranks a danger, and a danger outranks a thief, for 8 seconds after it was last sensed. A
   * response ends early when a higher cause appears.
   */
  readonly cause: string | null;
  /** The text for its speech bubble, or null. */
  readonly saying: string | null;
  /** The name of the animation to play, or null. */
  readonly animation: string | null;
  /** The id of the bystander that it is talking with, or null. */
  readonly partner: string | null;
  /** The level of each need, from 0 to 1. You may write to these. Needs grow all the time, even in a crisis. */
  readonly needs: Record<string, number>;
  /** Selects which of each response's `weights` applies to this bystander. */
  readonly temperament: string;
}

/**
 * The personal traits that you can give to one bystander when you add it. A temperament, need or facing that you leave
 * out is chosen at random.
 */
export interface BystanderTraits {
  /** A name that the responses use in their `weights`. The defaults use "bold", "skittish" and "meek". */
  readonly temperament?: string;
  /** The starting level of each need, from 0 to 1. */
  readonly needs?: Readonly<Record<string, number>>;
  /** A daily schedule that replaces the `routine` of its kind. */
  readonly routine?: readonly Shift[] | null;
}

/** The kind of agent that `bystanderKind` returns, for the `kinds` of a world. */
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

/**
 * Defines a civilian for a world. A bystander does everyday activities and gossips. In a crisis it calls for help,
 * flees, hides or tells a guard.
 *
 * A bystander in a crisis performs one response after another until the crisis ends, and always finishes the last one.
 * For `avoidSeconds` after seeing a body or a feared target, it walks round that spot, and uses no place that is within
 * 6 cells and in sight of the spot.
 *
 * Throws an `InputError` if a script names a place, instruction or need that does not exist.
 */
export function bystanderKind<Data = unknown>(
  settings?: BystanderSettings<Data> & { readonly tree?: undefined },
): BystanderKind<Data, BystanderState>;
/** Defines a civilian that runs your own behaviour `tree`. Its `state` can then be any string. */
export function bystanderKind<Data = unknown, const Event extends string = never>(
  settings: BystanderSettings<Data, Event>,
): BystanderKind<Data, string, NoInfer<Event>>;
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

/**
 * Ends the script line that a bystander is performing. Use it to end a line early, or to end a line that has
 * `untilReported: true`.
 *
 * `subject` is the line's words, animation name or kind of place. Pass `"hide"` to bring a bystander out of its hiding
 * place, for example when the player opens its locker.
 */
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
