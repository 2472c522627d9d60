import { distance, type Point } from "../../core/point.js";
import { placeOf, selfOf } from "../history/moment.js";
import { type Session, shownMoments, shownTime } from "../session.js";
import type { InspectorSpec } from "../spec.js";
import { LINGER_SECONDS } from "./overlay.js";

/** In CSS pixels. */
const REACH = 40;
/** Newton's method is exact in one round for a flat view, and needs a few for perspective. */
const ROUNDS = 8;

/** The agent that was clicked on, if any. */
export function agentAt(session: Session, click: Point): string | null {
  const { spec, taps } = session;
  const time = shownTime(session);
  let [nearest, least, near]: [string | null, number, Point] = [null, REACH, { x: 0, y: 0 }];
  for (const [agent, moment] of shownMoments(session)) {
    const at = time - moment.time <= LINGER_SECONDS ? placeOf(selfOf(moment)) : null;
    if (!at) continue;
    if (spec.toScreen(at)) near = at;
    for (const toScreen of [spec.toScreen, ...(spec.insets ?? [])]) {
      const spot = toScreen(at);
      if (spot && distance(spot, click) < least) [nearest, least] = [agent, distance(spot, click)];
    }
  }
  // A horde traces only a few of its actors, so it is asked.
  const cell = taps.isSampling() ? cellUnder(spec, click, near) : null;
  return (cell && taps.agentNear(cell)) ?? nearest;
}

/** Turns the game's transform round, starting from a guess. */
function cellUnder({ toScreen }: InspectorSpec, click: Point, guess: Point): Point | null {
  let { x, y } = guess;
  for (let round = 0; round < ROUNDS; round++) {
    const [here, right, down] = [toScreen({ x, y }), toScreen({ x: x + 1, y }), toScreen({ x, y: y + 1 })];
    if (!here || !right || !down) return null;
    const [ax, ay, bx, by] = [right.x - here.x, right.y - here.y, down.x - here.x, down.y - here.y];
    const [dx, dy, area] = [click.x - here.x, click.y - here.y, ax * by - ay * bx];
    x += (dx * by - dy * bx) / area;
    y += (dy * ax - dx * ay) / area;
  }
  return Number.isFinite(x + y) ? { x, y } : null;
}
