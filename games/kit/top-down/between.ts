import { distance, type Point, pointBetween, wrapAngle } from "earshot";

export interface Pose {
  readonly position: Point;
  readonly facing: number;
}

/** Whoever moves more cells than this in a tick took the stairs, and was never in between. */
const LEAP = 1;

/** Somebody as they would be a share of the way from one tick to the next. */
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

export function allBetween<Body extends Pose & { readonly id: string }>(
  were: readonly Body[],
  are: readonly Body[],
  share: number,
): Body[] {
  return are.map((is) => between(were.find(({ id }) => id === is.id) ?? is, is, share));
}
