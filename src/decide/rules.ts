import { checkChoice, checkFields, checkFunction, checkObject, checkUniqueNames } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import { condition, type Explanation } from "./action.js";
import { type Behavior, checkBehavior } from "./behavior.js";
import { guard } from "./tree/decorators.js";
import { selector } from "./tree/selector.js";

interface RuleHead<Context> {
  readonly name: string;
  /** Whether it applies. Without this, it always does. */
  readonly when?: (context: Context, target: string) => boolean;
  /** Why `when` holds or does not, for the trace. */
  readonly explain?: Explanation<Context>;
}

/** A rule that is over within the tick. It acts if it can, and says whether it did. */
export interface InstantRule<Context> extends RuleHead<Context> {
  /**
   * Acts if it can, and returns whether it did. A later rule's running action is aborted only after this has acted. If
   * that action must clean up first, use `does`.
   */
  readonly act: (context: Context, target: string) => boolean;
}

/** A rule that takes time. It goes on while it applies and no earlier rule wins; failing means that it cannot act. */
export interface LastingRule<Context> extends RuleHead<Context> {
  readonly does: Behavior<Context>;
}

/** One entry in a list of `rules`. It either acts at once or runs a behaviour. */
export type Rule<Context> = InstantRule<Context> | LastingRule<Context>;

/**
 * Creates an ordered list of rules. On every tick, the first rule that applies and can act wins. The list succeeds when
 * that rule is done, and fails if no rule can act.
 *
 * As in a `selector`, a rule's `does` interrupts a later rule as soon as it starts an action. So put in `when` whatever
 * you can test beforehand.
 */
export function rules<Context>(...list: Rule<Context>[]): Behavior<Context> {
  if (list.length === 0) throw new InputError("rules() needs at least one rule.");
  for (const rule of list) checkObject("A rule", rule);
  checkUniqueNames("rule", list);
  return { ...selector(...list.map(toBehavior)), kind: "rules" };
}

function toBehavior<Context>(rule: Rule<Context>): Behavior<Context> {
  const { name, when = () => true } = rule;
  checkFields(`field of rule ${quote(name)}`, rule, ["name", "when", "explain", "act", "does"]);
  if ("act" in rule === "does" in rule)
    throw new InputError(`Rule ${quote(name)} needs either act or does, and not both.`);
  checkFunction(`"when" of rule ${quote(name)}`, when);
  if ("does" in rule) checkBehavior(`"does" of rule ${quote(name)}`, rule.does);
  const guarded = guard(name, when, "act" in rule ? attempt(rule) : rule.does, rule.explain);
  return {
    ...guarded,
    kind: "rule",
    isCheck: false,
    tick(run, at) {
      const status = guarded.tick(run, at);
      if (status !== "failure")
        run.trace?.({
          stage: "chose",
          part: "rules",
          label: name,
          says: `${quote(name)} is the first rule that can act`,
          values: { status },
        });
      return status;
    },
  };
}

/** A condition and not an action: an act that cannot be done must not interrupt a later rule that is running. */
function attempt<Context>({ name, act }: InstantRule<Context>): Behavior<Context> {
  const place = `"act" of rule ${quote(name)}`;
  checkFunction(place, act);
  const hasActed = condition<Context>(`${name} can act`, (context, target) => {
    const answer = act(context, target);
    checkChoice(`The answer from ${place}`, answer, [true, false]);
    return answer;
  });
  return { ...hasActed, kind: "act", isCheck: false };
}
