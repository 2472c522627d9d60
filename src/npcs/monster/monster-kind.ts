// A monster has a guard's senses and belief, and the room stalker's five states. Its machine is in `behaviors/`.
import { checkFields, checkNumber, checkObject, checkPoint } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { percent } from "../../core/trace.js";
import { checkHeight, pointOn } from "../../space/grid/cells.js";
import {
  abandonHunts,
  actAs,
  AGENT_OPTIONS,
  type AgentEvent,
  type AgentOptions,
  defineKind,
  type EventOf,
  type Kind,
  type KindOptions,
  type KindSettings,
  lookAt,
  type OwnEvent,
  quarryOf,
  type TraceSummary,
  type World,
} from "../../world/index.js";
import { type GivenWeights, resolveDoorWeights } from "../predator/door-utility.js";
import type { PredatorState } from "../predator/state-machine.js";
import { assess, retreat } from "./assess.js";
import { isHunter, monsterMachine, rangeOf } from "./behaviors/monster-machine.js";
import { MONSTER_DOOR_WEIGHTS, type MonsterDoorWeights } from "./doors.js";
import { MONSTER_OPTIONS, type MonsterOptions } from "./options.js";
import { createMonsterMemory, type MonsterContext, type MonsterMemory, monsterMemoryShape } from "./state.js";

export type MonsterState = PredatorState;

export type MonsterEvent =
  | AgentEvent
  | EventOf<"swung" | "struck" | "missed", "target" | "position">
  | EventOf<"driven-off", "position">;

export interface MonsterSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<AgentOptions & KindOptions & MonsterOptions> {
  /** Changes to `MONSTER_DOOR_WEIGHTS`. */
  readonly doorWeights?: GivenWeights<MonsterDoorWeights>;
}

/** What a monster shows, besides what every agent does. */
export interface MonsterShown {
  /** From 0, just fed, to 1. */
  readonly hunger: number;
  /** How near its prey must be for it to pursue, in cells. */
  readonly engageRange: number;
  /** The id of whoever it is pursuing or menacing, or null. */
  readonly prey: string | null;
  /** How far through a blow it is, from 0 to 1. */
  readonly swing: number | null;
  /** Whether it is standing in wait beside a door. */
  readonly isLurking: boolean;
}

export type MonsterKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: MonsterEvent | OwnEvent<Event>;
  shown: MonsterShown;
  options: MonsterOptions;
  /** The hunger that it starts with. By default, 0. */
  spec: { hunger?: number };
}>;

/** Prowls, stalks, lurks at doors and strikes those whom its faction hunts. Fear or a director's hint sends it away. */
export function monsterKind<Data = unknown>(
  settings?: MonsterSettings<Data> & { readonly tree?: undefined },
): MonsterKind<Data, MonsterState>;
export function monsterKind<Data = unknown, const Event extends string = never>(
  settings: MonsterSettings<Data, Event>,
): MonsterKind<Data, string, Event>;
export function monsterKind(settings: object = {}): Kind {
  checkObject("The options of a monster", settings);
  const { doorWeights = {}, ...others }: MonsterSettings = settings;
  return defineKind<unknown, MonsterMemory, typeof MONSTER_OPTIONS, never, MonsterState, MonsterShown>(
    {
      name: "monster",
      standIn: () => monsterKind(),
      parts: ["body", "sight", "hearing", "belief", "fear"],
      options: MONSTER_OPTIONS,
      isHostile: true,
      fields: ["hunger"],
      memory({ name, spec: { hunger = 0 } }) {
        checkNumber(`${name}.hunger`, hunger as number, 0, 1);
        return createMonsterMemory(hunger as number);
      },
      tree: monsterMachine(resolveDoorWeights(MONSTER_DOOR_WEIGHTS, doorWeights)),
      think,
      states: ["stalking", "pursuing", "wandering", "fleeing", "searching"],
      stateOf: () => "searching",
      show(context) {
        const { hunger, swing, isLurking } = context.agent.memory;
        const prey = (isHunter(context) && !context.agent.suspended && quarryOf(context)?.target) || null;
        return { hunger, engageRange: rangeOf(context), prey, swing, isLurking };
      },
      explain,
      stop: ({ agent }) => void (agent.memory = createMonsterMemory(agent.memory.hunger)),
      forget({ agent: { memory } }) {
        Object.assign(memory, { trail: null, hasSeenPrey: false });
        return false;
      },
      shapes: { memory: monsterMemoryShape() },
      carryOver: ({ hunger, retreat }, fresh) => ({ ...fresh, hunger, retreat }),
    },
    { nearRange: nearRangeFor(others.radius), ...others },
  );
}

