/** In metres. */
export const REACH = 0.6;

/** The nearest of some doors or items, if it is within reach. */
export function atHand<Thing extends { readonly x: number }>(
  things: readonly Thing[],
  x: number,
): Thing | null {
  let nearest: Thing | null = null;
  for (const thing of things)
    if (Math.abs(thing.x - x) <= (nearest ? Math.abs(nearest.x - x) : REACH)) nearest = thing;
  return nearest;
}
