import { createOccupancyModel, OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkTexts,
} from "../../core/checks.js";
import { createClock, frameTime, simulatedTime, tickTime } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { pickOptions } from "../../core/options.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import type { TraceEntry } from "../../core/trace.js";
import { checkBehavior } from "../../decide/behavior.js";
import { LADDER_FIELDS, LADDER_OPTIONS, ladderRules, type LadderSpec } from "../../sense/alert-ladder.js";
import { createInputBuffer, type InputBuffer } from "../../sense/input-buffer.js";
import { type GivenNoiseKinds, resolveNoiseKinds } from "../../sense/noise-kinds.js";
import { odditiesOf } from "../../sense/oddities.js";
import type { Noise } from "../../sense/truth.js";
import type { Word } from "../../sense/word.js";
import { areaLabels } from "../../space/grid/areas.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { opacityOf } from "../../space/sight/opacity.js";
import { createStepper } from "../at-rest.js";
import { doorsById } from "../movement/doors.js";
import { createNeighbours } from "../movement/neighbours.js";
import { checkKeys } from "../movement/placing.js";
import { TICKS_PER_SECOND } from "../tick.js";
import { guardTree } from "./behaviors/guard-tree.js";
import { createKnowledge } from "./beliefs/knowledge.js";
import type { PendingReport } from "./beliefs/reports.js";
import { createViewCache } from "./beliefs/views.js";
import { type Causes, noteCause } from "./causes.js";
import type { SquadFunctions, Team } from "./context.js";
import { createGuardView, type Guard } from "./guard-view.js";
import { type GuardSpec, hire } from "./hire.js";
import { GUARD_OPTIONS, type GuardOptions, SQUAD_OPTIONS, type SquadOptions } from "./options.js";
import type { TeamState } from "./state.js";
import type { Echo } from "./turns.js";

export interface SquadSpec<Data = unknown>
  extends Partial<GuardOptions>, Partial<SquadOptions>, LadderSpec, SquadFunctions<Data> {
  readonly seed?: number;
  readonly guards: readonly GuardSpec<Data>[];
  /** The kinds of noise, or event. Once any is declared, others are refused, except the built-in "gunshot". */
  readonly noiseKinds?: GivenNoiseKinds;
  /** The `source`s, besides the guards' own ids, whose everyday noises are ignored. */
  readonly allies?: readonly string[];
  /** The keys that a target is taken to have, so that belief passes those locked doors. */
  readonly targetKeys?: readonly string[];
}

