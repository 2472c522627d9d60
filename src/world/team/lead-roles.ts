// Roles while nobody is hunted. All who sense a small sign turn to it. The best placed go, and the rest keep their posts.
import { bearing, distance } from "../../core/point.js";
import { takeLead } from "../beliefs/knowledge.js";
import { SAME_MATTER, weightOfSigns } from "../beliefs/signs.js";
import type { Context } from "../context.js";
import type { Lead } from "../state.js";
import {
  areTogether,
  canRespond,
  isMobile,
  isResponding,
  makePartner,
  PAIRING,
  respondersFor,
  withinResponseRange,
} from "./responders.js";
import { assign, hasRole, unassign } from "./roles.js";

/** In seconds. By then everybody has had a turn to hear a loud noise, and nobody has set off. */
const DECISION_SECONDS = 0.4;
/** In seconds: a sentry forgets a sign so long after it last sensed it. One with no radio goes itself after the second. */
const SENTRY_SECONDS = { forgets: 3, waits: 15 };
/** In cells: one who is this near to a sign looks into it, whoever else does. */
const AT_HAND = 2.5;
/** From this weight of signs, those who sensed nothing are called in by radio. */
const CALLS_FOR_HELP = 1;

export function assignLeads(team: readonly Context[]): void {
  for (const member of team) releaseSentry(member);
  const curious = team
    .filter(
      ({ agent: { lead, assignment }, time }) =>
        lead && (assignment || time >= lead.since + DECISION_SECONDS),
    )
    .sort((a, b) => claimOf(b) - claimOf(a));
  const parties: Context[][] = [];
  const partyFor = (member: Context): Context[] | undefined =>
    parties.find(([first]) => distance(leadOf(first).position, leadOf(member).position) < SAME_MATTER);
  const lookouts = curious.filter((member) => !isMobile(member) && !member.agent.assignment);
  for (const member of curious) {
    const party = partyFor(member);
    if (party && !isNeeded(team, party, member)) assign(member, "sentry");
    else if (party) join(party, member);
    else if (hasLeaderIn(team, member)) member.agent.lead = member.agent.assignment = null;
    else {
      assign(member, "searcher");
      if (canRespond(member)) parties.push([member]);
    }
  }
  // One who cannot walk sends another in its place.
  for (const lookout of lookouts)
    for (const member of partyFor(lookout) ? [] : callIn(team, leadOf(lookout), 1)) {
      assign(member, "searcher");
      parties.push([member]);
    }
  for (const party of parties) callForHelp(team, party);
}

/** A partner stops when its leader does. If the leader is taken out of the team, the partner goes on alone. */
function hasLeaderIn(team: readonly Context[], member: Context): boolean {
  return hasRole(member, "partner") && team.some(({ agent }) => agent.id === member.agent.assignment!.leader);
}

/** Ends a role whose sign is over. */
export function releaseSentry(member: Context): void {
  const { agent, time } = member;
  if (!agent.assignment || agent.assignment.isOwn) return;
  if (hasRole(member, "sentry") && agent.lead && time > agent.lead.foundAt + SENTRY_SECONDS.forgets)
    agent.lead = null;
  const isTired = agent.knowledge !== null && time > agent.assignment.since + SENTRY_SECONDS.waits;
  if (!agent.lead || isTired || (agent.knowledge && agent.lead.target !== null)) unassign(member);
}

function leadOf({ agent }: Context): Lead {
  return agent.lead!;
}

/** Those who have set off come first, then one who saw something, and then the nearest by ear. */
function claimOf(member: Context): number {
  const { target, loudness } = leadOf(member);
  return (
    8 * Number(hasRole(member, "searcher")) +
    4 * Number(hasRole(member, "partner")) +
    2 * Number(target !== null) +
    loudness
  );
}

function weightFor([first]: readonly Context[]): number {
  return weightOfSigns(first.knowledge, first.time, leadOf(first).position);
}

function isNeeded(team: readonly Context[], party: readonly Context[], member: Context): boolean {
  const { target, position } = leadOf(member);
  if (isResponding(member) || target !== null || distance(member.agent.position, position) < AT_HAND)
    return true;
  return canRespond(member) && party.length < respondersFor(team, weightFor(party));
}

/** The second of a party backs up the first, if they are together. */
function join(party: Context[], member: Context): void {
  const [leader] = party;
  const lead = leadOf(member);
  const isTogether =
    !isResponding(member) &&
    areTogether(member, leader.agent.position) &&
    distance(lead.position, leadOf(leader).position) < PAIRING;
  const isPartner =
    member.archetype.kind.options.roles &&
    !member.agent.contacts.some(({ stage }) => stage === "glimpsed") &&
    (hasRole(member, "partner") || (party.length === 1 && isTogether));
  party.push(member);
  if (isPartner) makePartner(member, leader);
  else assign(member, "searcher");
}

function callForHelp(team: readonly Context[], party: Context[]): void {
  const lead = leadOf(party[0]);
  const weight = weightFor(party);
  const wanted = respondersFor(team, weight) - party.length;
  if (weight < CALLS_FOR_HELP || wanted <= 0 || lead.foundAt < party[0].time - DECISION_SECONDS / 2) return;
  for (const member of callIn(team, lead, wanted)) join(party, member);
}

/** Passes a lead to so many of the nearest who have none, and returns them. */
function callIn(team: readonly Context[], lead: Lead, count: number): Context[] {
  const idle = team.filter(({ agent }) => !agent.lead);
  const called = withinResponseRange(idle, lead.position).slice(0, count);
  for (const member of called)
    takeLead(member, { ...lead, direction: bearing(member.agent.position, lead.position), loudness: 0 });
  return called;
}
