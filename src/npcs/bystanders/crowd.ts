import { checkFields, checkFunction, checkList, checkNumber, checkObject } from "../../core/checks.js";
import { createClock, frameTime, tickTime } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { pickOptions } from "../../core/options.js";
import type { TimedQueue } from "../../core/timed-queue.js";
import type { TraceEntry } from "../../core/trace.js";
import { LADDER_FIELDS, LADDER_OPTIONS, ladderRules, type LadderSpec } from "../../sense/alert-ladder.js";
import { createInputBuffer, type InputBuffer } from "../../sense/input-buffer.js";
import { type GivenNoiseKinds, resolveNoiseKinds } from "../../sense/noise-kinds.js";
import type { LineOfSight } from "../../sense/sight.js";
import type { Noise } from "../../sense/truth.js";
import type { Word } from "../../sense/word.js";
import { checkGrid, type Grid } from "../../space/grid/grid.js";
import { createStepper } from "../at-rest.js";
import { doorsById } from "../movement/doors.js";
import { createNeighbours } from "../movement/neighbours.js";
import { TICKS_PER_SECOND } from "../tick.js";
import { admit, type BystanderSpec } from "./admit.js";
import { bystanderTree } from "./behaviors/bystander-tree.js";
import { type Bystander, createBystanderView, updateBystanderView } from "./bystander-view.js";
import type { Gathering } from "./context.js";
import { BYSTANDER_OPTIONS, type BystanderOptions, CROWD_OPTIONS, type CrowdOptions } from "./options.js";
import { type Programme, temperamentsOf } from "./programme.js";
import { readProgramme } from "./read-programme.js";
import { laySeats } from "./seats.js";
import type { CrowdEvent, CrowdState } from "./state.js";

export interface CrowdSpec<Data = unknown>
  extends Partial<BystanderOptions>, Partial<CrowdOptions>, Partial<Programme>, LadderSpec {
  readonly seed?: number;
  readonly bystanders: readonly BystanderSpec<Data>[];
  /** The same declaration as a squad takes. */
  readonly noiseKinds?: GivenNoiseKinds;
  readonly lineOfSight?: LineOfSight;
}

/** A handle on some bystanders, their level and what they do. */
export interface Crowd<Data = unknown> {
  readonly grid: Grid;
  /** A new list whenever one is added or removed, so it is safe to remove one while looping over it. */
  bystanders: readonly Bystander<Data>[];
  /** The crowd's clock: the sum of every `dt`. */
  time: number;
  /** Set this to hear of all that they sense, weigh and choose. It changes nothing. */
  onTrace?: ((entry: TraceEntry) => void) | undefined;
  readonly team: Gathering<Data>;
  readonly inbox: CrowdInbox;
  isStepping: boolean;
}

/** What the game has said, and no tick has yet taken in. */
export interface CrowdInbox {
  readonly noises: TimedQueue<Noise>;
  readonly words: TimedQueue<Word>;
  readonly buffer: InputBuffer;
}

const FIELDS = [
  "seed",
  "bystanders",
  "noiseKinds",
  "lineOfSight",
  "places",
  "needs",
  "activities",
  "responses",
];
const OPTIONS = [LADDER_OPTIONS, BYSTANDER_OPTIONS, CROWD_OPTIONS];

export function createCrowd<Data = unknown>(grid: Grid, spec: CrowdSpec<Data>): Crowd<Data> {
  checkGrid(grid);
  checkObject("createCrowd's second argument", spec);
  checkFields("option", spec, [
    ...FIELDS,
    ...LADDER_FIELDS,
    ...OPTIONS.flatMap((options) => Object.keys(options)),
  ]);
  const { seed = 0, bystanders, noiseKinds = {}, lineOfSight } = spec;
  checkNumber("seed", seed);
  checkList("bystanders", bystanders);

  const programme = readProgramme(grid, spec);
  const state: CrowdState<Data> = {
    seed,
    options: pickOptions(CROWD_OPTIONS, spec),
    bystanderOptions: pickOptions(BYSTANDER_OPTIONS, spec),
    programme,
    traits: { temperaments: temperamentsOf(programme), needs: Object.keys(programme.needs) },
    ladderRules: ladderRules(spec),
    noiseKinds: resolveNoiseKinds(noiseKinds),
    clock: createClock(TICKS_PER_SECOND),
    seats: [],
    bystanders: [],
    admitted: 0,
    doorRequests: [],
    events: [],
  };
  const crowd = assembleCrowd(
    grid,
    state,
    { noises: [], words: [], buffer: createInputBuffer() },
    lineOfSight,
  );
  const ids = bystanders.map((bystander) => bystander?.id);
  bystanders.forEach((bystander, i) => join(crowd, bystander, `bystanders[${i}]`, ids));
  state.seats = laySeats(
    grid,
    state.programme.places,
    state.bystanders.map(({ position }) => position),
  );
  return crowd;
}

export function updateViews<Data>({ bystanders, team: { state } }: Crowd<Data>): void {
  state.bystanders.forEach((body, i) => updateBystanderView(bystanders[i], body, state.clock));
}

/** Puts a handle round a state, new or restored. */
export function assembleCrowd<Data>(
  grid: Grid,
  state: CrowdState<Data>,
  inbox: CrowdInbox,
  lineOfSight: LineOfSight | undefined,
): Crowd<Data> {
  if (lineOfSight !== undefined) checkFunction("lineOfSight", lineOfSight);
  const stepper = createStepper();
  const team: Gathering<Data> = {
    grid,
    state,
    tree: bystanderTree(state.programme),
    lineOfSight: lineOfSight && deferringErrors(stepper, lineOfSight, false),
    stepper,
    afoot: createNeighbours(),
    doors: doorsById(grid),
    record: (bystander, type, details) =>
      state.events.push({
        type: type as CrowdEvent["type"],
        bystander,
        time: tickTime(state.clock),
        ...details,
      }),
  };
  const bystanders = state.bystanders.map((body) => createBystanderView(body, state.clock));
  return { grid, bystanders, time: frameTime(state.clock), team, inbox, isStepping: false };
}

/** `name` is what errors call it, and `reservedIds` are those of others who are yet to join. */
export function join<Data>(
  crowd: Crowd<Data>,
  spec: BystanderSpec<Data>,
  name: string,
  reservedIds: readonly unknown[],
): Bystander<Data> {
  const { state } = crowd.team;
  const body = admit(crowd.team, spec, name, reservedIds);
  const view = createBystanderView(body, state.clock);
  state.admitted++;
  state.bystanders = [...state.bystanders, body];
  crowd.bystanders = [...crowd.bystanders, view];
  return view;
}
