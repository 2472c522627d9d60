import { distance, lerp, type Point, pointBetween, wrapAngle } from "earshot";
import type { Frame } from "../display.js";

export interface Pose {
  readonly position: Point;
  readonly facing: number;
}

type Party = readonly (Pose & { readonly id: string })[];

/** Whoever moves more cells than this in a tick took the stairs, and was never in between. */
const LEAP = 1;

/** The view as it would be between two ticks. `parties` name its lists of people. */
export function blend<Name extends string, View extends { time: number; player: Pose } & Record<Name, Party>>(
  { before, view, share }: Frame<unknown, View>,
  ...parties: Name[]
): View {
  const blendParty = (name: Name): Party =>
    view[name].map((is) => between(before[name].find(({ id }) => id === is.id) ?? is, is, share));
  return {
    ...view,
    ...Object.fromEntries(parties.map((name) => [name, blendParty(name)])),
    time: lerp(before.time, view.time, share),
    player: between(before.player, view.player, share),
  };
}

export function between<Body extends Pose>(was: Pose, is: Body, share: number): Body {
  return {
    ...is,
    position:
      distance(was.position, is.position) > LEAP
        ? is.position
        : pointBetween(was.position, is.position, share),
    facing: was.facing + wrapAngle(is.facing - was.facing) * share,
  };
}
