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

/**
 * What a monster is doing: `"searching"`, `"stalking"`, `"pursuing"`, `"fleeing"` or `"wandering"`.
 *
 * - `searching`: it searches the likely places, as a guard does. With no trail, it walks its `route`, or goes to the
 *   places that it has not seen for longest. It starts to stalk when it sees prey, or when the chance of the likeliest
 *   zone leads the next by `stalkAt`.
 * - `stalking`: it closes in on its prey without attacking. It pursues prey that it sees within `engageRange`. It
 *   searches again when it has been unsure of the zone for 1.5 seconds.
 * - `pursuing`: it runs at its prey and strikes. It stalks again when it has seen no prey for `loseSeconds`.
 * - `fleeing`: it leaves by doors that lead away. Fear, a kill, a `withdraw` hint or unreachable prey causes this. It
 *   starts to wander when it is far enough away and, if it is afraid, sees no prey.
 * - `wandering`: it strolls from zone to zone and keeps away. It flees again if it gets too near, or if it is afraid
 *   and sees prey. It searches again when the retreat's time is up.
 */
export type MonsterState = PredatorState;

/**
 * An event from a monster. Besides the events of every agent, such as `spotted` and `open-door`, a monster has these:
 *
 * - `swung`: a blow at `target` has begun. The blow lands after `swingSeconds`.
 * - `struck`: the blow has landed with `target` still within reach. Your game decides the damage.
 * - `missed`: `target` was out of reach, or the blow was interrupted. Every blow ends with `struck` or `missed`.
 * - `driven-off`: fear or `driveOff` has made the monster flee.
 *
 * `position` is the prey's position as the monster knows it. For `driven-off`, it is the monster's own position.
 */
export type MonsterEvent =
  | AgentEvent
  | EventOf<"swung" | "struck" | "missed", "target" | "position">
  | EventOf<"driven-off", "position">;

/**
 * The argument of `monsterKind`. It takes `MONSTER_OPTIONS`, the settings of every kind, and a guard's options apart
 * from those of the alert ladder.
 */
export interface MonsterSettings<Data = unknown, Event extends string = never>
  extends KindSettings<Data, Event>, Partial<AgentOptions & KindOptions & MonsterOptions> {
  /** Changes to `MONSTER_DOOR_WEIGHTS`. */
  readonly doorWeights?: GivenWeights<MonsterDoorWeights>;
}

/** The fields that a monster has in `world.agents`, besides those of every agent. */
export interface MonsterShown {
  /** Grows from 0, just after a kill, to 1 in `hungerSeconds`. */
  readonly hunger: number;
  /**
   * How near its prey must be for the monster to pursue, in cells. Hunger widens this from `fedRange` to
   * `starvingRange`. A monster with some fear uses `starvingRange`.
   */
  readonly engageRange: number;
  /** The progress of the current blow, from 0 to 1, or null if the monster is not striking. */
  readonly swing: number | null;
  /** Whether the monster is standing in wait beside a door. */
  readonly isLurking: boolean;
}

/** The definition of a monster, which `monsterKind` returns. Put it in the `kinds` of `createWorld`. */
export type MonsterKind<Data = unknown, State extends string = string, Event extends string = never> = Kind<{
  data: Data;
  state: State;
  event: MonsterEvent | OwnEvent<Event>;
  shown: MonsterShown;
  options: MonsterOptions;
  /** An agent of this kind may be given a starting `hunger`, from 0 to 1. The default is 0. */
  spec: { hunger?: number };
}>;

/**
 * Defines a monster for any level, flat or 3D. The monster prowls, stalks, lurks at doors, opens hiding places and
 * strikes the factions that its own faction hunts.
 *
 * The monster senses, searches, learns its prey's habits and tires of false alarms as a guard does. `MonsterState`
 * describes its five states. While it stalks, it follows the first of these rules that applies:
 *
 * 1. If it sees its prey, it walks at the prey at `menaceSpeed`.
 * 2. If it has just lost prey that it was pursuing, it runs to where it last saw the prey.
 * 3. If the prey is in a neighbouring zone, it waits beside the door for up to `lurkSeconds`.
 * 4. If the prey is further away, it closes in from door to door.
 * 5. Otherwise it goes in and searches, and opens the hiding places that its belief points to.
 *
 * When it gives up on prey that it has seen, it waits in ambush beside a door for `ambushSeconds`. It prefers any other
 * prey to prey that it cannot reach. After 10 seconds at unreachable prey, it retreats for `retreatSeconds`.
 */
export function monsterKind<Data = unknown>(
  settings?: MonsterSettings<Data> & { readonly tree?: undefined },
): MonsterKind<Data, MonsterState>;
/** Defines a monster that runs your own `tree`, which may have its own states and events. */
export function monsterKind<Data = unknown, const Event extends string = never>(
  settings: MonsterSettings<Data, Event>,
): MonsterKind<Data, string, NoInfer<Event>>;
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
        const shown = { hunger, engageRange: rangeOf(context), swing, isLurking };
        return isHunter(context) ? shown : { ...shown, target: null };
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

/**
 * Tells a monster that it has made a kill. Its hunger returns to 0, and it retreats for its `restSeconds`.
 *
 * Call `forgetTarget` for the victim too, or the monster comes back to the victim's trail. Throws an `InputError` if
 * the agent is not a monster.
 */
export function feedMonster(world: World, id: string): void {
  actAsMonster(world, id, "feedMonster", (context) => {
    const { memory, options, position } = context.agent;
    memory.hunger = 0;
    retreat(context, "meal", position, options.restSeconds);
  });
}

/**
 * Makes a monster flee at once, as from a flame. The monster keeps `retreatRange` cells away from `from` for `seconds`.
 *
 * By default, `from` is where the monster stands and `seconds` is its `retreatSeconds`. A retreat that is already under
 * way is never shortened. To add fear gradually, use `frightenAgent` or a noise with `fright`. Throws an `InputError`
 * if the agent is not a monster.
 */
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
