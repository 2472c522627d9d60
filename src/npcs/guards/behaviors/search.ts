import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { isParalysed } from "../../../sense/fear.js";
import {
  type AgentContext,
  needsParts,
  type TeamMate,
  huntOf,
  inState,
  isHunting,
  teamMates,
  type Track,
  walkTo,
} from "../../../world/index.js";
import { sweep } from "./sweep.js";

/** The place where a target vanished counts as visited from this near, in cells. */
const NEAR_ENOUGH = 1;
/** A trail is hot for this many seconds. */
const HOT_SECONDS = 5;

/** Goes to where the target was lost, then looks wherever it most likely is, until the squad gives up. */
export function search<Data>(): Behavior<AgentContext<Data>> {
  const branch = inState(
    "search",
    guard<AgentContext<Data>>(
      "a hunt is on",
      ({ knowledge }) => isHunting(knowledge),
      resumingSequence(
        action("go to where it was last seen", (context) => {
          const track = hotTrailOf(context);
          return track &&
            walkTo(context, track.lastKnown, { within: NEAR_ENOUGH, prey: track.faction }) === "running"
            ? "running"
            : "success";
        }),
        sweep(
          "comb the likely places",
          (context) => huntOf(context)!,
          ({ agent }) => agent.options.speed,
        ),
      ),
    ),
  );
  return needsParts("search", ["body", "belief"], branch);
}

/** Of those who share a belief only the nearest goes, and only until there is newer word of the target. */
function hotTrailOf<Data>(context: AgentContext<Data>): Track | undefined {
  const { agent, time } = context;
  const track = huntOf(context)!;
  const isHot = time - track.spottedAt < HOT_SECONDS && agent.heardAt < track.spottedAt + HOT_SECONDS / 5;
  if (!isHot || agent.contacts.some(({ stage }) => stage === "glimpsed")) return undefined;
  const away = distance(agent.position, track.lastKnown);
  const isNearer = (other: TeamMate): boolean =>
    other.options.speed > 0 && !isParalysed(other.fear) && distance(other.position, track.lastKnown) < away;
  return teamMates(context).some(isNearer) ? undefined : track;
}
