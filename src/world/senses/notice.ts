// Evidence: objects that are lying about, doors and lamps that are not as they should be, and empty posts.
import { simulatedTime } from "../../core/clock.js";
import type { Clue } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { placeName, thingName } from "../../core/trace.js";
import { raiseMeter } from "../../sense/awareness.js";
import { noticeEvidence } from "../../sense/evidence.js";
import { clarityAt, type Eye } from "../../sense/sight.js";
import type { Door } from "../../space/grid/fittings.js";
import { type AgentContext, type Context, inside } from "../context.js";
import { type Engine, factionOfFigure, type Archetype } from "../engine.js";
import { trusts } from "../factions.js";
import type { OpenDoor } from "../state.js";
import { emit } from "../verbs/act.js";
import { accountForBody } from "./posts.js";

/** What a door, a light or an empty post adds to unease. A body fills the meter. */
const ANOMALY = 0.6;
/** An ally who has just gone through a door closes it within so many seconds. It allows longer for a door that it barely sees, or that an ally stands beside. */
const GRACE_SECONDS = { plain: 3, faint: 7, attended: 20 };
const FAINT = 0.4;
/** For how many seconds out of sight an open door stays explained, and a look at one that is not counts as unbroken. */
const MEMORY_SECONDS = { explained: 5, unexplained: 1 };
/** In cells from a door's centre: an ally is in the doorway, and so is seen with it; or is near enough to be holding it. */
const NEAR_DOOR = { inside: 0.9, beside: 2 };

const NO_ANOMALIES = { doors: [], lights: [] };

/** Only a kind with a belief thinks anything of a door or a lamp. Those who share one skip the doors that they have just explained. */
export function anomaliesFor(
  { anomalies, state }: Engine,
  { has, faction }: Archetype,
): Archetype["anomalies"] {
  if (!has.belief) return NO_ANOMALIES;
  if (!faction.sharedBelief || !faction.knowledge || anomalies.doors.length === 0) return anomalies;
  const lately = simulatedTime(state.clock) - MEMORY_SECONDS.explained / 2;
  const explained = new Set<string>();
  for (const { door, isExplained, seenAt } of faction.knowledge.openDoors)
    if (isExplained && seenAt > lately) explained.add(door);
  return { doors: anomalies.doors.filter(({ id }) => !explained.has(id)), lights: anomalies.lights };
}

/** The evidence in view that is new to it, with the posts that it has just found `missing` their holders. */
export function notice(context: Context, eye: Eye, missing: readonly Clue[]): Clue[] {
  const { agent, knowledge, archetype } = context;
  const { belief, ladder, awareness } = archetype.has;
  if (!belief && !ladder) return [];
  const doors = archetype.anomalies.doors.filter((door) => !door.open || isLeftOpen(context, eye, door));
  const clues = noticeEvidence(knowledge, eye, archetype.scene.objects, {
    doors,
    lights: archetype.anomalies.lights,
  });
  for (const { kind, position } of belief ? clues : [])
    if (kind === "body") accountForBody(context, position);
  clues.push(...missing);
  for (const clue of clues) {
    const { source, id, kind, position } = clue;
    if (awareness) {
      raiseMeter(agent.unease, source === "object" ? 1 : ANOMALY, agent.options);
      emit(context, "noticed", { object: id, kind, position });
    }
    context.trace?.({
      stage: "sensed",
      part: "evidence",
      label: id,
      says: describeClue(clue),
      draw: { shape: "point", at: position },
    });
  }
  return clues;
}

function describeClue({ source, id, kind, position }: Clue): string {
  const name = thingName(id, source === "object" ? kind : source, position);
  if (source === "object") return `found ${name === id ? `${id} (${kind}) at ${placeName(position)}` : name}`;
  return source === "post"
    ? `saw that ${id} is missing from its post`
    : `saw that ${name} is not as it should be`;
}