/** A handle on some guards, their level and their definition. */
export interface Squad<Data = unknown> {
  readonly grid: Grid;
  /** Those that are not each guard's own. `tuneSquad` changes them. */
  readonly options: Readonly<SquadOptions>;
  /** A new list whenever a guard is added or removed, so it is safe to remove one while looping over it. */
  guards: readonly Guard<Data>[];
  /** The squad's clock: the sum of every `dt`. */
  time: number;
  /** Set this to hear of all that the guards sense, believe, weigh and choose. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  readonly team: Team<Data>;
  readonly inbox: Inbox;
  isStepping: boolean;
}

/** What the game has said, and no tick has yet taken in. */
export interface Inbox {
  readonly noises: TimedQueue<Noise>;
  readonly reports: TimedQueue<PendingReport>;
  readonly words: TimedQueue<Word>;
  /** The noises that some guards have taken in, and others not yet. */
  echoes: Echo[];
  readonly buffer: InputBuffer;
  readonly causes: Causes;
}

export const SQUAD_FUNCTIONS = ["tree", "lineOfSight", "suspicion"] as const;
const SQUAD_FIELDS = ["seed", "guards", "noiseKinds", "allies", "targetKeys", ...SQUAD_FUNCTIONS];

export function createSquad<Data = unknown>(grid: Grid, spec: SquadSpec<Data>): Squad<Data> {
  checkGrid(grid);
  checkObject("createSquad's second argument", spec);
  checkFields("option", spec, [
    ...SQUAD_FIELDS,
    ...LADDER_FIELDS,
    ...Object.keys(LADDER_OPTIONS),
    ...Object.keys(GUARD_OPTIONS),
    ...Object.keys(SQUAD_OPTIONS),
  ]);
  const {
    seed = 0,
    guards,
    noiseKinds = {},
    allies = [],
    targetKeys = [],
    tree,
    lineOfSight,
    suspicion,
  } = spec;
  checkNumber("seed", seed);
  checkList("guards", guards);
  checkTexts("allies", allies);
  checkKeys(grid, "targetKeys", targetKeys);

  const options = pickOptions(SQUAD_OPTIONS, spec);
  const state: TeamState<Data> = {
    seed,
    options,
    guardOptions: pickOptions(GUARD_OPTIONS, spec),
    noiseKinds: resolveNoiseKinds(noiseKinds),
    ladderRules: ladderRules(spec),
    allies: [...allies],
    targetKeys: [...targetKeys],
    clock: createClock(TICKS_PER_SECOND),
    guards: [],
    hired: 0,
    knowledge: createKnowledge(options.forewarned),
    doorRequests: [],
    calls: [],
    events: [],
  };
  const squad = assembleSquad(
    grid,
    state,
    { noises: [], reports: [], words: [], echoes: [], buffer: createInputBuffer(), causes: {} },
    { tree, lineOfSight, suspicion },
  );
  const ids = guards.map((guard) => guard?.id);
  guards.forEach((guard, i) => enrol(squad, guard, `guards[${i}]`, ids));
  return squad;
}

export function enrol<Data>(
  squad: Squad<Data>,
  spec: GuardSpec<Data>,
  name: string,
  reservedIds?: readonly unknown[],
): Guard<Data> {
  const { state } = squad.team;
  const guard = hire(squad.team, spec, name, reservedIds);
  const view = createGuardView(guard, state.clock);
  state.hired++;
  state.guards = [...state.guards, guard];
  squad.guards = [...squad.guards, view];
  return view;
}

/** Puts a handle round a state, new or restored. */
export function assembleSquad<Data>(
  grid: Grid,
  state: TeamState<Data>,
  inbox: Inbox,
  functions: SquadFunctions<Data>,
): Squad<Data> {
  const { tree = guardTree<Data>(), lineOfSight, suspicion } = functions;
  checkBehavior("tree", tree);
  for (const [name, given] of Object.entries({ lineOfSight, suspicion })) {
    if (given !== undefined) checkFunction(name, given);
  }
  // These go over the whole map, which is better done now than in the first frame of a chase.
  areaLabels(grid);
  opacityOf(grid);
  const target = { isPlayer: true, opensDoors: state.options.targetOpensDoors, keys: state.targetKeys };
  const model = createOccupancyModel(grid, pickOptions(OCCUPANCY_OPTIONS, state.options), target);
  const stepper = createStepper();
  const judge: SquadFunctions<Data>["suspicion"] = (sighting, guard) => {
    const answer = suspicion!(sighting, guard);
    checkNumber("What suspicion() returns", answer, 0);
    return answer;
  };
  const team: Team<Data> = {
    grid,
    state,
    stepper,
    functions: {
      tree: functions.tree,
      lineOfSight: lineOfSight && deferringErrors(stepper, lineOfSight, false),
      suspicion: suspicion && deferringErrors(stepper, judge, 0),
    } as SquadFunctions,
    tree: tree as Team["tree"],
    model,
    views: createViewCache(grid),
    oddities: odditiesOf(grid),
    afoot: createNeighbours(),
    doors: doorsById(grid),
    noteCause: (guard, cause) => noteCause(inbox.causes, guard, cause, simulatedTime(state.clock)),
    record: (guard, type, details) =>
      state.events.push({ type, guard, time: tickTime(state.clock), ...details }),
  };
  const guards = state.guards.map((guard) => createGuardView(guard, state.clock));
  return {
    grid,
    options: state.options,
    guards,
    time: frameTime(state.clock),
    team,
    inbox,
    isStepping: false,
  };
}
