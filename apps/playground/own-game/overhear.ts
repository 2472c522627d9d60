// What NPCs last said of themselves in their trace, which is all that is known of a stranger's game.
import type { Point, Traceable, TraceEntry, TraceShape } from "earshot";

export interface Overheard {
  readonly position: Point;
  readonly state: string;
  readonly facing: number | null;
  readonly cone?: TraceShape;
  readonly belief?: TraceShape;
}

/** By NPC and then by agent, the last note for each layer. A rewind makes new NPCs, and so starts afresh. */
export type Notes = WeakMap<Traceable, Map<string, Map<string, TraceEntry>>>;

/** What was said longer ago than this, in seconds, no longer holds. */
const LINGER = 1.5;
const SELF = "self";

export function overhear(notes: Notes, npc: Traceable): void {
  if (notes.has(npc)) return;
  const agents = new Map<string, Map<string, TraceEntry>>();
  const theirs = npc.onTrace;
  notes.set(npc, agents);
  npc.onTrace = (entry) => {
    theirs?.(entry);
    const topic = entry.layer ?? (entry.stage === "is" ? SELF : undefined);
    if (topic === undefined || !entry.draw || (topic === "belief" && entry.draw.shape !== "heat")) return;
    agents.set(entry.agent, (agents.get(entry.agent) ?? new Map()).set(topic, entry));
  };
}

export function overheard(notes: Notes, npc: Traceable): Overheard[] {
  return [...(notes.get(npc)?.values() ?? [])].flatMap((topics) => {
    const [self, cone, belief] = [SELF, "cones", "belief"].map((topic) => {
      const entry = topics.get(topic);
      return entry && (npc.time ?? entry.time) - entry.time <= LINGER ? entry : undefined;
    });
    if (!self?.draw || !("at" in self.draw)) return [];
    const position = self.draw.at;
    return {
      position,
      state: self.label,
      facing: facingOf(cone?.draw),
      cone: cone?.draw,
      belief: belief?.draw,
    };
  });
}

/** A cone's outline starts at the eye, and its middle ray points ahead. */
function facingOf(cone: TraceShape | undefined): number | null {
  if (cone?.shape !== "area" || cone.within.length < 3) return null;
  const [eye, ahead] = [cone.within[0], cone.within[Math.floor(cone.within.length / 2)]];
  return Math.atan2(ahead.y - eye.y, ahead.x - eye.x);
}