/** Whether it sees this door open, saw no ally use it, and has watched it long enough for one to have closed it. */
function isLeftOpen(context: Context, eye: Eye, door: Door): boolean {
  const { knowledge, time } = context;
  const place = door.cells.find((cell) => clarityAt(eye, cell) > 0);
  if (!place || knowledge.noticed.some(({ source, id }) => source === "door" && id === door.id)) return false;
  const entry = noteOpenDoor(context, door.id);
  const ally = allyAt(context, eye, door, place, entry.since === time);
  if (ally === "using it") Object.assign(entry, { isExplained: true, since: time });
  const grace = ally ? "attended" : clarityAt(eye, place, 1, 1) < FAINT ? "faint" : "plain";
  const isOverdue = time >= entry.since + GRACE_SECONDS[grace];
  // It has watched an ally leave the door open, and so expects to find it open until it sees it closed.
  if (entry.isExplained && isOverdue) entry.seenAt = Infinity;
  if (entry.isExplained) return false;
  if (isOverdue || !mayAllyPassUntold(context)) return true;
  // It gets through a door of its own first, or two guards would each hold one open to watch the other's.
  if (ally || context.agent.doors.some(({ stage }) => stage !== "closing")) return false;
  context.doubtedDoor = place;
  return false;
}

/** The entry for a door that is open or has been asked for, as of now. */
export function noteOpenDoor({ knowledge, time }: Context, door: string): OpenDoor {
  const old = knowledge.openDoors.find((entry) => entry.door === door);
  if (old && time - old.seenAt <= MEMORY_SECONDS[old.isExplained ? "explained" : "unexplained"]) {
    old.seenAt = Math.max(old.seenAt, time);
    return old;
  }
  const entry = { door, isExplained: false, since: time, seenAt: time };
  knowledge.openDoors = [...knowledge.openDoors.filter((other) => other !== old), entry];
  return entry;
}

/** What it sees of allies at a door. Other hunters count only while they use it, since they too may have come to stare. */
function allyAt(
  context: Context,
  eye: Eye,
  { id }: Door,
  place: Point,
  isFirstLook: boolean,
): "using it" | "beside it" | null {
  const { knowledge, engine, archetype } = context;
  const isSeenAlly = (faction: string, position: Point): boolean =>
    trusts(archetype.faction, faction) &&
    (distance(position, place) < NEAR_DOOR.inside || clarityAt(eye, position) > 0);
  const isBeside = (position: Point): boolean => distance(position, place) < NEAR_DOOR.beside;
  let isAnyBeside = false;
  for (const { agent, archetype: theirs, knowledge: known } of engine.contexts) {
    const isUsing = known !== knowledge && agent.doors.some(({ door }) => door === id);
    const isCivilian = theirs.has.body && !theirs.has.belief && !agent.suspended;
    if (!(isUsing || (isCivilian && isBeside(agent.position))) || !isSeenAlly(agent.faction, agent.position))
      continue;
    if (isUsing) return "using it";
    isAnyBeside = true;
  }
  // The game does not say what its own characters do with doors, so one who is there when the door is first seen may have opened it.
  for (const target of engine.scene.targets) {
    const { position, hidingPlace } = target;
    if (hidingPlace || !isBeside(position) || !isSeenAlly(factionOfFigure(engine, target), position))
      continue;
    if (isFirstLook) return "using it";
    isAnyBeside = true;
  }
  return isAnyBeside ? "beside it" : null;
}

/** It goes by the world's kinds and factions, and not by who is there, which the agent may not know. */
function mayAllyPassUntold({ agent, engine, archetype }: Context): boolean {
  const { definitions } = engine;
  const walkers = [...definitions.values()].filter(({ has }) => has.body);
  // A faction that is named after a kind with no body, as that of cameras may be, opens no doors.
  const hasAlly = archetype.faction.allies.some((id) => definitions.get(id)?.has.body ?? true);
  return agent.knowledge !== null || walkers.length > 1 || hasAlly;
}

/**
 * Returns the position of an open door that the agent should keep watching, or null.
 *
 * An open door that should be closed is evidence, unless the finder opened it, shares a belief with whoever did, or has
 * seen an ally use it. If an ally could have just gone through, the finder first watches the door for 3 seconds. It
 * watches for 7 if the door is far off, and for 20 while a civilian stands beside it. A door that is closed in that
 * time is not evidence.
 */
export function doubtedDoor(context: AgentContext): Point | null {
  return inside(context).doubtedDoor;
}
