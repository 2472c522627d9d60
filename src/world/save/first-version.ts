// Version 1 of the squad's, the crowd's and the companion's saves came from an engine each. Each kind describes its old
// save as a `FirstSave`, and this turns that into a world's.
import { type Clock, simulatedTime, tickTime } from "../../core/clock.js";
import { hashData } from "../../core/hash.js";
import { ZERO } from "../../core/point.js";
import { enqueue, type TimedQueue } from "../../core/timed-queue.js";
import { createLadder, type Ladder, type LadderRules, ladderRules } from "../../sense/alert-ladder.js";
import type { Noticed } from "../../sense/evidence.js";
import type { NoiseKinds } from "../../sense/noise-kinds.js";
import type { Noise } from "../../sense/truth.js";
import type { Word } from "../../sense/word.js";
import type { Grid } from "../../space/grid/grid.js";
import { fittingStatesOf } from "../../space/grid/remembered-grid.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { atEase } from "../beliefs/knowledge.js";
import type { PendingReport } from "../beliefs/reports.js";
import { createInbox } from "../engine.js";
import type { RecordedEvent } from "../events.js";
import { factionOf, type FactionSpec, PLAYER } from "../factions.js";
import { type DoorUse, type Motion, standingAt } from "../movement/mover.js";
import { clearedState } from "../spawn.js";
import type { AgentState, Contact, Inbox, Knowledge, OpenDoor, Track } from "../state.js";
import { startFaction } from "../build.js";
import type { SavedAgent, SavedKind, SavedOptions, WorldSave } from "./body.js";

export interface FirstSave extends Pick<SavedKind, "parts" | "tree" | "options" | "spawned"> {
  /** The fingerprint of its level. */
  readonly level: string;
  /** The name of its kind, which is that of its faction too. */
  readonly kind: string;
  readonly faction: FactionSpec;
  readonly clock: Clock;
  readonly agents: readonly FirstAgent[];
  readonly events: readonly RecordedEvent[];
  readonly functions?: SavedKind["functions"];
  readonly outline?: unknown;
  readonly common?: unknown;
  readonly seed?: number;
  readonly noiseKinds?: NoiseKinds;
  readonly ladderRules?: LadderRules;
  readonly allies?: readonly string[];
  readonly targetKeys?: readonly string[];
  /** What the agents know who have no knowledge of their own. */
  readonly knowledge?: FirstKnowledge | null;
  readonly doorRequests?: readonly DoorRequest[];
  /** What was shouted in the last tick. */
  readonly calls?: readonly Word[];
  readonly inbox?: {
    readonly noises: TimedQueue<Noise>;
    readonly words: TimedQueue<Word>;
    readonly reports?: TimedQueue<Omit<PendingReport, "about" | "factions">>;
    readonly echoes?: readonly { readonly noise: Noise }[];
  };
}

/** Any other field of today's agent may be given too. What is left out is as in a new agent. */
export interface FirstAgent
  extends
    Pick<SavedAgent, "id" | "position" | "facing" | "random" | "behavior" | "state">,
    Partial<Omit<SavedAgent, "id" | "position" | "facing" | "random" | "behavior" | "state" | "knowledge">> {
  readonly knowledge: FirstKnowledge | null;
  readonly trip?: Motion["path"];
  readonly snags?: Motion["obstacles"];
  readonly calledAt?: number;
}

interface FirstKnowledge {
  readonly ladder?: Ladder;
  readonly helpedAt?: number;
  readonly tracks?: readonly Omit<
    Track,
    "faction" | "radius" | "isAgent" | "velocity" | "isAlarm" | "cause" | "find"
  >[];
  readonly noticed?: Noticed[];
}

interface DoorRequest {
  readonly door: string;
  readonly asker: string;
  readonly askedAt: number;
  readonly stage: "asked" | "refused" | "open" | "asked to close";
}

/** A door that was refused is already among the asker's obstacles. */
const DOOR_STAGES: Partial<Record<DoorRequest["stage"], DoorUse["stage"]>> = {
  asked: "asked",
  open: "passing",
  "asked to close": "closing",
};