/** It senses as far beyond its body as a guard does, or prey could stand behind a wide one unnoticed. */
function nearRangeFor(radius: unknown): number | undefined {
  const { nearRange, radius: usual } = AGENT_OPTIONS;
  return typeof radius === "number" && radius > usual.default && radius <= usual.max
    ? nearRange.default + radius - usual.default
    : undefined;
}

function think(context: MonsterContext, runTree: (dt: number) => void): void {
  const { agent, time } = context;
  const { memory } = agent;
  assess(context);
  // One who was driven off, or has fed, comes back to the trails that it left.
  if (memory.retreat?.cause === "hint") abandonHunts(context);
  if (!isHunter(context)) memory.trail = null;
  else if (agent.state === "pursuing") memory.trail = quarryOf(context)?.lastKnown ?? memory.trail;
  runTree(TICK_SECONDS);
  const glimpse = agent.contacts.find(({ stage, seenAt }) => stage === "glimpsed" && seenAt === time);
  if (glimpse && isHunter(context) && !quarryOf(context)) lookAt(context, glimpse.position);
}

function explain(context: MonsterContext): TraceSummary {
  const { memory, position } = context.agent;
  const { hunger, certainty, visit } = memory;
  const trace = context.trace!;
  const range = rangeOf(context);
  trace({
    stage: "believed",
    part: "hunger",
    label: "range of engagement",
    ...(quarryOf(context) &&
      isHunter(context) && {
        says: `attacks within ${range.toFixed(1)} cells, at ${percent(hunger)} hunger`,
      }),
    draw: { shape: "ring", at: position, radius: range },
    layer: "cones",
  });
  const area = memory.retreat ?? visit;
  if (area) {
    const draw = { shape: "ring", at: area.position, radius: area.radius } as const;
    trace({
      stage: "believed",
      part: "area",
      label: memory.retreat ? "keeps out" : "visits",
      draw,
      layer: "belief",
    });
  }
  return { meters: { hunger, certainty } };
}

/** Tells a monster that it has made a kill, which resets its hunger. It then withdraws for its `restSeconds`. */
export function feedMonster(world: World, id: string): void {
  actAsMonster(world, id, "feedMonster", (context) => {
    const { memory, options, position } = context.agent;
    memory.hunger = 0;
    retreat(context, "meal", position, options.restSeconds);
  });
}

/** Makes a monster flee at once, as from a flame. By default it flees from where it stands, for its `retreatSeconds`. */
export function driveOff(
  world: World,
  id: string,
  how: { readonly from?: Point; readonly seconds?: number } = {},
): void {
  actAsMonster(world, id, "driveOff", (context) => {
    const { agent, grid } = context;
    checkObject("driveOff's third argument", how);
    checkFields("option", how, ["from", "seconds"]);
    const { from = agent.position, seconds = agent.options.retreatSeconds } = how;
    checkPoint("from", from);
    checkHeight(grid, "from", from);
    checkNumber("seconds", seconds, 0, MONSTER_OPTIONS.retreatSeconds.max);
    retreat(context, "fear", pointOn(grid, from), seconds);
  });
}

function actAsMonster(
  world: World,
  id: string,
  caller: string,
  act: (context: MonsterContext) => void,
): void {
  const checked = (context: MonsterContext): void => {
    if (context.agent.options.hungerSeconds === undefined)
      throw new InputError(
        `${quote(id)} is not a monster. ${caller} takes an agent of a kind that monsterKind() made.`,
      );
    act(context);
  };
  actAs(world, id, checked, caller);
}
