import { percent, placeName, thingName, type TraceNote } from "../../core/trace.js";
import type { ScoredViewpoint, Viewpoint } from "./searcher.js";

/** `scored` has the best first. */
export function describeViewpoints(
  scored: readonly ScoredViewpoint[],
  claimed: readonly Viewpoint[],
): TraceNote[] {
  const nameOf = ({ position, hidingPlace }: Viewpoint): string =>
    hidingPlace ? thingName(hidingPlace, "hiding place", position) : placeName(position);
  const whyItLost = ({ gain, seconds }: ScoredViewpoint): string =>
    gain > scored[0].gain || (percent(gain) === percent(scored[0].gain) && seconds > scored[0].seconds)
      ? `it would show ${percent(gain)} of the belief, but is ${seconds.toFixed(1)} s away against ${scored[0].seconds.toFixed(1)} s`
      : `it would show ${percent(gain)} of the belief, against ${percent(scored[0].gain)}`;
  const weighed = scored.map(({ gain, seconds, score, position: at }, i): TraceNote => ({
    stage: "weighed",
    part: "viewpoints",
    label: nameOf(scored[i]),
    ...((gain < scored[0].gain || seconds > scored[0].seconds) && { says: whyItLost(scored[i]) }),
    values: { gain, seconds, score },
    draw: { shape: "point", at },
    layer: "query scores",
  }));
  if (scored.length === 0)
    return [{ stage: "chose", part: "viewpoints", label: "nowhere", says: "has nowhere left to look" }];
  const [best] = scored;
  const shows = `${percent(best.gain)} of the belief is ${best.hidingPlace ? "in" : "visible from"} ${nameOf(best)}`;
  const says =
    claimed.length > 0
      ? `${shows}; a team-mate has taken a spot at ${placeName(claimed[0].position)}`
      : shows;
  return [...weighed, { ...weighed[0], stage: "chose", says }];
}
