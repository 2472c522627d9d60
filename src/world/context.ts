// What an agent's tree is given. The public type shows only what the agent knows, and nothing in it can be assigned
// but its gaze, its data and its memory. Verbs reach the engine through `inside`.
import { refuse } from "../core/input-error.js";
import type { Clue, Hint, News, Sighting, Sound } from "../core/percept.js";
import type { Point } from "../core/point.js";
import type { Tracer } from "../core/trace.js";
import type { Noticed } from "../sense/evidence.js";
import type { Target } from "../sense/truth.js";
import type { Grid } from "../space/grid/grid.js";
import { rememberedGrid } from "../space/grid/remembered-grid.js";
import type { Agent } from "./agent-view.js";
import type { Sign } from "./beliefs/signs.js";
import type { Budget } from "./budget.js";
import type { Engine, Archetype } from "./engine.js";
import type { Stranger } from "./movement/avoidance.js";
import { type Body, createBody } from "./movement/body.js";
import type { PausedSearch } from "./movement/long-search.js";
import type { WalkOptions } from "./movement/walk-to.js";
import type { AgentOptions } from "./options.js";
import type { AgentState, Concern, Contact, Knowledge, Lead, Track } from "./state.js";

/** What an agent can see of an ally. */
export type Ally = Readonly<
  Pick<
    AgentState,
    "id" | "kind" | "faction" | "position" | "facing" | "velocity" | "state" | "alert" | "partner"
  >
>;

/** An ally of the same kind, with the fields of its memory that the kind lists as `visible`. */
export interface Peer<Memory> extends Ally {
  readonly memory: Readonly<Partial<Memory>>;
}

/** An agent who shares this agent's belief, and so also tells it its role, claim and path. */
export interface TeamMate extends Ally, Readonly<Pick<AgentState, "assignment" | "claim" | "path">> {
  readonly options: AgentOptions;
  readonly fear: Readonly<AgentState["fear"]>;
}

/** The agent's own state, as its actions read it from `context.agent`. */
export interface Self<Data = unknown, Memory = unknown, Own = {}>
  extends
    TeamMate,
    Readonly<
      Pick<
        AgentState,
        | "serial"
        | "keys"
        | "passes"
        | "post"
        | "route"
        | "random"
        | "sees"
        | "suspended"
        | "hidingPlace"
        | "heardAt"
        | "pondered"
        | "climb"
        | "calls"
        | "behavior"
      >
    > {
  /** The current value of each of its options. */
  readonly options: AgentOptions & Own;
  /** Its awareness of each target that it has seen lately. */
  readonly contacts: readonly Readonly<Contact>[];
  /** The noise, glimpse or word that it means to look into, or null. */
  readonly lead: Readonly<Lead> | null;
  /** Your game's own data. It is saved, so it must be plain data. */
  data: Data;
  /** The kind's own data, which starts as the `memory` of its `KindSpec`. It is saved, so it must be plain data. */
  memory: Memory;
}

/** What an agent sensed in one tick. */
export interface Percepts {
  /** For a kind with awareness, only those that it is aware enough of to act on. */
  readonly sightings: readonly Sighting[];
  /** The noises that it heard. Each has a direction and a loudness. */
  readonly sounds: readonly Sound[];
  /** The evidence that it newly noticed: objects, doors and lamps that are out of place, and empty posts. */
  readonly clues: readonly Clue[];
  /** What others told it, in a call for help or in talk. */
  readonly news: readonly News[];
  /** What a director told it: areas to visit or to withdraw from. */
  readonly hints: readonly Hint[];
}

/**
 * What an agent's actions and conditions are given. It holds only what the agent has sensed or been told, so an action
 * cannot cheat. Only `gaze`, `agent.data` and `agent.memory` can be assigned. Pass it to verbs such as `walkTo` and
 * `emit`.
 */
export interface AgentContext<Data = unknown, Memory = unknown, Own = {}, Common = unknown> {
  /** The agent that is acting. */
  readonly agent: Self<Data, Memory, Own>;
  /** The same as `agent`. */
  readonly guard: Self<Data, Memory, Own>;
  /** What it believes and remembers. Agents who share a belief share this. */
  readonly knowledge: {
    readonly tracks: readonly Readonly<Track>[];
    readonly ladders: readonly Readonly<Concern>[];
    /** The evidence that it has seen. An object is listed until its place is seen empty. */
    readonly noticed: readonly Readonly<Noticed>[];
    /** The small signs of the last half minute. The latest comes last. */
    readonly signs: readonly Readonly<Sign>[];
  };
  /** What it sensed in this tick. */
  readonly percepts: Percepts;
  /** What the kind's `setUp` gave. */
  readonly common: Common;
  /** The level, with its doors and lamps as the agent remembers them. Do not keep it beyond this tick. */
  readonly grid: Grid;
  /** Simulated seconds. */
  readonly time: number;
  /** Reports a note to the inspector. It is undefined while nothing listens, so call it as `trace?.(note)`. */
  readonly trace: Tracer | undefined;
  /** The facing that it wants for this tick. Null to look where it is going. */
  gaze: number | null;
}

export const NO_PERCEPTS: Percepts = { sightings: [], sounds: [], clues: [], news: [], hints: [] };

/** One for each agent, used again on every tick. It is a class so that `grid` is worked out only when it is read. */
export class Context implements AgentContext {
  readonly engine: Engine;
  readonly archetype: Archetype;
  readonly agent: AgentState;
  readonly knowledge: Knowledge;
  /** What the game is shown. */
  view!: Agent;
  /** The path that the view shows, and from which of its points. */
  shownPath: AgentState["path"] = null;
  shownNext: number | undefined = undefined;
  time = 0;
  trace: Tracer | undefined = undefined;
  percepts = NO_PERCEPTS;
  /** The targets that it sees, and does not walk into. */
  strangers: readonly Stranger[] = [];
  /** The targets that are in the way of a door which it is trying to close. */
  feltInDoorway: readonly Target[] = [];
  doubtedDoor: Point | null = null;
  /** Whether the grid has a torch under its id. */
  hasTorch: boolean;

  // What its tree wants in this tick.
  /** Null to stand. */
  desiredVelocity: Point | null = null;
  /** What `walkTo` was given, also if the agent is there already. */
  walkGoal: Point | null = null;
  walkOptions: WalkOptions = {};
  gaze: number | null = null;
  state: string | null = null;
  readonly body: Body;
  /** It has one while it is active. */
  budget!: Budget;
  paused: PausedSearch | null = null;

  constructor(engine: Engine, archetype: Archetype, agent: AgentState) {
    this.engine = engine;
    this.archetype = archetype;
    this.agent = agent;
    this.body = createBody(this);
    this.knowledge = agent.knowledge ?? archetype.faction.knowledge!;
    this.hasTorch = engine.grid.torches.has(agent.id);
  }

  get guard(): AgentState {
    return this.agent;
  }

  get common(): unknown {
    return this.archetype.kind.common;
  }

  get grid(): Grid {
    return rememberedGrid(this.engine.grid, this.knowledge.fittings);
  }
}

export function inside(context: AgentContext): Context {
  return context instanceof Context ? context : refuse("The first argument", "an action's context", context);
}
