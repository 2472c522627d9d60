import { InputError } from "../core/input-error.js";
import { type Behavior, type BehaviorState, checkBehavior, checkFit } from "./behavior.js";

/** The part of a behaviour that follows from its children, and where each child's slots start. */
export interface Layout<Context> {
  readonly shape: Pick<Behavior<Context>, "kind" | "name" | "children" | "size">;
  readonly offsets: readonly number[];
}

/** A parent's own slots come first, then each child's in turn, so one child can be used in many places. */
export function layOut<Context>(
  kind: string,
  name: string,
  ownSlots: number,
  children: readonly Behavior<Context>[],
  fewestChildren: 0 | 1 = 1,
): Layout<Context> {
  if (children.length < fewestChildren) throw new InputError(`A ${kind} needs at least one child.`);
  let size = ownSlots;
  const offsets = children.map((child, i) => {
    checkBehavior(`Child ${i + 1} of a ${kind}`, child);
    size += child.size;
    return size - child.size;
  });
  return { shape: { kind, name, children, size }, offsets };
}

/** Field by field: V8 gives each spread copy a shape of its own, which slows every parent's call to its child. */
export function behaviorOf<Context>(
  { kind, name, children, size }: Layout<Context>["shape"],
  { isCheck, tick, abort }: Pick<Behavior<Context>, "isCheck" | "tick" | "abort">,
): Behavior<Context> {
  return { kind, name, children, size, isCheck, tick, abort };
}

/** Where, in a state that was made for `root`, the slots of a behaviour inside it start. */
export function locate<Context>(
  root: Behavior<Context>,
  wanted: Behavior<Context>,
  state: BehaviorState,
): number {
  checkFit(root, state);
  const places: number[] = [];
  const visit = (behavior: Behavior<Context>, at: number): void => {
    if (behavior === wanted) places.push(at);
    let end = at + behavior.size;
    for (const child of behavior.children.toReversed()) visit(child, (end -= child.size));
  };
  visit(root, 0);
  if (places.length === 1) return places[0];
  throw new InputError(
    `The ${wanted.kind} must be in the root behavior exactly once, but is there ${places.length} times.`,
  );
}
