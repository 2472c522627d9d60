import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkUniqueNames,
} from "../../core/checks.js";
import { toSeconds } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { quote, refuseUnknown } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import { randomWeighted } from "../../core/random.js";
import { type Behavior, randomOf, type Run, tickChild } from "../behavior.js";
import { behaviorOf, layOut } from "../layout.js";
import { describeDraw, effectiveWeight, type WeightedActivity } from "./describe-draw.js";
import { checkNeeds, type Needs, USUAL_PULL } from "./needs.js";
import { type Instructions, script, type ScriptSpec } from "./script.js";

/**
 * A script that a `repertoire` can draw. Each need that it satisfies adds the need's level × the amount × the need's
 * `pull` to its weight.
 */
export interface Activity<Context> extends ScriptSpec {
  /** Its weight when no need calls for it. By default, 1. */
  readonly weight?: number | ((context: Context) => number);
  /** By need, how much finishing it takes off. */
  readonly satisfies?: Readonly<Record<string, number>>;
  /** Whether it can be begun now. */
  readonly when?: (context: Context) => boolean;
  /** Why it cannot be, for the trace. */
  readonly explain?: (context: Context) => string | undefined;
}

/** The definition of a `repertoire`. */
export interface RepertoireSpec<Context> {
  readonly instructions: Instructions<Context>;
  readonly activities: readonly Activity<Context>[];
  readonly needs?: Needs;
  /**
   * Returns the agent's record of its needs, from 0 to 1. A missing need is 0. The repertoire updates the record, and
   * your game can change it and must save it.
   */
  readonly levelsOf?: (context: Context) => Record<string, number>;
  /**
   * Wraps each activity's script in a behaviour of your own. To hold a seat while an activity runs, `race` the script
   * against an action that takes the seat in `start` and gives it back in `abort`.
   */
  readonly around?: (script: Behavior<Context>, index: number) => Behavior<Context>;
}

// Its own slots: the index of the activity in hand plus one, and the time up to which the needs have grown.
const CURRENT = 0;
const GROWN_UNTIL = 1;

/**
 * Creates a decider that draws one activity at random, weighted by the agent's needs, and ends as that activity does.
 * It fails if there is none to draw. After an interruption, it returns to an activity that `resumes`, and otherwise
 * draws again.
 */
export function repertoire<Context>(spec: RepertoireSpec<Context>): Behavior<Context> {
  checkRepertoire(spec);
  const { instructions, activities, needs = {}, levelsOf = (): Record<string, number> => ({}) } = spec;
  const { around = (lines): Behavior<Context> => lines } = spec;
  const scripts = activities.map((activity, i) => around(script(instructions, activity), i));
  const growing = Object.entries(needs);
  const { shape, offsets } = layOut("repertoire", "", 2, scripts);

  function change(context: Context, need: string, amount: number): void {
    const levels = levelsOf(context);
    checkObject("What levelsOf gives", levels);
    const level = levels[need] ?? 0;
    if (!Number.isFinite(level)) checkNumber(`The level of need ${quote(need)}`, level);
    levels[need] = clamp(level + amount, 0, 1);
  }

  function draw(run: Run<Context>): number {
    const levels = levelsOf(run.context);
    const entries = activities.map(
      ({ name, weight: usual = 1, satisfies = {}, when, explain }): WeightedActivity => {
        let weight = typeof usual === "function" ? usual(run.context) : usual;
        if (!Number.isFinite(weight)) checkNumber(`The weight of activity ${quote(name)}`, weight);
        const isOpen = !when || when(run.context);
        for (const [need, amount] of Object.entries(satisfies))
          weight += levels[need] * amount * (needs[need].pull ?? USUAL_PULL);
        const closedBy =
          run.trace && explain && !isOpen ? deferringErrors(run, explain)(run.context) : undefined;
        return { name, weight, isOpen, closedBy };
      },
    );
    const drawn = randomWeighted(randomOf(run), entries.map(effectiveWeight));
    if (run.trace) for (const note of describeDraw(entries, drawn, levels)) run.trace(note);
    return drawn;
  }

  return behaviorOf(shape, {
    isCheck: false,
    tick(run, at) {
      const { slots, time } = run.state;
      const elapsed = toSeconds(time - (slots[at + GROWN_UNTIL] as number));
      slots[at + GROWN_UNTIL] = time;
      for (const [need, { seconds = Infinity }] of growing) change(run.context, need, elapsed / seconds);

      const current = ((slots[at + CURRENT] ||= draw(run) + 1) as number) - 1;
      if (current < 0) return "failure";
      const status = tickChild(scripts[current], run, at + offsets[current]);
      if (status !== "running") slots[at + CURRENT] = 0;
      if (status !== "success") return status;
      for (const [need, amount] of Object.entries(activities[current].satisfies ?? {}))
        deferringErrors(run, change)(run.context, need, -amount);
      return status;
    },
    abort(run, at) {
      const current = (run.state.slots[at + CURRENT] as number) - 1;
      if (current < 0) return;
      // One that resumes stays in hand, or it would next be drawn long after, and start in the middle.
      if (!activities[current].resumes) run.state.slots[at + CURRENT] = 0;
      scripts[current].abort(run, at + offsets[current]);
    },
  });
}

function checkRepertoire<Context>(spec: RepertoireSpec<Context>): void {
  checkObject("A repertoire", spec);
  checkFields("field of a repertoire", spec, ["instructions", "activities", "needs", "levelsOf", "around"]);
  const { activities, needs = {}, levelsOf, around } = spec;
  if (around !== undefined) checkFunction("around", around);
  checkNeeds(needs);
  if (levelsOf !== undefined || Object.keys(needs).length > 0) checkFunction("levelsOf", levelsOf);
  checkList("activities", activities);
  for (const activity of activities) checkObject("An activity", activity);
  checkUniqueNames("activity", activities);
  for (const activity of activities) {
    const { name, weight = 1, satisfies = {}, when } = activity;
    const place = `activity ${quote(name)}`;
    checkFields(`field of ${place}`, activity, [
      "name",
      "lines",
      "resumes",
      "weight",
      "satisfies",
      "when",
      "explain",
    ]);
    if (typeof weight !== "function") checkNumber(`The weight of ${place}`, weight, 0);
    if (when !== undefined) checkFunction(`"when" of ${place}`, when);
    if (activity.explain !== undefined) checkFunction(`"explain" of ${place}`, activity.explain);
    checkObject(`"satisfies" of ${place}`, satisfies);
    for (const [need, amount] of Object.entries(satisfies)) {
      if (!Object.hasOwn(needs, need)) refuseUnknown(`need in ${place}:`, need, Object.keys(needs));
      checkNumber(`What ${place} takes off ${need}`, amount, 0, 1);
    }
  }
}
