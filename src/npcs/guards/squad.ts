import { createOccupancyModel, OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import { checkFields, checkList, checkNumber, checkObject, checkTexts } from "../../core/checks.js";
import { createClock, frameTime } from "../../core/clock.js";
import { InputError, refuse } from "../../core/input-error.js";
import { pickOptions, resolveOptions } from "../../core/options.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import type { TraceEntry } from "../../core/trace.js";
import { checkBehavior } from "../../decide/behavior.js";
import type { Noise } from "../../sense/truth.js";
import { checkGrid, type Grid } from "../../space/grid.js";
import { guardTree } from "./behaviors/guard-tree.js";
import type { SquadFunctions, Team } from "./context.js";
import { createGuardView, type Guard } from "./guard-view.js";
import { checkKeys, type GuardSpec, hire } from "./hire.js";
import { createKnowledge } from "./beliefs/knowledge.js";
import {
  GUARD_OPTIONS,
  type GuardOptions,
  NOISE_KIND_OPTIONS,
  type NoiseKind,
  SQUAD_OPTIONS,
  type SquadOptions,
  TICKS_PER_SECOND,
} from "./options.js";
import type { PendingReport } from "./beliefs/reports.js";
import type { TeamState } from "./state.js";

export interface SquadSpec<Data = unknown>
  extends Partial<GuardOptions>, Partial<SquadOptions>, SquadFunctions<Data> {
  readonly seed?: number;
  readonly guards: readonly GuardSpec<Data>[];
  /** What each kind of noise means. A "gunshot" has an alarm of 1 and a range of 30 unless this says otherwise. */
  readonly noiseKinds?: Readonly<Record<string, Partial<NoiseKind>>>;
  /** The `source`s, besides the guards' own ids, whose everyday noises are ignored. */
  readonly allies?: readonly string[];
  /** The keys that a target is taken to have, so that belief passes those locked doors. */
  readonly targetKeys?: readonly string[];
}

/** A handle on some guards, their level and their definition. */
export interface Squad<Data = unknown> {
  readonly grid: Grid;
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
}

export const SQUAD_FUNCTIONS = ["tree", "lineOfSight", "suspicion"] as const;
const GUNSHOT: NoiseKind = { alarm: 1, range: 30 };
const SQUAD_FIELDS = ["seed", "guards", "noiseKinds", "allies", "targetKeys", ...SQUAD_FUNCTIONS];

export function createSquad<Data = unknown>(grid: Grid, spec: SquadSpec<Data>): Squad<Data> {
  checkGrid(grid);
  checkObject("createSquad's second argument", spec);
  checkFields("option", spec, [
    ...SQUAD_FIELDS,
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

  const state: TeamState<Data> = {
    seed,
    options: pickOptions(SQUAD_OPTIONS, spec),
    guardOptions: pickOptions(GUARD_OPTIONS, spec),
    noiseKinds: resolveNoiseKinds(noiseKinds),
    allies: [...allies],
    targetKeys: [...targetKeys],
    clock: createClock(TICKS_PER_SECOND),
    guards: [],
    hired: 0,
    knowledge: createKnowledge(),
    doorRequests: [],
    events: [],
  };
  const squad = assembleSquad(grid, state, { noises: [], reports: [] }, { tree, lineOfSight, suspicion });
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
    if (given !== undefined && typeof given !== "function") refuse(name, "a function", given);
  }
  const target = { isPlayer: true, opensDoors: state.options.targetOpensDoors, keys: state.targetKeys };
  const model = createOccupancyModel(grid, pickOptions(OCCUPANCY_OPTIONS, state.options), target);
  const team = { grid, state, functions, tree, model, views: { revision: -1, count: 0, byEye: new Map() } };
  const guards = state.guards.map((guard) => createGuardView(guard, state.clock));
  return { grid, guards, time: frameTime(state.clock), team, inbox, isStepping: false };
}

export function checkAtRest<Data>(squad: Squad<Data>, what: string): void {
  if (!squad.isStepping) return;
  throw new InputError(
    `${what} was called from inside stepSquad. Emit an event, and call it when the step has returned.`,
  );
}

function resolveNoiseKinds(given: NonNullable<SquadSpec["noiseKinds"]>): Record<string, NoiseKind> {
  checkObject("noiseKinds", given);
  const kinds = Object.entries({ ...given, gunshot: { ...GUNSHOT, ...given.gunshot } });
  return Object.fromEntries(kinds.map(([name, kind]) => [name, resolveOptions(NOISE_KIND_OPTIONS, kind)]));
}
