// What it senses replaces what it remembered. What it does not sense stays as it was, right or wrong.
import { distance } from "../../core/point.js";
import type { Glimpse } from "../../sense/things.js";
import { clarityOf, thingsSensed } from "../../world/index.js";
import { wayOutFrom } from "../way-out.js";
import type { ThingKind } from "./blueprint.js";
import { announce } from "./mind.js";
import { THOUGHTS_PER_SECOND } from "./options.js";
import type { CompanionContext, KnownThing } from "./state.js";

export function remember(context: CompanionContext, kinds: ReadonlyMap<string, ThingKind>): void {
  const { memory } = context.agent;
  const glimpses = thingsSensed(context);
  const fresh = new Map<string, Glimpse>();
  for (const glimpse of glimpses) fresh.set(glimpse.id, glimpse);
  const known: KnownThing[] = [];
  for (const thing of memory.known) {
    const glimpse = fresh.get(thing.id);
    // Counted in whole ticks, so that rounding does not pile up.
    const secondsUnseen = Math.round(thing.secondsUnseen * THOUGHTS_PER_SECOND + 1) / THOUGHTS_PER_SECOND;
    // One that has turned into another kind is forgotten, and then noticed as what it now is.
    if (glimpse?.kind === thing.kind) {
      fresh.delete(thing.id);
      known.push(aged(glimpse, 0));
      continue;
    }
    const kind = kinds.get(thing.kind)!;
    const believed = traced(thing, kind, context);
    if (!glimpse && isStillBelieved(believed, kind, secondsUnseen, context))
      known.push(aged(believed, secondsUnseen));
    else announce(context, "forgot", { name: thing.kind, target: thing.id });
  }
  for (const glimpse of fresh.values()) {
    known.push(aged(glimpse, 0));
    announce(context, "noticed", { name: glimpse.kind, target: glimpse.id });
  }
  memory.known = known;
}

/** What moves, and has just been lost at a door or a link, is taken to be on the far side. */
function traced(thing: KnownThing, { forgetSeconds }: ThingKind, context: CompanionContext): KnownThing {
  const way = forgetSeconds !== undefined && thing.secondsUnseen === 0 && wayOutFrom(context, thing.position);
  return way ? { ...thing, position: way.position } : thing;
}

/** What moves may have just turned a corner, so a far look at where it was proves nothing. Going there does. */
function isStillBelieved(
  { position }: KnownThing,
  { forgetSeconds }: ThingKind,
  secondsUnseen: number,
  context: CompanionContext,
): boolean {
  const { agent } = context;
  const isSeenEmpty = clarityOf(context, position) > 0;
  if (forgetSeconds === undefined) return !isSeenEmpty;
  return (
    secondsUnseen <= forgetSeconds &&
    !(isSeenEmpty && distance(agent.position, position) <= agent.options.nearRange)
  );
}

function aged({ id, kind, position, facts }: Glimpse, secondsUnseen: number): KnownThing {
  return { id, kind, position, facts, secondsUnseen };
}
