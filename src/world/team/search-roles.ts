// Roles in a search: who joins it, who stands down as it runs out, and who covers an exit or backs up another.
import { distance } from "../../core/point.js";
import { bark, isFreeToSay, zoneToSay } from "../barks/bark.js";
import { weightOfSigns } from "../beliefs/signs.js";
import { giveUp, standDownSeconds } from "../beliefs/stand-down.js";
import type { Context } from "../context.js";
import type { Track } from "../state.js";
import { coverExits, exitsToCover } from "./exit-cover.js";
import {
  areTogether,
  canRespond,
  isMobile,
  isResponding,
  makePartner,
  nearestFirst,
  respondersFor,
  withinResponseRange,
} from "./responders.js";
import { assign, hasRole } from "./roles.js";

/** A search has partners only while so many are left to search apart, and at most `most` of them. */
const PARTNERS = { apart: 3, most: 2 };
/** Two say where they will go only if each is within so many `cells` of it, and this `share` of a whole search is left, or so many `seconds`. */
const SPLITTING = { cells: 20, share: 0.5, seconds: 20 };

export function assignSearch(team: readonly Context[]): void {
  const hunts = team[0].knowledge.tracks.filter(({ isHunted }) => isHunted);
  const track = hunts.reduce((latest, each) => (each.endsAt > latest.endsAt ? each : latest));
  const called = hunts.some(({ isAlarm }) => isAlarm) ? team : responders(team, track);
  const party = standDown(called, track);
  const joined = new Set(party);
  for (const member of team) if (!joined.has(member)) assign(member, "sentry");

  const hasRoles = team[0].archetype.kind.options.roles && party.length > 1;
  const exits = hasRoles ? exitsToCover(party, track) : [];
  const uncovered = hasRoles ? coverExits(party, exits, track, (member) => !isKeepingItsWord(member)) : party;
  const searchers = hasRoles ? pairUp(uncovered) : uncovered;
  for (const member of searchers) if (!isKeepingItsWord(member)) assign(member, "searcher");
  if (hasRoles) splitUp(searchers, track);
}

/** A search for a small sign keeps those who are on it, and adds the nearest as more signs come. */
function responders(team: readonly Context[], track: Track): Context[] {
  const { knowledge, time } = team[0];
  const place = knowledge.signs.at(-1)?.position ?? track.lastKnown;
  const isOnIt = (member: Context): boolean =>
    isResponding(member) || member.agent.contacts.some(({ stage }) => stage !== "unnoticed");
  const party = team.filter(isOnIt);
  const walkers = party.filter(isMobile).length;
  const wanted = respondersFor(team, weightOfSigns(knowledge, time)) - walkers;
  const isFresh = time - (knowledge.signs.at(-1)?.sensedAt ?? time) < 1;
  if (walkers > 0 && (wanted <= 0 || !isFresh)) return party;
  const others = team.filter((member) => !isOnIt(member));
  party.push(...withinResponseRange(others, place).slice(0, wanted));
  return party.length > 0 ? party : nearestFirst(team, place).slice(0, 1);
}

/** As the search runs out they leave it one by one, the furthest first. Returns those who go on. */
function standDown(party: readonly Context[], track: Track): readonly Context[] {
  const { time } = party[0];
  const most = Math.max(1, Math.ceil((track.endsAt - time) / standDownSeconds(party[0], party.length)));
  if (party.length <= most) return party;
  const ranked = nearestFirst(party, track.lastKnown).sort(
    (a, b) => Number(isResponding(b)) - Number(isResponding(a)),
  );
  for (const member of ranked.slice(most)) if (isResponding(member)) giveUp(member, track, "stand-down");
  return ranked.slice(0, most);
}

/** Makes some of a large party partners of others near them, and returns the rest. */
function pairUp(party: readonly Context[]): Context[] {
  const free = new Set(party);
  const leaders: Context[] = [];
  const wanted = Math.min(PARTNERS.most, party.length - PARTNERS.apart);
  const partnersFirst = party.toSorted(
    (a, b) => Number(hasRole(b, "partner")) - Number(hasRole(a, "partner")),
  );
  for (const member of partnersFirst.slice(0, 2 * PARTNERS.apart)) {
    const { assignment } = member.agent;
    if (leaders.length >= wanted) break;
    if (!free.has(member) || !canRespond(member) || isKeepingItsWord(member)) continue;
    const isLeader = (other: Context): boolean =>
      hasRole(member, "partner")
        ? other.agent.id === assignment!.leader
        : other !== member && isMobile(other) && areTogether(member, other.agent.position);
    const leader = [...free].find(isLeader);
    if (!leader) continue;
    free.delete(member);
    free.delete(leader);
    leaders.push(leader);
    makePartner(member, leader);
  }
  return [...leaders, ...free];
}

/** A searcher who has said where it will look goes there, unless the team senses something new first. */
function isKeepingItsWord(member: Context): boolean {
  const { assignment, claim } = member.agent;
  if (!hasRole(member, "searcher") || !assignment!.position || !claim?.viewpoint) return false;
  const { signs, tracks } = member.knowledge;
  const hasNews =
    signs.some(({ sensedAt }) => sensedAt > assignment!.since) ||
    tracks.some(({ newsAt }) => newsAt > assignment!.since);
  return !hasNews && distance(claim.viewpoint.position, assignment!.position) === 0;
}

function hasTimeToSplit({ archetype, time }: Context, { endsAt }: Track): boolean {
  return endsAt - time >= Math.min(SPLITTING.seconds, SPLITTING.share * archetype.kind.options.searchSeconds);
}

/** If two searchers have chosen places in different zones, one says so, and both are then held to it. */
function splitUp(searchers: readonly Context[], track: Track): void {
  const [first] = searchers;
  if (!first || !hasTimeToSplit(first, track) || !isFreeToSay(first, "split-up")) return;
  const errands = searchers.flatMap((member) => {
    const { claim, position, bark: waiting } = member.agent;
    const place = claim?.viewpoint?.position;
    const zone = place && distance(place, position) < SPLITTING.cells && zoneToSay(member, place);
    return zone && !waiting && zone !== zoneToSay(member, position) ? { member, place, zone } : [];
  });
  const own = errands.at(0);
  const theirs = errands.find(({ zone }) => zone !== own!.zone);
  if (!own || !theirs) return;
  for (const { member, place } of [own, theirs]) assign(member, "searcher", { position: place });
  bark(own.member, "split-up", {
    zone: own.zone,
    listener: theirs.member.agent.id,
    listenerZone: theirs.zone,
    target: track.target ?? undefined,
  });
}
