// A companion senses things, and plans with STUP what to do about them.
import { checkFields, checkNumber, checkObject } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { thingAndPlace } from "../../core/trace.js";
import type { Behavior } from "../../decide/behavior.js";
import type { Facts } from "../../decide/planning/planner.js";
import { intentionOf } from "../../decide/planning/stup.js";
import {
  actAs,
  type AgentContext,
  type AgentOptions,
  defineKind,
  type Kind,
  type KindSettings,
  type MovementEvent,
  type OwnEvent,
  type TraceSummary,
  thingSense,
  waitForGame,
  walkTo,
  type World,
  type WorldOptions,
} from "../../world/index.js";
import { checkOwnFacts } from "./check-blueprint.js";
import { checkDefinition, type CompanionDefinition, defineCompanion } from "./definition.js";
import { changeNeeds } from "./mind.js";
import { COMPANION_OPTIONS, type CompanionOptions, THOUGHT_SECONDS, TICKS_PER_THOUGHT } from "./options.js";
import {
  COMPANION_MEMORY,
  type CompanionContext,
  type CompanionMemory,
  type CompanionShown,
  type DeedEvent,
} from "./state.js";
import { think } from "./think.js";

/** The settings of `companionKind`: a definition, `COMPANION_OPTIONS`, and the settings of every kind. */
export interface CompanionSettings<Data = unknown, Event extends string = never>
  extends
    KindSettings<Data, Event>,
    Partial<
      CompanionOptions &
        WorldOptions &
        Pick<AgentOptions, "opensDoors" | "closesDoors" | "doorPatience" | "torch">
    > {
  /** The result of `defineCompanion`. Without one, the companion only wanders. */
  readonly definition?: CompanionDefinition;
}

/** The kind of agent that `companionKind` returns. An agent's `state` is the name of its goal, or "wander". */
export type CompanionKind<Data = unknown, Event extends string = never> = Kind<{
  data: Data;
  state: string;
  event: MovementEvent | DeedEvent | OwnEvent<Event>;
  shown: CompanionShown;
  options: CompanionOptions;
  spec: {};
}>;

/** Changes that your game makes to a companion's facts and needs. Pass each change once. */
export interface CompanionChanges {
  /** New values for facts about the companion, for example after your game makes it drop something. */
  readonly facts?: Facts;
  /** The amount to add to each need, from -1 to 1. */
  readonly changes?: Readonly<Record<string, number>>;
}

/** All that it knows of is listed in the trace this often. */
const TICKS_PER_INVENTORY = 15;

/**
 * Defines a planning companion for a world. Pass `things` to `stepWorld`, and use `tellCompanion` to change the
 * companion's facts and needs.
 *
 * Other agents and targets count as things if the definition has a kind named after their kind or faction, such as
 * `monster` or `player`. An agent's state is a fact about it, and so are a target's tags and acts. Give such a kind
 * `forgetSeconds`, or the companion will not follow it out of sight.
 */
export function companionKind<Data = unknown, const Event extends string = never>(
  settings: CompanionSettings<Data, Event> = {},
): CompanionKind<Data, NoInfer<Event>> {
  checkObject("The options of a companion", settings);
  const {
    definition = defineCompanion({ kinds: {} }),
    tree: given,
    ...others
  } = settings as CompanionSettings;
  checkDefinition(definition);
  const decider = definition.decider as Behavior<AgentContext>;
  const tree = typeof given === "function" ? given(decider) : given;
  const isPlanning = !tree || contains(tree, decider);
  const kind: Kind = defineKind<
    unknown,
    CompanionMemory,
    typeof COMPANION_OPTIONS,
    never,
    string,
    CompanionShown
  >(
    {
      name: "companion",
      standIn,
      parts: ["body", "sight"],
      options: COMPANION_OPTIONS,
      relations: {},
      things: thingSense([...definition.kinds.keys()]),
      memory: () => ({
        needs: Object.fromEntries(definition.needs.map(([name, { start = 0 }]) => [name, start])),
        facts: {},
        known: [],
        goal: null,
        plan: [],
        progress: null,
        candidates: [],
        walk: null,
        gaze: null,
        approach: null,
      }),
      tree: decider,
      think(context, runTree) {
        if (tickOf(context) % TICKS_PER_THOUGHT !== 0) return carryOn(context);
        think(context, definition, () => {
          runTree(THOUGHT_SECONDS);
          return isPlanning ? intentionOf(decider, context.agent.behavior, tree) : null;
        });
      },
      states: ["wander"],
      stateOf: ({ agent }) => agent.memory.goal?.name ?? "wander",
      show({ agent: { memory } }) {
        const { needs, facts, known, goal, plan, progress, candidates } = memory;
        return { needs, facts, known, goal, plan, progress, candidates };
      },
      explain,
      labels: ["wander", ...goalsOf(definition)],
      stop: ({ agent }) =>
        void Object.assign(agent.memory, { goal: null, plan: [], walk: null, gaze: null, approach: null }),
      shapes: {
        memory: COMPANION_MEMORY,
        canResume: ({ needs, known }) =>
          definition.needs.every(([name]) => Object.hasOwn(needs, name)) &&
          known.every((thing) => definition.kinds.has(thing.kind)),
      },
      outline: outlineOf(definition),
      carryOver: (saved, fresh) => ({
        ...fresh,
        needs: Object.fromEntries(
          definition.needs.map(([name]) => [name, saved.needs[name] ?? fresh.needs[name]]),
        ),
        facts: saved.facts,
        known: saved.known.filter((thing) => definition.kinds.has(thing.kind)),
      }),
    },
    { ...others, tree },
  );
  return kind as CompanionKind<Data, Event>;
}

