import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { isParalysed } from "../../../sense/fear.js";
import {
  type AgentContext,
  bark,
  explainRole,
  hasRole,
  huntOf,
  inState,
  isHunting,
  needsParts,
  type TeamMate,
  teamMates,
  type Track,
  walkTo,
  zoneToSay,
} from "../../../world/index.js";
import { sweep } from "./sweep.js";
import { backUp, coverExit, goRound } from "./team-roles.js";

/** The place where a target vanished counts as visited from this near, in cells. */
const NEAR_ENOUGH = 1;
/** A trail is hot for this many seconds. */
const HOT_SECONDS = 5;

/**
 * A tree branch that searches for a target who is out of sight, in the state `search`. The nearest searcher goes to the
 * last known position, and then all of them check the likeliest places. It fails when there is no hunt, and for a guard
 * whose role is `sentry`.
 *
 * An alarm calls out the whole team. An alarm is a spotted target, an object of evidence, a noise whose `alarm` is 1,
 * or a report with a confidence of 0.5 or more. A door, a lamp or a post that is not as it should be calls out only the
 * nearest guards. That search lasts a third of `searchSeconds`, but at least 15 seconds if a whole search does.
 *
 * As a search runs out, the guards emit `gave-up` one by one, up to 2.5 seconds apart. The last guard gives up when the
 * time ends. All are then wary for `warySeconds`.
 */
export function search<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const fullSpeed = ({ agent }: Context): number => agent.options.speed;
  const followTrail = action<Context, null>("go to where it was last seen", {
    start: (context) => sayWhy(context),
    tick(context) {
      const track = hotTrailOf(context);
      const status = track && walkTo(context, track.lastKnown, { within: NEAR_ENOUGH, prey: track.faction });
      return status === "running" ? "running" : "success";
    },
  });
  const comb = sweep<Data>("comb the likely places", (context) => huntOf(context)!, fullSpeed);
  const branch = inState(
    "search",
    guard<Context>(
      "it is called to a hunt",
      (context) => isHunting(context.knowledge) && !hasRole(context, "sentry"),
      selector(coverExit(), goRound(), backUp(fullSpeed), resumingSequence(followTrail, comb)),
      (context, holds) => (isHunting(context.knowledge) ? explainRole(context, holds) : "no hunt is on"),
    ),
  );
  return needsParts("search", ["body", "belief"], branch);
}

/** One who has just lost the target says so, and so does one who has just heard an alarm. The finder of evidence has spoken already. */
function sayWhy(context: AgentContext): null {
  const { agent, knowledge, time } = context;
  const { target, cause, isAlarm } = huntOf(context)!;
  const contact = agent.contacts.find((each) => each.target === target);
  const sign = knowledge.signs.at(-1);
  if (contact && cause === "sighting" && time - contact.seenAt < HOT_SECONDS)
    bark(context, "lost", { target: contact.target, zone: zoneToSay(context, contact.position) });
  else if (isAlarm && sign?.cause === cause && time - sign.sensedAt < 1 && !isEvidence(context, cause))
    bark(context, "alarm", { cause, target: target ?? undefined, zone: zoneToSay(context, sign.position) });
  return null;
}

function isEvidence({ agent }: AgentContext, cause: string): boolean {
  return cause !== "report" && cause !== "word" && agent.pondered?.kind !== cause;
}

/** Of those who share a belief only the nearest goes, and only until there is newer word of the target. */
function hotTrailOf<Data>(context: AgentContext<Data>): Track | undefined {
  const { agent, time } = context;
  const track = huntOf(context)!;
  const isHot = time - track.spottedAt < HOT_SECONDS && agent.heardAt < track.spottedAt + HOT_SECONDS / 5;
  if (!isHot || agent.contacts.some(({ stage }) => stage === "glimpsed")) return undefined;
  const away = distance(agent.position, track.lastKnown);
  const isNearer = (other: TeamMate): boolean =>
    other.assignment?.role === "searcher" &&
    other.options.speed > 0 &&
    !isParalysed(other.fear) &&
    distance(other.position, track.lastKnown) < away;
  return teamMates(context).some(isNearer) ? undefined : track;
}
