import { checkFields, checkFunction, checkObject, checkUniqueNames } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import { condition } from "./action.js";
import type { Behavior } from "./behavior.js";
import { guard } from "./tree/decorators.js";
import { selector } from "./tree/selector.js";

interface RuleHead<Context> {
  readonly name: string;
  /** Whether it applies. Without this, it always does. */
  readonly when?: (context: Context) => boolean;
}

/** A rule that is over within the tick. It acts if it can, and says whether it did. */
export interface InstantRule<Context> extends RuleHead<Context> {
  readonly act: (context: Context) => boolean;
}

/** A rule that takes time. It goes on while it applies and no earlier rule wins; failing means that it cannot act. */
export interface LastingRule<Context> extends RuleHead<Context> {
  readonly does: Behavior<Context>;
}

export type Rule<Context> = InstantRule<Context> | LastingRule<Context>;

/** On every tick, the first rule that applies and can act wins. With none, it fails. */
export function rules<Context>(...list: Rule<Context>[]): Behavior<Context> {
  for (const rule of list) checkObject("A rule", rule);
  checkUniqueNames("rule", list);
  return { ...selector(...list.map(toBehavior)), kind: "rules" };
}

function toBehavior<Context>(rule: Rule<Context>): Behavior<Context> {
  const { name, when = () => true } = rule;
  checkFields(`field of rule ${quote(name)}`, rule, ["name", "when", "act", "does"]);
  if ("act" in rule === "does" in rule)
    throw new InputError(`Rule ${quote(name)} needs either act or does, and not both.`);
  if ("act" in rule) checkFunction(`The act of rule ${quote(name)}`, rule.act);
  // An act that cannot be done has started nothing, so it must not interrupt a later rule that is running.
  const deed =
    "act" in rule ? { ...condition(`${name} can act`, rule.act), kind: "act", isCheck: false } : rule.does;
  const guarded = guard(name, when, deed);
  return {
    ...guarded,
    kind: "rule",
    isCheck: false,
    tick(run, at) {
      const status = guarded.tick(run, at);
      if (status !== "failure")
        run.trace?.({ stage: "chose", part: "rules", label: name, values: { status } });
      return status;
    },
  };
}
