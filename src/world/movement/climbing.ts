// Taking a link. An agent waits at the near end for as long as the link takes, and then appears at the far end. On a
// 3D level, a ladder or a drop carries it there instead, and it cannot turn back until it has arrived.
import { findById } from "../../core/checks.js";
import { clamp, lerp } from "../../core/maths.js";
import { copyPoint, planDistance, type Point } from "../../core/point.js";
import { isUnbroken, TICK_SECONDS } from "../../core/stepper.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import type { Context } from "../context.js";
import { emit } from "../verbs/act.js";
import { placeBody } from "./body.js";
import { landingAt } from "./waypoints.js";

/** One who finds no room at the far end of a link waits this many seconds, and then pushes in. */
const LANDING_PATIENCE = 3;
/** In metres. A link whose ends are further apart on the plan is a vent or a lift, with nothing to show on the way. */
const WIDEST_RIDE = 3;
/** The share of a ride that is spent stepping across, which is done at the upper end. */
const ACROSS = 0.25;

/** Spends one tick on the link that leads to `end`. */
export function climb(context: Context, end: Waypoint, speed: number): void {
  const { agent, engine, time } = context;
  const { id, length } = findById("link", engine.grid.links, end.link!);
  if (engine.grid.space && !agent.isDriven && speed > 0 && planDistance(agent.position, end) <= WIDEST_RIDE) {
    agent.climb = {
      lastAt: time,
      cells: 0,
      ride: { link: id, from: agent.position, to: copyPoint(end), length, speed },
    };
    return;
  }
  // Kept on the agent, since a new goal on the far side makes a new path and must not restart the climb.
  const climbed = agent.climb && isUnbroken(agent.climb.lastAt, time) ? agent.climb.cells : 0;
  agent.climb = { lastAt: time, cells: climbed + speed * TICK_SECONDS };
  if (agent.climb.cells < length) return;
  const landing = landingAt(context, end);
  if (!landing && agent.climb.cells < length + LANDING_PATIENCE * speed) return;
  agent.before = { position: landing ?? copyPoint(end), facing: agent.facing };
  arrive(context, id, agent.before.position);
}

/** Moves one who is on a ladder or in a drop on by a tick, whatever its tree wants. */
export function ride(context: Context): void {
  const { agent, time } = context;
  const { ride } = agent.climb!;
  const { link, from, to, length, speed } = ride!;
  const cells = agent.climb!.cells + speed * TICK_SECONDS;
  if (cells >= length) return arrive(context, link, landingAt(context, to) ?? to);
  agent.climb = { lastAt: time, cells, ride };
  const [low, high, risen] = to.z! > from.z! ? [from, to, cells / length] : [to, from, 1 - cells / length];
  const across = clamp((risen - 1 + ACROSS) / ACROSS, 0, 1);
  agent.position = {
    x: lerp(low.x, high.x, across),
    y: lerp(low.y, high.y, across),
    z: lerp(low.z!, high.z!, Math.min(1, risen / (1 - ACROSS))),
  };
  placeBody(context.body);
}

function arrive(context: Context, link: string, position: Point): void {
  const { agent } = context;
  agent.position = position;
  agent.climb = null;
  placeBody(context.body);
  if (agent.path?.points[agent.path.next]?.link === link) agent.path.next++;
  emit(context, "took-link", { link, position });
}