/** It goes to pat the player, which takes a plan of two steps. */
function standIn(): Kind {
  const definition = defineCompanion({
    needs: { love: { start: 1, growth: 1 } },
    actions: { rise: { effects: { up: true }, seconds: 0 } },
    kinds: {
      player: {
        actions: {
          pat: { requires: { up: true }, effects: { up: false }, changes: { love: -1 }, seconds: 0 },
        },
        goals: { greet: { does: "pat", score: ({ needs }) => needs.love } },
      },
    },
  });
  return companionKind({ definition });
}

function tickOf({ time }: AgentContext): number {
  return Math.round(time * TICKS_PER_SECOND);
}

/** Between two thoughts. */
function carryOn(context: CompanionContext): void {
  const { walk, gaze } = context.agent.memory;
  if (walk) walkTo(context, walk.goal, walk);
  context.gaze = gaze;
  // It must not think again until `things` show what came of its deed.
  if ((tickOf(context) + 1) % TICKS_PER_THOUGHT === 0) waitForGame(context, "did");
}

function contains(tree: Behavior<AgentContext>, branch: Behavior<AgentContext>): boolean {
  return tree === branch || (tree.children?.some((child) => contains(child, branch)) ?? false);
}

/** The names that its memory and its plans refer to. */
function outlineOf({ blueprint, needs, kinds }: CompanionDefinition): string[] {
  const afforded = [["the companion", blueprint] as const, ...kinds].flatMap(
    ([owner, { actions = {}, goals = {} }]) => [
      `kind "${owner}"`,
      ...Object.keys(actions).map((name) => `action "${name}"`),
      ...Object.keys(goals).map((name) => `goal "${name}"`),
    ],
  );
  return [...needs.map(([name]) => `need "${name}"`), ...afforded];
}

function explain(context: CompanionContext): TraceSummary {
  const { needs, known } = context.agent.memory;
  const trace = context.trace!;
  for (const { id, kind, position: at, secondsUnseen } of tickOf(context) % TICKS_PER_INVENTORY === 0
    ? known
    : []) {
    const note = { label: id, isAside: true, draw: { shape: "point", at } } as const;
    const thing = thingAndPlace(id, kind, at);
    if (secondsUnseen === 0) trace({ stage: "sensed", part: "things", says: `sensed ${thing}`, ...note });
    else
      trace({
        stage: "believed",
        part: "memory",
        says: `remembers ${thing}`,
        values: { secondsUnseen },
        lasts: TICKS_PER_INVENTORY / TICKS_PER_SECOND,
        layer: "belief",
        ...note,
      });
  }
  return { meters: { ...needs } };
}

/** Changes the facts and needs of a companion in a world, between two steps. */
export function tellCompanion(world: World, id: string, told: CompanionChanges): void {
  checkObject("What a companion is told", told);
  checkFields("field", told, ["facts", "changes"]);
  const { facts = {}, changes = {} } = told;
  const tell = ({ agent }: AgentContext): void => {
    const memory = agent.memory as CompanionMemory | undefined;
    if (!memory?.known) throw new InputError(`${quote(id)} is a ${agent.kind}, which is no companion.`);
    checkOwnFacts("The input's facts", facts, false);
    checkObject("changes", changes);
    checkFields("need", changes, Object.keys(memory.needs));
    for (const need in changes) checkNumber(`changes.${need}`, changes[need], -1, 1);
    memory.facts = { ...memory.facts, ...facts };
    changeNeeds(memory, changes);
  };
  actAs(world, id, tell, "tellCompanion");
}

function goalsOf({ blueprint }: CompanionDefinition): string[] {
  return [blueprint, ...Object.values(blueprint.kinds)].flatMap(({ goals = {} }) => Object.keys(goals));
}
