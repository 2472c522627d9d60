// A branch can say which parts it needs, so that a kind in which it could never work is refused when it is defined.
import { checkChoice, checkList, checkText } from "../core/checks.js";
import { InputError, quote } from "../core/input-error.js";
import { type Behavior, checkBehavior } from "../decide/behavior.js";
import { OPTIONS_OF_PARTS, type Part } from "./options.js";

/** Kept beside the behaviours, because one more field on some of them would slow every decider's call to its children. */
const NEEDS = new WeakMap<object, { readonly name: string; readonly parts: readonly Part[] }>();

/**
 * Marks a branch and returns it. `defineKind` then refuses it, by this name, in a kind that lacks any of the parts. The
 * list holds for all that is inside the branch: `shoot` may chase, but a turret with no body can use it.
 */
export function needsParts<Context>(
  name: string,
  parts: readonly Part[],
  branch: Behavior<Context>,
): Behavior<Context> {
  checkText("A branch's name", name);
  checkParts(parts);
  checkBehavior("The branch", branch);
  NEEDS.set(branch, { name, parts: [...new Set(parts)] });
  return branch;
}

export function checkParts(parts: readonly Part[]): void {
  checkList("parts", parts);
  for (const part of parts) checkChoice("Each part", part, Object.keys(OPTIONS_OF_PARTS));
}

export function checkNeededParts<Context>(
  kind: string,
  has: Readonly<Record<Part, boolean>>,
  tree: Behavior<Context>,
): void {
  const needs = NEEDS.get(tree);
  if (!needs) return tree.children.forEach((child) => checkNeededParts(kind, has, child));
  const missing = needs.parts.filter((part) => !has[part]).map((part) => quote(part));
  if (missing.length > 0)
    throw new InputError(
      `The branch ${quote(needs.name)} needs ${missing.join(" and ")}, which kind ${quote(kind)} lacks. ` +
        "Add what is missing to its parts, or take the branch out of its tree.",
    );
}
