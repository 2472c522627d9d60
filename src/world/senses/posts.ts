// A colleague who is missing from a post. The first roster's posts are common knowledge. Whether anybody is at one is
// found out only by looking at it.
import type { Clue } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import type { Behavior } from "../../decide/behavior.js";
import { clarityAt, createEye, type Eye } from "../../sense/sight.js";
import { bark, zoneToSay } from "../barks/bark.js";
import { type AgentContext, type Context, inside } from "../context.js";
import type { Engine } from "../engine.js";
import { trusts } from "../factions.js";
import type { Definition } from "../kind.js";
import type { AgentState } from "../state.js";
import { isOnBeat } from "../time-slicing.js";

export interface Post {
  readonly agent: string;
  /** Its post, or the stops of its route. */
  readonly places: readonly Point[];
  /** Set if it is expected to stand there. It is "radio" if it shares its faction's belief, so that team-mates can ask. */
  readonly checkedBy?: "radio" | "sight";
}

/** A post whose holder is not at it. */
export interface Vacancy {
  readonly post: Post;
  readonly faction: string;
  /** Undefined if the holder has been removed. */
  readonly holder: AgentState | undefined;
}

/** A colleague who is known to be away from its post. The entry is dropped when it is seen there again. */
export interface Absence {
  readonly agent: string;
  readonly position: Point;
  /** Who is watching the empty post, when that look began, and when the post was last seen empty. */
  watcher: string;
  since: number;
  seenAt: number;
  /** It was seen going about its business, and is not expected back before this time. */
  excusedUntil: number;
  isNoticed: boolean;
}

const TICKS_PER_LOOK = 6;
/** In cells. Whoever is this near to a place is seen with it. */
const SAME_PLACE = 0.6;
/** How long a team-mate is given to answer the radio, in seconds. */
const RADIO_SECONDS = 2;
/** How long colleagues are given to walk back after a hunt or an investigation, in seconds. */
const RETURN_SECONDS = 20;
/** A look at a post is unbroken while the post is out of sight for less than this many seconds. */
const GLANCE_SECONDS = 1.5;
const NONE: readonly never[] = [];

/** Nobody expects to find a roamer at a post, nor one whose tree has no patrol. */
export function postOf({ id, route, post, options, knowledge }: AgentState, { tree }: Definition): Post {
  if (route.length > 1) return { agent: id, places: route.filter(({ isStop }) => isStop) };
  const isHeld = hasPatrol(tree) && (route.length === 1 || !options.roams);
  return { agent: id, places: [post.position], ...(isHeld && { checkedBy: knowledge ? "sight" : "radio" }) };
}

function hasPatrol({ kind, name, children }: Behavior<AgentContext>): boolean {
  return (kind === "action" && name === "hold the post") || children.some(hasPatrol);
}

export function vacanciesOf({ state, byId }: Engine): Vacancy[] {
  const vacancies: Vacancy[] = [];
  for (const { id: faction, posts } of state.factions) {
    for (const post of posts) {
      if (!post.checkedBy || post.places.length === 0) continue;
      const holder = byId.get(post.agent)?.agent;
      if (!isAt(holder, post.places[0])) vacancies.push({ post, faction, holder });
    }
  }
  return vacancies;
}

function isAt(holder: AgentState | undefined, place: Point): boolean {
  return holder !== undefined && !holder.suspended && distance(holder.position, place) <= SAME_PLACE;
}

/** Looks at the posts in view, and returns those whose holders it now takes to be missing. */
export function checkPosts(context: Context): readonly Clue[] {
  const { agent, knowledge, engine, archetype, time } = context;
  const { rounds } = knowledge;
  if (!archetype.has.belief) return NONE;
  if (knowledge.tracks.length > 0) rounds.busyAt = time;
  const hasAny = engine.vacancies.length + rounds.absences.length > 0;
  if (!hasAny || !agent.options.checksPosts || !isOnBeat(context, TICKS_PER_LOOK)) return NONE;

  const eye = createEye(engine.grid, agent.position, agent.facing, agent.options, archetype.lineOfSight);
  rounds.absences = rounds.absences.filter(({ agent: id, position }) => {
    const holder = engine.byId.get(id)?.agent;
    return !answersRadio(context, holder) && !(isAt(holder, position) && clarityAt(eye, position) > 0);
  });
  if (rounds.busyAt === time) return NONE;
  const missing: Clue[] = [];
  for (const vacancy of engine.vacancies) {
    if (!isColleagues(context, vacancy) || !isFoundMissing(context, eye, vacancy)) continue;
    missing.push({
      source: "post",
      id: vacancy.post.agent,
      kind: "missing",
      position: vacancy.post.places[0],
    });
  }
  return missing;
}

