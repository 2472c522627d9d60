// Listens to the game's NPCs, without disturbing whoever was listening already.
import type { Traceable, TraceEntry, TraceNote } from "../core/trace.js";

export interface Taps {
  /** Listens to these, and lets go of any others. */
  readonly attach: (npcs: readonly Traceable[]) => void;
  readonly attached: () => readonly Traceable[];
  /** The latest time on any of their clocks. */
  readonly now: () => number;
}

/** `clock` is the game's own. Without one, each NPC's is used, set by the others' when it first appears. */
export function createTaps(
  hear: (agent: string, time: number, note: TraceNote) => void,
  clock?: () => number,
): Taps {
  let taps: {
    readonly npc: Traceable;
    readonly theirs: Traceable["onTrace"];
    readonly ours: Traceable["onTrace"];
  }[] = [];
  /** By place in the list, since a restored squad takes over the place, and the clock, of the old one. */
  const offsets: number[] = [];
  /** By id, the place of the NPC that first used it. Two squads may each have a "guard-1". */
  const owners = new Map<string, number>();
  let lastHeard = 0;

  function now(): number {
    const times = taps.flatMap(({ npc }, place) =>
      npc.time === undefined ? [] : [npc.time + offsets[place]],
    );
    return clock?.() ?? (times.length > 0 ? Math.max(...times) : lastHeard);
  }

  function tap(npc: Traceable, place: number): (typeof taps)[number] {
    offsets[place] ??= taps.length > 0 && npc.time !== undefined ? now() - npc.time : 0;
    const theirs = npc.onTrace;
    const ours = (entry: TraceEntry): void => {
      theirs?.(entry);
      const { agent, time, ...note } = entry;
      if (!owners.has(agent)) owners.set(agent, place);
      lastHeard = clock?.() ?? time + offsets[place];
      hear(agent === "" || owners.get(agent) === place ? agent : `${agent} (${place + 1})`, lastHeard, note);
    };
    npc.onTrace = ours;
    return { npc, theirs, ours };
  }

  return {
    now,
    attached: () => taps.map(({ npc }) => npc),
    attach(npcs) {
      const isKept = ({ npc, ours }: (typeof taps)[number], place: number): boolean =>
        npc === npcs[place] && npc.onTrace === ours;
      if (npcs.length === taps.length && taps.every(isKept)) return;
      for (const { npc, theirs, ours } of taps) if (npc.onTrace === ours) npc.onTrace = theirs;
      taps = npcs.map(tap);
    },
  };
}
