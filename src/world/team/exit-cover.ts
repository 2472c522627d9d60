// Which exits are worth standing at, and who goes to each.
import { chanceByZone } from "../../believe/occupancy/by-zone.js";
import { findById } from "../../core/checks.js";
import { hypot } from "../../core/maths.js";
import { distance, isSamePlace, type Point } from "../../core/point.js";
import { findPath } from "../../space/paths/find-path.js";
import { zoneExits } from "../../space/zones/exits.js";
import { zonesOf } from "../../space/zones/zones.js";
import { bark, zoneToSay } from "../barks/bark.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import type { Track } from "../state.js";
import { canRespond, isMobile, nearestFirst } from "./responders.js";
import { assign, hasRole } from "./roles.js";

/** The last of the level's exits is left when this share of a whole search remains, and each other one a `step` sooner. */
const COVERED_UNTIL = { share: 0.4, step: 0.1 };
/** A room is sealed when it holds the first share of the belief, and stays so down to the second. It has at most so many cells. */
const ROOM = { chance: 0.75, keptChance: 0.3, cells: 400 };
/** Walks to an exit are measured for so many of the nearest agents, with a search of so many nodes. */
const CANDIDATES = 3;
const MOST_NODES = 5000;
const MOST_COVERED = 4;
/** In seconds: a cover that is given out in a chase may be handed on while it is `provisional`, and is kept for at `least` so long. */
const TENURE = { provisional: 1.1, least: 10 };
/** In seconds: it is handed on only to one who would get there this much sooner. */
const WORTH_SWAPPING = 1.5;
/** One who gets to an exit this many seconds after the target would is in time, since the target must dodge the others. */
const IN_TIME_SECONDS = 1.5;
/** In cells. One who is this near to an exit covers it, whatever else it is near. */
const BESIDE = 4;

/** The level's exits while the trail is warm, and otherwise the doorways of the room that the target is most likely in. */
export function exitsToCover(party: readonly Context[], track: Track): readonly Point[] {
  const { engine, archetype } = party[0];
  const { exits } = archetype.kind;
  const isWarm = track.isAlarm && warmExitsOf(party[0], track) > 0;
  if (isWarm && exits.length > 0) return exits;
  // A belief that is still running, or is spread widely, is in no one room for long.
  const { belief } = track;
  if (belief.flight || belief.width * belief.height > 16 * ROOM.cells) return [];
  const [{ zone, chance } = { zone: null, chance: 0 }] = chanceByZone(engine.grid, belief);
  const isSealed = party.some((member) => hasRole(member, "exit-cover"));
  if (zone === null || chance < (isSealed ? ROOM.keptChance : ROOM.chance)) return [];
  const { width, height } = findById("zone", zonesOf(engine.grid), zone).bounds;
  const doorways =
    width * height <= ROOM.cells ? zoneExits(engine.grid, zone).map(({ position }) => position) : [];
  // One searcher goes in by one of them. It is worth it only if all the others can be covered.
  const isKept = (place: Point): boolean => party.some((member) => isCovering(member, place));
  if (doorways.length > party.length || (chance < ROOM.chance && !doorways.some(isKept))) return [];
  if (doorways.some(isKept)) return doorways.filter(isKept);
  const gapTo = (place: Point): number => distance(nearestFirst(party, place)[0].agent.position, place);
  return doorways.sort((a, b) => gapTo(a) - gapTo(b)).slice(doorways.length > 1 ? 1 : 0);
}

/** How many of the level's exits are still worth covering. They are left one by one. */
function warmExitsOf({ archetype, time }: Context, { endsAt }: Track): number {
  const left = (endsAt - time) / archetype.kind.options.searchSeconds;
  return Math.ceil((left - COVERED_UNTIL.share) / COVERED_UNTIL.step);
}