/** Whether it is the post of an ally whom the agent cannot account for by radio. */
function isColleagues(context: Context, { post, faction, holder }: Vacancy): boolean {
  return (
    post.agent !== context.agent.id &&
    !answersRadio(context, holder) &&
    trusts(context.archetype.faction, faction)
  );
}

function answersRadio({ agent }: Context, other: AgentState | undefined): boolean {
  return other?.faction === agent.faction && !other.suspended && !other.knowledge && !agent.knowledge;
}

/** Takes in one look at an empty post or at its holder. It is true once for each absence. */
function isFoundMissing(context: Context, eye: Eye, { post, faction, holder }: Vacancy): boolean {
  const { agent, knowledge, archetype, time } = context;
  if (holder && !holder.suspended && clarityAt(eye, holder.position) > 0) {
    const excusedUntil = time + archetype.kind.options.searchSeconds + RETURN_SECONDS;
    Object.assign(absenceFrom(context, post), { excusedUntil, seenAt: -Infinity, isNoticed: false });
    return false;
  }
  if (time < knowledge.rounds.busyAt + RETURN_SECONDS || clarityAt(eye, post.places[0]) === 0) return false;
  const absence = absenceFrom(context, post);
  if (absence.isNoticed || time < absence.excusedUntil) return false;
  if (time - absence.seenAt > GLANCE_SECONDS) {
    Object.assign(absence, { watcher: agent.id, since: time });
    bark(context, "miss-colleague", { listener: post.agent, zone: zoneToSay(context, post.places[0]) });
  }
  absence.seenAt = time;
  // Without a radio, only time tells a colleague who has gone to look into a noise from one who will not be back.
  const canAsk = post.checkedBy === "radio" && faction === agent.faction && !agent.knowledge;
  absence.isNoticed = time >= absence.since + (canAsk ? RADIO_SECONDS : agent.options.missingSeconds);
  return absence.isNoticed;
}

function absenceFrom({ agent: { id }, knowledge: { rounds } }: Context, { agent, places }: Post): Absence {
  const known = rounds.absences.find((absence) => absence.agent === agent);
  if (known) return known;
  const never = { since: -Infinity, seenAt: -Infinity, excusedUntil: -Infinity };
  const absence = { agent, position: places[0], watcher: id, ...never, isNoticed: false };
  rounds.absences.push(absence);
  return absence;
}

/** A colleague whose body has been found is not missed as well. */
export function accountForBody(context: Context, body: Point): void {
  for (const vacancy of context.engine.vacancies) {
    const { post, holder } = vacancy;
    const isLyingThere = holder?.suspended && distance(holder.position, body) <= SAME_PLACE;
    const isAtPost = distance(post.places[0], body) <= SAME_PLACE;
    if ((isLyingThere || isAtPost) && isColleagues(context, vacancy))
      absenceFrom(context, post).isNoticed = true;
  }
}

/**
 * Returns the position of a colleague's empty post that the agent should keep watching, or null. The post becomes
 * evidence unless its holder comes back.
 */
export function doubtedPost(context: AgentContext): Point | null {
  const { agent, knowledge, time } = inside(context);
  const { absences, busyAt } = knowledge.rounds;
  for (const { watcher, seenAt, isNoticed, position } of absences)
    if (watcher === agent.id && !isNoticed && seenAt > busyAt && time - seenAt <= GLANCE_SECONDS)
      return position;
  return null;
}
