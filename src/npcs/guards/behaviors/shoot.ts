import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { distance, type Point, pointBetween } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { cooldown } from "../../../decide/tree/timers.js";
import { clarityAt } from "../../../sense/sight.js";
import { canWalkStraight } from "../../../space/paths/body.js";
import { sightQuery } from "../../../space/positions/ready-made.js";
import {
  type AgentContext,
  asAttack,
  claim,
  claimAttack,
  emit,
  explainQuarry,
  eyeAt,
  inState,
  lookAt,
  needsParts,
  quarryOf,
  type Track,
} from "../../../world/index.js";
import { chase } from "./chase.js";
import { takePosition } from "./take-position.js";

/** The options of the `shoot` branch. */
export const SHOOT_OPTIONS = {
  range: { default: 9, min: 1, max: 256, unit: "cells", about: "The longest shot that it takes." },
  standOff: {
    default: 6,
    min: 0.5,
    max: 256,
    unit: "cells",
    about: "The distance that it likes to keep. Never more than range.",
  },
  aimSeconds: {
    default: 0.8,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it stands and aims. Breaking its line of sight spoils the shot.",
  },
  reloadSeconds: {
    default: 1.5,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "The wait after a shot or an interrupted aim. It changes position meanwhile.",
  },
} satisfies Options;

/** It stands within this share of its range and of its sight, so that one step by the target does not escape them. */
const MARGIN = 0.85;
/** On a 3D level, a firing place must also show the point this many metres up, a little above the usual ray. */
const SECOND_RAY = 0.9;

/**
 * A tree branch that shoots at a spotted target from a distance, in the state `shoot`. It fails unless a target is
 * spotted. Put it after `freeze()` and before `guardTree()`.
 *
 * A guard who has the target in view and in range emits `aimed`, stands for `aimSeconds`, and emits `shot`. Both events
 * have `target` and `position`. Hits and damage are up to your game.
 *
 * While it reloads, the guard moves to its `standOff` distance. It goes only where it could still see the target, so it
 * stays nearer in the dark. If only a team-mate sees the target, the guard moves to get a line of sight.
 */
export function shoot<Data>(options?: Partial<Settings<typeof SHOOT_OPTIONS>>): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const { range, standOff, aimSeconds, reloadSeconds } = resolveOptions(SHOOT_OPTIONS, options);

  const markOf = (context: Context): Track | undefined => {
    const quarry = quarryOf(context);
    const { sees, position } = context.agent;
    return quarry && sees.includes(quarry.target!) && distance(position, quarry.lastKnown) <= range
      ? quarry
      : undefined;
  };

  const isFiringPlace = (context: Context, place: Point): boolean => {
    const quarry = quarryOf(context)!;
    return distance(place, quarry.lastKnown) <= range * MARGIN && keepsInSight(context, quarry, place);
  };

  const aimAndFire = action<Context, { target: string | null; firesAt: number }>("aim and fire", {
    remembers: { "target?": "text", firesAt: "number" },
    start: () => ({ target: null, firesAt: 0 }),
    tick(context, aim) {
      // The branch that this one pre-empted has just let go of its claim, which may have changed the quarry.
      const mark = markOf(context);
      if (!mark || !claimAttack(context, mark.target!)) return "failure";
      const { target, lastKnown } = mark;
      // Whoever draws its fire off another gets a warning of their own.
      if (target !== aim.target) {
        Object.assign(aim, { target, firesAt: context.time + aimSeconds });
        emit(context, "aimed", { target: target!, position: lastKnown });
      }
      lookAt(context, lastKnown);
      const isAiming = context.time < aim.firesAt;
      claim(context, isAiming ? { target, viewpoint: null } : null);
      if (isAiming) return "running";
      emit(context, "shot", { target: target!, position: lastKnown });
      return "success";
    },
    abort: (context) => claim(context, null),
  });

  const standFast = action<Context>("stand fast", (context) => {
    lookAt(context, quarryOf(context)!.lastKnown);
    return "running";
  });

  const withShot = (child: Behavior<Context>): Behavior<Context> =>
    guard(
      "it has a clear shot",
      (context) => markOf(context) !== undefined,
      child,
      (context, holds) => {
        const { target, lastKnown } = quarryOf(context)!;
        const away = distance(context.agent.position, lastKnown);
        if (holds) return undefined;
        return away > range
          ? `${target} is ${away.toFixed(1)} cells off, and its range is ${range}`
          : `it has no clear shot at ${target}`;
      },
    );

  const branch = inState(
    "shoot",
    guard<Context>(
      "a target is in sight",
      (context) => quarryOf(context) !== undefined,
      selector(
        cooldown(reloadSeconds, withShot(aimAndFire)),
        takePosition(sightQuery(Math.min(standOff, range)), { watchesTarget: true, accepts: isFiringPlace }),
        withShot(standFast),
        chase(),
      ),
      explainQuarry,
    ),
  );
  return needsParts("shoot", ["sight", "belief"], asAttack(branch));
}

/** Whether its own eyes would make out the target from a place and, if they do now, at every step of the way. */
function keepsInSight<Data>(context: AgentContext<Data>, quarry: Track, place: Point): boolean {
  const { position, options, sees } = context.agent;
  const seesFrom = (point: Point, visibility: number): boolean =>
    clarityAt(eyeAt(context, point), quarry.lastKnown, visibility) > 0;
  if (!seesFrom(place, quarry.visibility * MARGIN)) return false;
  // One ray can pass through a slit, such as the gap between two stairs, that would show no part of a body.
  const { x, y, z } = quarry.lastKnown;
  if (z !== undefined && clarityAt(eyeAt(context, place), { x, y, z: z + SECOND_RAY }, 1, 1) === 0)
    return false;
  if (!sees.includes(quarry.target!)) return true;
  const steps = Math.ceil(distance(position, place));
  for (let step = 1; step < steps; step++)
    if (!seesFrom(pointBetween(position, place, step / steps), 1)) return false;
  return canWalkStraight(context.grid, position, place, options.radius);
}