/** Version 1 knew the doors and lamps as they were, so they are remembered as they are on `grid`. */
export function upgradeFirstVersion(grid: Grid, old: FirstSave): WorldSave {
  const { kind: id, parts, tree, spawned, clock, functions = [], allies = [], targetKeys = [] } = old;
  const {
    disturbances,
    thieves,
    isKnownOnSight: _unused,
    ...ladderOptions
  } = old.ladderRules ?? ladderRules();
  const options: SavedOptions = { ...old.options, ...ladderOptions };
  const kind: SavedKind = {
    id,
    options,
    ladderRules: { disturbances, thieves },
    allies,
    exits: [],
    barkRules: {},
    common: old.common,
    spawned,
    parts,
    functions,
    tree,
    outline: hashData(old.outline),
  };
  const agents = old.agents.map((agent) => upgradeAgent(grid, old, agent));
  const posts = (parts.includes("belief") ? agents : []).map(({ id: agent, route, post }) => ({
    agent,
    places: route.length > 1 ? route.filter(({ isStop }) => isStop) : [post.position],
  }));
  const knowledge = old.knowledge ? upgradeKnowledge(grid, old, `faction ${id}`, old.knowledge) : null;
  return {
    level: { fingerprint: old.level, layout: null },
    grid: null,
    state: {
      seed: old.seed ?? 0,
      clock,
      noiseKinds: old.noiseKinds ?? {},
      fittings: fittingStatesOf(grid),
      kinds: [kind],
      factions: [
        { ...factionOf(id, old.faction), spawned, knowledge, posts },
        startFaction(factionOf(PLAYER, { profile: { keys: targetKeys } })),
      ],
      agents,
      events: [...old.events],
    },
    inbox: upgradeInbox(old),
  };
}

function upgradeAgent(grid: Grid, old: FirstSave, agent: FirstAgent): SavedAgent {
  const { trip = null, snags = [], calledAt = -Infinity, contacts = [], lead, knowledge, ...kept } = agent;
  const { id, position, facing } = agent;
  const doors = (old.doorRequests ?? []).flatMap(({ door, asker, askedAt, stage }) =>
    asker === id && DOOR_STAGES[stage] ? { door, stage: DOOR_STAGES[stage], since: askedAt } : [],
  );
  const calls: AgentState["calls"] = calledAt > -Infinity ? [{ faction: PLAYER, time: calledAt }] : [];
  return {
    kind: old.kind,
    faction: old.kind,
    serial: 0,
    options: {},
    keys: [],
    passes: [],
    post: { position, facing },
    route: [],
    data: undefined,
    memory: undefined,
    suspended: false,
    ...clearedState(),
    alert: "alert",
    heardAt: -Infinity,
    pondered: null,
    things: null,
    partner: null,
    turnAt: -1,
    ...standingAt(agent),
    ...kept,
    contacts: contacts.map((contact): Contact => ({ ...contact, faction: PLAYER })),
    knowledge: knowledge && upgradeKnowledge(grid, old, `agent ${id}`, knowledge),
    lead: lead ? { ...lead, weight: 0, cause: "noise", isDecoy: false, since: lead.foundAt } : null,
    calls,
    path: trip,
    obstacles: snags,
    doors,
  };
}

function upgradeKnowledge(grid: Grid, old: FirstSave, owner: string, knowledge: FirstKnowledge): Knowledge {
  const { ladder = createLadder("alert"), helpedAt = -Infinity, tracks = [], noticed = [] } = knowledge;
  const time = simulatedTime(old.clock);
  // A door that one of them had asked for was no evidence to any of them.
  const openDoors = grid.doors
    .filter(({ id, shouldBe }) => shouldBe === "closed" && old.doorRequests?.some(({ door }) => door === id))
    .map(({ id, open }): OpenDoor => ({
      door: id,
      isExplained: true,
      since: time,
      seenAt: open ? Infinity : time,
    }));
  return {
    owner,
    kind: old.kind,
    tracks: tracks.map((track) => ({
      ...track,
      faction: PLAYER,
      radius: BODY_RADIUS.default,
      isAgent: false,
      velocity: ZERO,
      isAlarm: track.isHunted,
      cause: "sighting",
      find: null,
    })),
    ladders: [{ ...ladder, faction: PLAYER, helpedAt }],
    noticed,
    fittings: fittingStatesOf(grid),
    openDoors,
    ...atEase(),
  };
}

/** Agents took their turns to hear a noise in another order, so all of them hear one that some had yet to. */
function upgradeInbox({ kind, clock, calls = [], inbox }: FirstSave): Inbox {
  const { noises = [], words = [], reports = [], echoes = [] } = inbox ?? {};
  for (const word of calls) enqueue(words, clock, word, tickTime(clock));
  return {
    ...createInbox(),
    noises,
    words,
    reports: reports.map(({ item, flicks }) => ({
      item: { ...item, about: PLAYER, factions: [kind] },
      flicks,
    })),
    deferredNoises: echoes.map(({ noise }) => ({
      noise,
      faction: null,
      isLoud: true,
      age: 0,
      explainedFor: [],
    })),
  };
}
