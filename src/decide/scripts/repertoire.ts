import {
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkUniqueNames,
} from "../../core/checks.js";
import { toSeconds } from "../../core/clock.js";
import { quote, refuseUnknown } from "../../core/input-error.js";
import { clamp } from "../../core/maths.js";
import type { Behavior, Run } from "../behavior.js";
import { layOut } from "../layout.js";
import { weightedRandom } from "../tree/weighted-random.js";
import { type Instructions, script, type ScriptSpec } from "./script.js";

export interface Need {
  /** How long it takes to grow from 0 to 1. */
  readonly seconds: number;
  /** The weight that it adds, when full, to an activity that would satisfy it wholly. By default, 10. */
  readonly pull?: number;
}

export interface Activity<Context> extends ScriptSpec {
  /** Its weight when no need calls for it. By default, 1. */
  readonly weight?: number;
  /** By need, how much finishing it takes off. */
  readonly satisfies?: Readonly<Record<string, number>>;
  /** Whether it can be begun now. */
  readonly when?: (context: Context) => boolean;
}

export interface RepertoireSpec<Context> {
  readonly instructions: Instructions<Context>;
  readonly activities: readonly Activity<Context>[];
  readonly needs?: Readonly<Record<string, Need>>;
  /** The agent's own record of its needs, from 0 to 1, which the repertoire updates. One left out is 0. */
  readonly levelsOf?: (context: Context) => Record<string, number>;
}

const USUAL_PULL = 10;

/** Draws one activity, weighted by the needs that it satisfies, and ends as that does. Needs grow meanwhile, and between visits. */
export function repertoire<Context>(spec: RepertoireSpec<Context>): Behavior<Context> {
  checkRepertoire(spec);
  const { instructions, activities, needs = {}, levelsOf = (): Record<string, number> => ({}) } = spec;

  const weightOf = ({ weight = 1, satisfies = {}, when }: Activity<Context>, context: Context): number => {
    if (when && !when(context)) return 0;
    const levels = levelsOf(context);
    return Object.entries(satisfies).reduce(
      (sum, [need, amount]) => sum + levels[need] * amount * (needs[need].pull ?? USUAL_PULL),
      weight,
    );
  };

  const perform = (activity: Activity<Context>): Behavior<Context> => {
    const lines = script(instructions, activity);
    return {
      ...lines,
      tick(run, at) {
        const status = lines.tick(run, at);
        for (const [need, amount] of status === "success" ? Object.entries(activity.satisfies ?? {}) : [])
          change(run, need, -amount);
        return status;
      },
    };
  };

  const change = ({ context }: Run<Context>, need: string, amount: number): void => {
    const levels = levelsOf(context);
    checkNumber(`The level of need ${quote(need)}`, levels[need] ?? 0);
    levels[need] = clamp((levels[need] ?? 0) + amount, 0, 1);
  };

  const draw = weightedRandom<Context>(
    ...activities.map(
      (activity) => [(context: Context) => weightOf(activity, context), perform(activity)] as const,
    ),
  );
  // Its one slot is the time up to which the needs have grown.
  return {
    ...layOut("repertoire", "", 1, [draw]).shape,
    isCheck: false,
    abort: (run, at) => draw.abort(run, at + 1),
    tick(run, at) {
      const { slots, time } = run.state;
      const elapsed = toSeconds(time - (slots[at] as number));
      slots[at] = time;
      for (const [need, { seconds }] of Object.entries(needs)) change(run, need, elapsed / seconds);
      return draw.tick(run, at + 1);
    },
  };
}

function checkRepertoire<Context>(spec: RepertoireSpec<Context>): void {
  checkObject("A repertoire", spec);
  checkFields("field of a repertoire", spec, ["instructions", "activities", "needs", "levelsOf"]);
  const { instructions, activities, needs = {}, levelsOf } = spec;
  checkObject("instructions", instructions);
  if (Object.keys(needs).length > 0) checkFunction("levelsOf", levelsOf);
  for (const [name, need] of Object.entries(needs)) {
    checkObject(`Need ${quote(name)}`, need);
    checkFields(`field of need ${quote(name)}`, need, ["seconds", "pull"]);
    checkNumber(`The seconds of need ${quote(name)}`, need.seconds, 0.001);
    checkNumber(`The pull of need ${quote(name)}`, need.pull ?? 0, 0);
  }
  checkList("activities", activities);
  for (const activity of activities) checkObject("An activity", activity);
  checkUniqueNames("activity", activities);
  for (const activity of activities) {
    const place = `activity ${quote(activity.name)}`;
    checkFields(`field of ${place}`, activity, ["name", "lines", "resumes", "weight", "satisfies", "when"]);
    checkNumber(`The weight of ${place}`, activity.weight ?? 1, 0);
    if (activity.when !== undefined) checkFunction(`"when" of ${place}`, activity.when);
    for (const [need, amount] of Object.entries(activity.satisfies ?? {})) {
      if (!Object.hasOwn(needs, need)) refuseUnknown(`need in ${place}:`, need, Object.keys(needs));
      checkNumber(`What ${place} takes off ${need}`, amount, 0, 1);
    }
  }
}
