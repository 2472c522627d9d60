// Which exits are worth standing at, and who goes to each.
import { chanceByZone } from "../../believe/occupancy/by-zone.js";
import { findById } from "../../core/checks.js";
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { findPath } from "../../space/paths/find-path.js";
import { zoneExits } from "../../space/zones/exits.js";
import { zonesOf } from "../../space/zones/zones.js";
import { bark, zoneToSay } from "../barks/bark.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import type { Track } from "../state.js";
import { canRespond, nearestFirst } from "./responders.js";
import { assign, hasRole } from "./roles.js";

/** The level's exits are covered until this share of a whole search is left. */
const COVERED_UNTIL = 0.5;
/** A room is sealed when it holds the first share of the belief, and stays so down to the second. It has at most so many cells. */
const ROOM = { chance: 0.75, keptChance: 0.3, cells: 400 };
/** Walks to an exit are measured for so many of the nearest agents, with a search of so many nodes. */
const CANDIDATES = 3;
const MOST_NODES = 5000;
const MOST_COVERED = 4;
const PROVISIONAL_SECONDS = 1.2;

/** The level's exits while the trail is warm, and otherwise the doorways of the room that the target is most likely in. */
export function exitsToCover(party: readonly Context[], track: Track): readonly Point[] {
  const { engine, role, time } = party[0];
  const { exits, options } = role.kind;
  const isWarm = track.isAlarm && track.endsAt - time > COVERED_UNTIL * options.searchSeconds;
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

/** Sends some of a party to the exits that the target could reach soonest, and returns the rest, of whom there is at least one. */
export function coverExits(
  party: readonly Context[],
  exits: readonly Point[],
  track: Track,
): readonly Context[] {
  if (exits.length === 0) return party;
  const most = Math.min(party.length - 1, Math.max(2, Math.floor(party.length / 2)), MOST_COVERED);
  const covering = party
    .filter((member) => exits.some((exit) => isCovering(member, exit)) && !isProvisional(member, track))
    .slice(0, most);
  for (const member of covering) announce(member, track);
  if (covering.length === Math.min(most, exits.length))
    return party.filter((member) => !covering.includes(member));

  const [nearest] = nearestFirst(party, track.lastKnown);
  const isOutrun = hypot(track.velocity.x, track.velocity.y) > nearest.agent.options.speed;
  const open = exits
    .filter((exit) => !covering.some((member) => isCovering(member, exit)))
    .sort((a, b) => distance(a, track.lastKnown) - distance(b, track.lastKnown))
    .slice(0, MOST_COVERED)
    .map((exit) => ({ exit, walk: walkOf(nearest, track.lastKnown, exit) }))
    .sort((a, b) => a.walk - b.walk || 0);
  for (const { exit } of open.slice(0, most - covering.length)) {
    // The nearest keeps after the target, unless it has no hope of catching up.
    const spare = party.filter(
      (each) => canRespond(each) && !covering.includes(each) && (each !== nearest || isOutrun),
    );
    const [best] = nearestFirst(spare, exit)
      .slice(0, CANDIDATES)
      .map((member) => ({
        member,
        seconds: walkOf(member, member.agent.position, exit) / member.agent.options.speed,
      }))
      .filter(({ member, seconds }) => seconds < track.endsAt - member.time)
      .sort((a, b) => a.seconds - b.seconds);
    if (!best) continue;
    covering.push(best.member);
    assign(best.member, "exit-cover", { position: exit });
  }
  return party.filter((member) => !covering.includes(member));
}

/** At first sight nobody knows which way the target will run, so for a moment the choice of who covers what may change. */
function isProvisional({ agent, time }: Context, { spottedAt }: Track): boolean {
  const { since } = agent.assignment!;
  return time < since + PROVISIONAL_SECONDS && spottedAt > since;
}

function announce(member: Context, { target }: Track): void {
  const { position, since } = member.agent.assignment!;
  if (member.time < since + 2 * PROVISIONAL_SECONDS)
    bark(member, "cover-exit", { zone: zoneToSay(member, position!), target: target ?? undefined });
}

function isCovering(member: Context, exit: Point): boolean {
  const place = member.agent.assignment?.position;
  return hasRole(member, "exit-cover") && place?.x === exit.x && place.y === exit.y;
}

/** In cells, by the ways that a member knows and can take. */
function walkOf(member: Context, from: Point, exit: Point): number {
  const { status, length } = findPath(member.grid, from, exit, { maxNodes: MOST_NODES, ...walkerOf(member) });
  return status === "found" ? length : Infinity;
}
