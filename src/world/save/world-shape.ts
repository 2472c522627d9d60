// What a world's save must hold, for every step and every call on it to be safe. What a patch can change is not
// checked here but fitted afterwards: options, trees, memories, and references to doors, links and hiding places.
import { occupancyShape } from "../../believe/occupancy/map-shape.js";
import { OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import { checkUniqueIds } from "../../core/checks.js";
import { HINT_LIMITS } from "../../core/percept.js";
import { isSameData } from "../../core/plain-data.js";
import { clockShape, LONGEST_QUEUE, optionsShape, queueShape, RANDOM_SHAPE } from "../../core/saved-parts.js";
import {
  allOf,
  amount,
  between,
  orAbsent,
  orNull,
  passing,
  type Shape,
  wholeBetween,
} from "../../core/shape.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { NOISE_KIND_OPTIONS } from "../../sense/noise-kinds.js";
import { checkNews, checkWords } from "../../sense/word.js";
import type { Grid } from "../../space/grid/grid.js";
import { LEVEL_STAMP_SHAPE, type LevelMatch } from "../../space/grid/level-stamp.js";
import { LOCKED, OPEN_OR_ON } from "../../space/grid/remembered-grid.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { LONGEST_WAIT } from "../../space/paths/route-stop.js";
import type { RoutePoint } from "../../space/paths/spline-route.js";
import { habitsShape } from "../beliefs/habits.js";
import { checkBarkRules } from "../barks/bark-rules.js";
import { RUNGS, usualSuspectOf } from "../beliefs/knowledge.js";
import { heededBy, PLAYER } from "../factions.js";
import { KIND_FUNCTIONS } from "../kind.js";
import { OPTIONS_OF_PARTS } from "../options.js";
import { ROUNDS_SHAPE } from "../senses/rounds.js";
import type { Concern, FactionState } from "../state.js";
import type { SavedAgent, WorldSave } from "./body.js";
import { motionShape, POSE, waypointShape } from "./motion-shape.js";
import { mapById } from "./restoration.js";

/** Numbers that are counted up from stay well short of where adding 1 would change nothing. */
const RADIUS = between(BODY_RADIUS.min, BODY_RADIUS.max);
const MOST_COUNTED = 1e12;
const METER = { level: "share", hold: "number" };

/** The shapes that depend on the rest of the save, or on the level. */
interface Known {
  readonly kind: Shape;
  readonly faction: Shape;
  readonly fittings: Shape;
  readonly belief: Shape;
}

/** What must hold before the level is matched and the kinds are made. */
export function headShape(): Shape {
  const listOf = (item: Shape): Shape =>
    allOf(
      [allOf({ id: "id" }, item)],
      passing((all) => checkUniqueIds("", all)),
    );
  const kind = {
    options: {},
    ladderRules: { disturbances: ["text"], thieves: orNull(["text"]) },
    allies: ["text"],
    exits: ["point"],
    barkRules: passing(checkBarkRules),
    spawned: wholeBetween(0, MOST_COUNTED),
    parts: [Object.keys(OPTIONS_OF_PARTS).join("|")],
    functions: [KIND_FUNCTIONS.join("|")],
    tree: "text",
    outline: "text",
  } as const;
  return {
    level: LEVEL_STAMP_SHAPE,
    state: { kinds: listOf(kind), factions: listOf({}), agents: listOf({}) },
  };
}

/** For a save that fits `headShape`. */
export function worldShape(grid: Grid, save: WorldSave, match: LevelMatch): Shape {
  const { level, state } = save;
  const [kinds, factions, agents] = [mapById(state.kinds), mapById(state.factions), mapById(state.agents)];
  // A save that has only a hash of a level that was since patched does not say how many fittings there were.
  const isCounted = match.level === "identical" || level.layout !== null;
  const known: Known = {
    kind: (id) => kinds.has(id),
    faction: (id) => factions.has(id),
    fittings: (states: unknown) =>
      states instanceof Uint8Array &&
      (!isCounted || states.length === match.doors.length + match.lights.length) &&
      states.every((bits) => bits <= (OPEN_OR_ON | LOCKED)),
    belief: occupancyShape(grid, isCounted ? match.hidingPlaces.length : undefined),
  };
  // In a world of one kind, the kind's own relations may name a faction that is not there.
  const related = save.grid === null ? "id" : known.faction;
  const knowledge = knowledgeShape(known);
  // Only those who have a belief share their knowledge, and they have no `kind` here.
  const heededIn = (faction: FactionState, kind?: string): string[] => {
    const parts = kinds.get(kind!)?.parts ?? ["belief"];
    const has = { ladder: parts.includes("ladder"), belief: parts.includes("belief") };
    return heededBy(faction, has, state.factions);
  };
  const heldBy = (owner: string, faction: FactionState, kind?: string): Shape =>
    allOf(knowledge, {
      owner: (saved) => saved === owner,
      kind: (saved) => saved === (kind ?? saved),
      ladders: (ladders: Concern[]) => hasLadderForEach(ladders, heededIn(faction, kind)),
    });
  const ties = ({ id, kind, faction }: SavedAgent): Shape => ({
    knowledge: (own) =>
      own === null
        ? factions.get(faction)!.knowledge !== null
        : heldBy(`agent ${id}`, factions.get(faction)!, kind),
    partner: orNull(
      (other) => other !== id && agents.get(other)?.partner === id && agents.get(other)?.kind === kind,
    ),
  });
  const shared = (faction: FactionState): Shape => ({
    knowledge: orNull(heldBy(`faction ${faction.id}`, faction)),
  });
  return {
    state: {
      seed: Number.isFinite,
      clock: allOf(clockShape(TICKS_PER_SECOND), { tick: wholeBetween(0, MOST_COUNTED) }),
      noiseKinds: { "*": optionsShape(NOISE_KIND_OPTIONS) },
      fittings: known.fittings,
      factions: allOf(
        [allOf(factionShape(related), shared, (own: FactionState) => factions.has(usualSuspectOf(own)))],
        () => factions.has(PLAYER),
      ),
      hasUsualFactions: (saved: unknown) => saved === undefined || saved === true,
      agents: [allOf(agentShape(known), motionShape(known.fittings), ties)],
      events: [{ agent: "text", time: "number", "word?": wordShape() }],
    },
    inbox: inboxShape(known),
  };
}

function hasLadderForEach(ladders: readonly Concern[], heeded: readonly string[]): boolean {
  return isSameData(
    ladders.map((ladder) => ladder.faction),
    heeded.length > 0 ? heeded : [PLAYER],
  );
}

function factionShape(faction: Shape): Shape {
  const { targetRunSpeed: run, targetWalkSpeed: walk } = OCCUPANCY_OPTIONS;
  return {
    hunts: [faction],
    fears: [faction],
    reports: [faction],
    allies: [faction],
    sharedBelief: orNull("flag"),
    profile: {
      runSpeed: orAbsent(between(run.min, run.max)),
      walkSpeed: orAbsent(between(walk.min, walk.max)),
      hides: orAbsent("flag"),
      opensDoors: orAbsent("flag"),
      keys: ["id"],
      passes: orAbsent(["id"]),
    },
    spawned: wholeBetween(0, MOST_COUNTED),
    posts: [{ agent: "id", places: ["point"], checkedBy: orAbsent("radio|sight") }],
  };
}

function knowledgeShape({ kind, faction, fittings, belief }: Known): Shape {
  const ladder = {
    level: RUNGS.join("|"),
    cooldown: "number",
    culprits: ["text"],
    helpedAt: "time",
  } as const;
  const memories = passing((saved: Concern) => checkNews("", { ...saved, isCall: false }));
  const track = {
    target: orNull("id"),
    faction,
    belief,
    isHunted: "flag",
    endsAt: "number",
    lastKnown: "point",
    spottedAt: "time",
    newsAt: "time",
    visibility: "share",
    radius: RADIUS,
    isAgent: "flag",
    velocity: "point",
    isAlarm: "flag",
    cause: "id",
    find: orNull({ at: "number", position: "point", isEarly: "flag", isStudied: "flag" }),
  };
  const noise = { cause: "id", position: "point" };
  return {
    kind,
    tracks: [track],
    ladders: [allOf(ladder, memories)],
    noticed: [
      {
        source: "object|door|light",
        id: "text",
        position: orAbsent("point"),
        visibility: orAbsent(amount()),
      },
    ],
    fittings,
    openDoors: [{ door: "text", isExplained: "flag", since: "number", seenAt: "time" }],
    signs: [
      {
        ...noise,
        weight: amount(),
        weighedAt: "number",
        since: "number",
        sensedAt: "number",
        isSingle: "flag",
        isDismissed: "flag",
      },
    ],
    falseAlarms: [{ ...noise, count: "count", singles: "count", heardAt: "number" }],
    waryUntil: "number",
    phase: "calm|search|chase",
    speech: {
      current: orNull({ speaker: "id", priority: "number", until: "number" }),
      said: [{ meaning: "id", time: "number", count: "count" }],
    },
    rounds: ROUNDS_SHAPE,
    habits: habitsShape(faction),
    debt: amount(),
    deadEnds: [{ goal: "point", nearest: "point", body: "text", shut: ["text"] }],
  };
}

function agentShape({ kind, faction }: Known): Shape {
  const target = orNull("id");
  const contact = {
    ...METER,
    target: "id",
    faction,
    stage: "unnoticed|glimpsed|spotted",
    seenAt: "time",
    position: "point",
    velocity: "point",
    isHidden: "flag",
    outOfReachAt: orAbsent("number"),
  };
  const glimpse = { id: "id", kind: "text", position: "point", facts: { "*": "flag" } };
  const routePoint = allOf(waypointShape(), {
    isStop: orAbsent("flag"),
    wait: orAbsent(between(0, LONGEST_WAIT)),
    facing: orAbsent("number"),
    action: orAbsent("id"),
  });
  return {
    kind,
    faction,
    serial: wholeBetween(0, MOST_COUNTED),
    options: {},
    keys: ["id"],
    passes: ["id"],
    post: POSE,
    // A patrol skips to the next stop when its way is barred.
    route: allOf(
      [routePoint],
      (route: RoutePoint[]) => route.length === 0 || route.some(({ isStop }) => isStop),
    ),
    random: RANDOM_SHAPE,
    suspended: "flag",
    hidingPlace: orNull("text"),
    sees: ["text"],
    contacts: [contact],
    unease: METER,
    fear: { level: "share", paralysis: orNull("number"), habits: [{ trick: "text", wear: "share" }] },
    alert: RUNGS.join("|"),
    isHunting: "flag",
    heardAt: "time",
    pondered: orNull({
      at: "number",
      kind: orNull("text"),
      direction: "number",
      isIgnored: orAbsent("flag"),
    }),
    lookingInto: orNull("text"),
    told: [passing((news) => checkNews("", news)), LONGEST_QUEUE],
    hints: [
      {
        type: "visit|withdraw",
        position: "point",
        radius: between(0, HINT_LIMITS.radius),
        seconds: between(0, HINT_LIMITS.seconds),
      },
      LONGEST_QUEUE,
    ],
    things: orNull({ sensed: ["text"], glimpses: [glimpse, LONGEST_QUEUE] }),
    lead: orNull({
      target,
      position: "point",
      direction: "number",
      loudness: "number",
      weight: "number",
      cause: "id",
      isDecoy: "flag",
      since: "number",
      foundAt: "number",
      reachedAt: orNull("number"),
    }),
    state: "text",
    assignment: orNull({
      role: "id",
      position: orNull("point"),
      leader: orNull("id"),
      since: "number",
      isOwn: "flag",
    }),
    attack: orNull({ target: "id", lastAt: "number" }),
    bark: orNull({ meaning: "id", slots: { "*": "id" }, until: "number", state: orNull("text") }),
    action: orNull("id"),
    claim: orNull({ target, viewpoint: orNull({ position: "point", hidingPlace: orNull("text") }) }),
    stations: [{ query: "text", position: orNull("point"), chosenAt: "number", usedAt: "number" }],
    opening: orNull({ id: "text", seconds: "number", lastAt: "number" }),
    calls: [{ faction: "text", time: "number" }],
    turnAt: "number",
  };
}

function inboxShape({ faction }: Known): Shape {
  const [name, names] = [orAbsent("id"), orAbsent(["text"])];
  const noise = { position: "point", range: orAbsent(amount()), kind: name, source: name };
  const report = {
    position: "point",
    time: "number",
    confidence: "share",
    target: name,
    about: faction,
    from: name,
    guards: names,
    factions: ["text"],
  } as const;
  const deferred = {
    noise,
    faction: orNull("text"),
    isLoud: "flag",
    age: "count",
    explainedFor: ["text"],
  } as const;
  const seen = { id: "id", position: "point", visibility: orAbsent(amount()) };
  const figure = { ...seen, acts: names, "hidingPlace?": "text", "height?": "number" };
  const objects: Shape = [{ ...seen, kind: name }, LONGEST_QUEUE];
  const sound = { kind: orNull("text"), direction: "number", loudness: "share", place: orAbsent("point") };
  return {
    noises: queueShape({ ...noise, faction: name }),
    reports: queueShape(report),
    words: queueShape(wordShape()),
    deferredNoises: [deferred, LONGEST_QUEUE],
    buffer: {
      trails: [{ ...figure, from: "point" }, LONGEST_QUEUE],
      lying: objects,
      targets: [
        { ...figure, faction: orAbsent("text"), radius: orAbsent(RADIUS), tags: names },
        LONGEST_QUEUE,
      ],
      objects,
    },
    isLevelEdited: "flag",
    causes: { "*": [{ position: "point", sound: orAbsent(sound), source: name, endsAt: "number" }] },
  };
}

function wordShape(): Shape {
  return passing((word) => checkWords([word]));
}
