import type { Point } from "earshot";

/** Where everybody stands, which soon shows if a run has gone otherwise. */
export function placesOf(...groups: (readonly { readonly position: Point }[])[]): number[] {
  const numbers: number[] = [];
  for (const group of groups) for (const { position } of group) numbers.push(position.x, position.y);
  return numbers;
}
