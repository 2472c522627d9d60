// Which of the targets in sight an agent goes after.
import { distance } from "../../core/point.js";
import { type AgentContext, inside } from "../context.js";
import type { Track } from "../state.js";

/** Another target must be this many times nearer to draw an agent off the one that it is after. */
const LOYALTY = 1.5;
/** A target that only a team-mate sees counts as this many cells further off. */
const HEARSAY = 1000;
/** A target that it could not walk up to is passed over for this many seconds. */
const OUT_OF_REACH_SECONDS = 6;

/** The target that it should chase now, if any: one that is in sight, its own or a team-mate's, or was a moment ago. */
export function quarryOf(context: AgentContext): Readonly<Track> | undefined {
  const { agent, knowledge, archetype, time } = inside(context);
  let quarry: Track | undefined;
  let least = Infinity;
  for (const track of knowledge.tracks) {
    if (time - track.spottedAt > archetype.kind.options.loseSeconds) continue;
    const isOwn = agent.contacts.some(({ target, stage }) => target === track.target && stage === "spotted");
    const away =
      distance(agent.position, track.lastKnown) / (agent.claim?.target === track.target ? LOYALTY : 1);
    const remoteness =
      away + (isOwn ? 0 : HEARSAY) + (isOutOfReach(context, track.target!) ? 2 * HEARSAY : 0);
    if (remoteness < least) [quarry, least] = [track, remoteness];
  }
  return quarry;
}

/** Notes that it cannot get to a target in sight, or is not needed there. For 6 seconds it then prefers any other. */
export function noteOutOfReach(context: AgentContext, target: string): void {
  const contact = inside(context).agent.contacts.find((each) => each.target === target);
  if (contact) contact.outOfReachAt = context.time;
}

/** Returns whether `noteOutOfReach` was called for this target in the last 6 seconds. */
export function isOutOfReach({ agent, time }: AgentContext, target: string): boolean {
  return agent.contacts.some(
    ({ target: id, outOfReachAt = -Infinity }) => id === target && time - outOfReachAt < OUT_OF_REACH_SECONDS,
  );
}
