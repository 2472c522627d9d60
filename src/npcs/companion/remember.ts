// What it senses replaces what it remembered. What it does not sense stays as it was, right or wrong.
import { distance } from "../../core/point.js";
import { clarityAt, type Eye } from "../../sense/sight.js";
import type { Glimpse } from "../../sense/things.js";
import type { ThingKind } from "./blueprint.js";
import { emit } from "./mind.js";
import { TICKS_PER_SECOND } from "./options.js";
import type { CompanionState, KnownThing } from "./state.js";

export function remember(
  state: CompanionState,
  kinds: ReadonlyMap<string, ThingKind>,
  eye: Eye,
  glimpses: readonly Glimpse[],
): void {
  const fresh = new Map<string, Glimpse>();
  for (const glimpse of glimpses) fresh.set(glimpse.id, glimpse);
  const known: KnownThing[] = [];
  for (const thing of state.known) {
    const glimpse = fresh.get(thing.id);
    // Counted in whole ticks, so that rounding does not pile up.
    const secondsUnseen = Math.round(thing.secondsUnseen * TICKS_PER_SECOND + 1) / TICKS_PER_SECOND;
    // One that has turned into another kind is forgotten, and then noticed as what it now is.
    if (glimpse?.kind === thing.kind) {
      fresh.delete(thing.id);
      known.push(aged(glimpse, 0));
    } else if (!glimpse && isStillBelieved(thing, kinds.get(thing.kind)!, secondsUnseen, eye))
      known.push(aged(thing, secondsUnseen));
    else emit(state, "forgot", { name: thing.kind, target: thing.id });
  }
  for (const glimpse of fresh.values()) {
    known.push(aged(glimpse, 0));
    emit(state, "noticed", { name: glimpse.kind, target: glimpse.id });
  }
  state.known = known;
}

/** What moves may have just turned a corner, so a far look at where it was proves nothing. Going there does. */
function isStillBelieved(
  { position }: KnownThing,
  { forgetSeconds }: ThingKind,
  secondsUnseen: number,
  eye: Eye,
): boolean {
  const isSeenEmpty = clarityAt(eye, position) > 0;
  if (forgetSeconds === undefined) return !isSeenEmpty;
  return (
    secondsUnseen <= forgetSeconds &&
    !(isSeenEmpty && distance(eye.position, position) <= eye.sight.nearRange)
  );
}

function aged({ id, kind, position, facts }: Glimpse, secondsUnseen: number): KnownThing {
  return { id, kind, position, facts, secondsUnseen };
}
