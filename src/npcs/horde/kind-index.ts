import { refuseUnknown } from "../../core/input-error.js";

/** There are only a few kinds, so this loop is quicker than a map. */
export function kindIndex(names: readonly string[], name: string): number {
  for (let i = 0; i < names.length; i++) if (names[i] === name) return i;
  return refuseUnknown("kind of actor", name, names);
}
