import { InputError } from "../core/input-error.js";
import { type Behavior, checkBehavior } from "./behavior.js";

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
): Layout<Context> {
  if (children.length === 0) throw new InputError(`A ${kind} needs at least one child.`);
  let size = ownSlots;
  const offsets = children.map((child, i) => {
    checkBehavior(`Child ${i + 1} of a ${kind}`, child);
    size += child.size;
    return size - child.size;
  });
  return { shape: { kind, name, children, size }, offsets };
}
