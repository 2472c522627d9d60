import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { isParalysed } from "../../../sense/fear.js";
import { walkTo } from "../../movement/walk-to.js";
import { isHunting } from "../beliefs/knowledge.js";
import { type GuardContext, isTeamMate, teamMates } from "../context.js";
import type { GuardState, Track } from "../state.js";
import { inState } from "./in-state.js";
import { sweep } from "./sweep.js";

/** The place where a target vanished counts as visited from this near, in cells. */
const NEAR_ENOUGH = 1;
/** A trail is hot for this many seconds. */
const HOT_SECONDS = 5;

/** Goes to where the target was lost, then looks wherever it most likely is, until the squad gives up. */
export function search<Data>(): Behavior<GuardContext<Data>> {
  return inState(
    "search",
    guard<GuardContext<Data>>(
      "a hunt is on",
      ({ knowledge }) => isHunting(knowledge),
      resumingSequence(
        action("go to where it was last seen", (context) => {
          const track = hotTrailOf(context);
          return track && walkTo(context, track.lastKnown, { within: NEAR_ENOUGH }) === "running"
            ? "running"
            : "success";
        }),
        sweep("comb the likely places", huntOf, ({ guard }) => guard.options.speed),
      ),
    ),
  );
}

/** Of those who share a belief only the nearest goes, and only until there is newer word of the target. */
function hotTrailOf<Data>(context: GuardContext<Data>): Track | undefined {
  const { guard, team, time } = context;
  const track = huntOf(context);
  const isHot = time - track.spottedAt < HOT_SECONDS && guard.heardAt < track.spottedAt + HOT_SECONDS / 5;
  if (!isHot || guard.contacts.some(({ stage }) => stage === "glimpsed")) return undefined;
  const away = distance(guard.position, track.lastKnown);
  const isNearer = (other: GuardState<Data>): boolean =>
    isTeamMate(guard, other) &&
    other.options.speed > 0 &&
    !isParalysed(other.fear) &&
    distance(other.position, track.lastKnown) < away;
  return team.state.guards.some(isNearer) ? undefined : track;
}

/** With several targets at large, the one that the fewest team-mates are after; then its own; then the nearest. */
export function huntOf<Data>(context: GuardContext<Data>): Track {
  const { tracks } = context.knowledge;
  return tracks.length === 1 && tracks[0].isHunted ? tracks[0] : neediestHunt(context);
}

function neediestHunt<Data>(context: GuardContext<Data>): Track {
  const { guard, knowledge } = context;
  const hunts = knowledge.tracks.filter((track) => track.isHunted);
  if (hunts.length === 1) return hunts[0];
  const mates = teamMates(context);
  const hunters = (track: Track): number =>
    mates.filter(({ claim }) => claim?.target === track.target).length;
  const isOwn = (track: Track): number => Number(guard.claim?.target === track.target);
  const away = (track: Track): number => distance(guard.position, track.lastKnown);
  return hunts.sort((a, b) => hunters(a) - hunters(b) || isOwn(b) - isOwn(a) || away(a) - away(b))[0];
}
