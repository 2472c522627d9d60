import { checkTexts } from "../../../core/checks.js";
import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { distance, type Point } from "../../../core/point.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { cooldown } from "../../../decide/tree/timers.js";
import { canWalkStraight } from "../../../space/paths/body.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  asAttack,
  believedPosition,
  emit,
  huntByEar,
  inState,
  isHunting,
  lookAt,
  needsParts,
  quarryOf,
  walkTo,
} from "../../../world/index.js";
import { CHARGE_OPTIONS } from "./charge.js";

/** The options of the `attackByEar` branch. */
export const ATTACK_BY_EAR_OPTIONS = {
  attack: {
    default: "charge",
    choices: ["charge", "shoot", "none"] as const,
    about: "How it attacks. With none, it only starts a hunt.",
  },
  range: { default: 6, min: 1, max: 256, unit: "cells", about: "The furthest place that it attacks." },
  warnSeconds: {
    default: 0.6,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it faces the place before it attacks, as a warning.",
  },
  restSeconds: {
    default: 3,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "The time from one attack to the next.",
  },
  burst: CHARGE_OPTIONS.burst,
} satisfies Options;

/** A sound tells where somebody is for this many seconds. */
const FRESH_SECONDS = 1;
/** A charge that is obstructed ends after this many seconds. */
const LONGEST_CHARGE = 3;

/**
 * A tree branch that attacks a target which the guard hears but does not see, in the state `attack`. `noises` lists the
 * kinds of noise that set it off. List the noises of a body, such as footsteps, and leave out those of props.
 *
 * Each noise adds its `alarm` to the guard's awareness. When awareness is full and the guard has just heard one of
 * these kinds, it starts a hunt. It attacks the place where it believes the target is, which may be wrong.
 *
 * The guard emits `aimed-by-ear` as a warning, and `attacked-by-ear` as it fires or starts to charge. Both events have
 * a `position` and no `target`. The branch fails if there is no clear line to that place, and as soon as a target is
 * spotted. If guards can be paralysed, put it after `freeze()`.
 */
export function attackByEar<Data>(
  noises: readonly string[],
  options?: Partial<Settings<typeof ATTACK_BY_EAR_OPTIONS>>,
): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  checkTexts("attackByEar's noises", noises);
  const kinds = [...noises];
  const { attack, range, warnSeconds, restSeconds, burst } = resolveOptions(ATTACK_BY_EAR_OPTIONS, options);
  const isSure = (context: Context): boolean => huntByEar(context, kinds, FRESH_SECONDS);

  const markOf = (context: Context): Point | null => {
    const { position, options } = context.agent;
    const place = believedPosition(context);
    if (attack === "none" || !place || distance(position, place) > range) return null;
    const isClear =
      attack === "shoot"
        ? canSee(context.grid, position, place)
        : options.speed > 0 && canWalkStraight(context.grid, position, place, options.radius);
    return isClear ? place : null;
  };

  // It keeps to the place that it chose, so that the warning is true and a target who moves on is missed.
  const strike = action<Context, { place: Point; strikesAt: number; hasStruck: boolean }>(
    `${attack} by ear`,
    {
      remembers: { place: "point", strikesAt: "time", hasStruck: "flag" },
      start(context) {
        const place = markOf(context) ?? context.agent.position;
        emit(context, "aimed-by-ear", { position: place });
        return { place, strikesAt: context.time + warnSeconds, hasStruck: false };
      },
      tick(context, aim) {
        const { agent, time } = context;
        if (!aim.hasStruck) lookAt(context, aim.place);
        if (time < aim.strikesAt) return "running";
        if (!aim.hasStruck) emit(context, "attacked-by-ear", { position: aim.place });
        aim.hasStruck = true;
        if (attack === "shoot" || time > aim.strikesAt + LONGEST_CHARGE) return "success";
        const status = walkTo(context, aim.place, { speed: agent.options.speed * burst, within: 0.2 });
        return status === "running" ? "running" : "success";
      },
    },
  );

  const hasMark = condition<Context>(
    "it has a clear line to what it hears",
    (context) => isSure(context) && markOf(context) !== null,
  );
  const branch = guard<Context>(
    "it hunts somebody out of sight",
    (context) => !quarryOf(context) && (isSure(context) || isHunting(context.knowledge)),
    cooldown(restSeconds, resumingSequence(hasMark, strike)),
    (context, holds) => (holds ? undefined : quarryOf(context) ? "" : "no hunt is on"),
  );
  return needsParts(
    "attackByEar",
    ["body", "hearing", "awareness", "belief"],
    asAttack(inState("attack", branch)),
  );
}