/** Sends some of a party to the exits that the target could reach soonest, and returns the rest, of whom there is at least one. */
export function coverExits(
  party: readonly Context[],
  exits: readonly Point[],
  track: Track,
  isFree: (member: Context) => boolean = () => true,
): readonly Context[] {
  const [{ archetype, time }] = party;
  const walkers = Math.max(1, party.filter(isMobile).length);
  const spare = Math.min(walkers - 1, Math.max(2, Math.floor(walkers / 2)), MOST_COVERED);
  const most = Math.min(
    spare,
    exits.length,
    exits === archetype.kind.exits ? warmExitsOf(party[0], track) : spare,
  );
  const settled = party.filter((member) => hasRole(member, "exit-cover") && !isProvisional(member, track));
  const covering = settled
    .filter(
      (member, i) =>
        time < member.agent.assignment!.since + TENURE.least ||
        (i < most && exits.some((exit) => isCovering(member, exit))),
    )
    .slice(0, spare);
  for (const member of covering) announce(member, track);

  const open =
    covering.length < most ? exits.filter((exit) => !covering.some((each) => isCovering(each, exit))) : [];
  for (const exit of soonestFirst(party[0], open, track).slice(0, most - covering.length)) {
    const member = bestPlacedFor(exit, party, (each) => isFree(each) && !covering.includes(each), track);
    if (!member) continue;
    covering.push(member);
    assign(member, "exit-cover", { position: exit });
    // The player is watching this one turn away, and should be told why.
    if (member.agent.sees.length > 0) announce(member, track);
  }
  return party.filter((member) => !covering.includes(member));
}

function soonestFirst(member: Context, exits: readonly Point[], { lastKnown }: Track): Point[] {
  return exits
    .toSorted((a, b) => distance(a, lastKnown) - distance(b, lastKnown))
    .slice(0, MOST_COVERED)
    .map((exit) => ({ exit, walk: walkOf(member, lastKnown, exit) }))
    .sort((a, b) => a.walk - b.walk || 0)
    .map(({ exit }) => exit);
}

/**
 * Whoever would get to an exit soonest. The nearest to the target keeps after it instead, unless it is at the exit
 * already, or is being outrun and is the only one who could get there in time.
 */
function bestPlacedFor(
  exit: Point,
  party: readonly Context[],
  isFree: (member: Context) => boolean,
  track: Track,
): Context | undefined {
  const [nearest] = nearestFirst(party, track.lastKnown);
  const secondsOf = (member: Context): number =>
    walkOf(member, member.agent.position, exit) / member.agent.options.speed -
    (hasRole(member, "exit-cover") ? (isCovering(member, exit) ? WORTH_SWAPPING : -WORTH_SWAPPING) : 0);
  const free = party.filter((member) => canRespond(member) && isFree(member));
  const [best, next] = nearestFirst(free, exit)
    .slice(0, CANDIDATES)
    .map((member) => ({ member, seconds: secondsOf(member) }))
    .filter(({ member, seconds }) => seconds < track.endsAt - member.time)
    .sort((a, b) => a.seconds - b.seconds);
  if (best?.member !== nearest || isCovering(nearest, exit)) return best?.member;

  const { position, sees, options } = nearest.agent;
  if (sees.length === 0 && distance(position, exit) < BESIDE) return nearest;
  const pace = hypot(track.velocity.x, track.velocity.y);
  const deadline = walkOf(nearest, track.lastKnown, exit) / pace + IN_TIME_SECONDS;
  const isOnlyHope = best.seconds < deadline && (next?.seconds ?? Infinity) > deadline;
  return pace > options.speed && isOnlyHope ? nearest : next?.member;
}

/** At first sight nobody knows which way the target will run, so for a moment the choice of who covers what may change. */
function isProvisional({ agent, time }: Context, { spottedAt }: Track): boolean {
  const { since } = agent.assignment!;
  return spottedAt >= since && time < since + TENURE.provisional;
}

function announce(member: Context, { target }: Track): void {
  const { position, since } = member.agent.assignment!;
  if (position && member.time < since + 3 * TENURE.provisional)
    bark(member, "cover-exit", { zone: zoneToSay(member, position), target: target ?? undefined });
}

function isCovering(member: Context, exit: Point): boolean {
  const place = member.agent.assignment?.position;
  return hasRole(member, "exit-cover") && !!place && isSamePlace(place, exit);
}

/** In cells, by the ways that a member knows and can take. */
function walkOf(member: Context, from: Point, exit: Point): number {
  const { status, length } = findPath(member.grid, from, exit, { maxNodes: MOST_NODES, ...walkerOf(member) });
  return status === "found" ? length : Infinity;
}
