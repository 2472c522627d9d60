// Listens to the game's NPCs, without disturbing whoever was listening already.
import { phrasesOf } from "../core/phrases.js";
import type { Point } from "../core/point.js";
import { placeName, type Traceable, type TraceEntry, type TraceNote } from "../core/trace.js";
import type { TunedValues } from "../core/tuning.js";

export interface Taps {
  /** Listens to these, and lets go of any others. */
  readonly attach: (npcs: readonly Traceable[]) => void;
  /** The latest time on any of their clocks. */
  readonly now: () => number;
  /** Whether any of them traces only some of its agents. */
  readonly isSampling: () => boolean;
  readonly agentNear: (cell: Point) => string | null;
  /** The states that an agent can be in, if its NPC declares them. */
  readonly statesOf: (agent: string) => readonly string[];
  /** The options that an agent shows, if it is one of a world. */
  readonly optionsOf: (agent: string) => TunedValues | undefined;
  /** What a trace last called the place, if it named it. */
  readonly zoneName: (cell: Point) => string | undefined;
  /** Has those that trace only some of their agents trace this one too. */
  readonly watch: (agent: string | null) => void;
}

/** What a restored squad takes over from the one whose place in the list it has. */
interface Seat {
  /** What is added to an id that another seat used first. Two squads may each have a "guard-1". */
  readonly suffix: string;
  /** What is added to its times, since a squad that is made late starts its clock late. */
  offset: number;
}

interface Roster {
  readonly agents?: readonly { readonly id: string; readonly options?: TunedValues }[];
}

interface Tap {
  readonly npc: Traceable;
  readonly seat: Seat;
  readonly theirs: Traceable["onTrace"];
  readonly ours: Traceable["onTrace"];
  lastHeard: number;
}

/** `clock` is the game's own. Without one, each NPC's is used, set by the others' when it first appears. */
export function createTaps(
  hear: (agent: string, time: number, note: TraceNote) => void,
  clock?: () => number,
): Taps {
  let taps: Tap[] = [];
  const byPlace: Seat[] = [];
  const byNpc = new WeakMap<Traceable, Seat>();
  const owners = new Map<string, Seat>();
  const zoneNames = new Map<string, string | undefined>();
  let seatsMade = 0;
  /** The time when the list last changed, which stands until an NPC tells another. */
  let changedAt = 0;

  function now(): number {
    if (clock) return clock();
    const latest = Math.max(...taps.map(({ npc, seat, lastHeard }) => (npc.time ?? lastHeard) + seat.offset));
    return latest === -Infinity ? changedAt : latest;
  }

  function nameOf(seat: Seat, id: string): string {
    if (!owners.has(id)) owners.set(id, seat);
    return id === "" || owners.get(id) === seat ? id : id + seat.suffix;
  }

  /** The NPC that an agent reports through, and its id there. */
  function find(agent: string): { npc: Traceable & Roster; id: string } | undefined {
    for (const { npc, seat } of taps) {
      if (owners.get(agent) === seat) return { npc, id: agent };
      if (agent.endsWith(seat.suffix)) return { npc, id: agent.slice(0, -seat.suffix.length) };
    }
    return undefined;
  }

  function seatAll(npcs: readonly Traceable[]): void {
    const timeOf = (npc: Traceable): number => (npc.time ?? -Infinity) + (byNpc.get(npc)?.offset ?? 0);
    const stayers = npcs.filter((npc) => byNpc.has(npc));
    const newcomers = npcs.filter((npc) => !byNpc.has(npc));
    const taken = new Set(stayers.map((npc) => byNpc.get(npc)));
    const heirs = newcomers.filter((npc) => {
      const seat = byPlace.at(npcs.indexOf(npc));
      return seat && !taken.has(seat) && byNpc.set(npc, seat);
    });
    // Beside one that has stayed, a newcomer is in the present. If all are new, the game has been restored.
    const setters =
      [stayers, heirs, npcs].find((group) => group.some(({ time }) => time !== undefined)) ?? [];
    const present = Math.max(...setters.map(timeOf));
    for (const npc of newcomers) {
      if (!byNpc.has(npc)) byNpc.set(npc, { suffix: ` (${++seatsMade})`, offset: 0 });
      if (npc.time !== undefined && (setters !== heirs || !heirs.includes(npc)))
        byNpc.get(npc)!.offset = present - npc.time;
    }
    npcs.forEach((npc, place) => (byPlace[place] = byNpc.get(npc)!));
  }

  /** A cell that comes with no name loses the one that it had, since the game may have moved to another level. */
  function learnNames({ says, label }: TraceNote, names: TraceEntry["placeNames"]): void {
    for (const { at } of phrasesOf(`${label} ${says}`))
      if (at) zoneNames.set(placeName(at), names?.[placeName(at)]);
  }

  function tap(npc: Traceable): Tap {
    const [seat, theirs] = [byNpc.get(npc)!, npc.onTrace];
    const ours = (entry: TraceEntry): void => {
      theirs?.(entry);
      // The game may have put a listener of its own round one that we have since let go.
      if (!taps.includes(made)) return;
      const { agent, time, saysByCell, placeNames, ...note } = entry;
      // The cells are kept, to point at them. They are named again when they are shown.
      if (saysByCell) note.says = saysByCell;
      if (placeNames || zoneNames.size > 0) learnNames(note, placeNames);
      made.lastHeard = time;
      hear(nameOf(seat, agent), clock?.() ?? time + seat.offset, note);
    };
    const made: Tap = { npc, seat, theirs, ours, lastHeard: -Infinity };
    npc.onTrace = ours;
    return made;
  }

  return {
    now,
    isSampling: () => taps.some(({ npc }) => npc.agentNear),
    agentNear(cell) {
      for (const { npc, seat } of taps) {
        const id = npc.agentNear?.(cell) ?? null;
        if (id !== null) return nameOf(seat, id);
      }
      return null;
    },
    statesOf(agent) {
      const found = find(agent);
      return found?.npc.statesOf?.(found.id) ?? [];
    },
    optionsOf(agent) {
      const found = find(agent);
      return found?.npc.agents?.find?.(({ id }) => id === found.id)?.options;
    },
    zoneName: (cell) => zoneNames.get(placeName(cell)),
    watch(agent) {
      for (const { npc, seat } of taps)
        if (npc.agentNear)
          npc.watched = agent?.endsWith(seat.suffix)
            ? agent.slice(0, -seat.suffix.length)
            : (agent ?? undefined);
    },
    attach(npcs) {
      const isKept = ({ npc, ours }: Tap, place: number): boolean =>
        npc === npcs[place] && npc.onTrace === ours;
      if (npcs.length === taps.length && taps.every(isKept)) return;
      changedAt = now();
      for (const { npc, theirs, ours } of taps) if (npc.onTrace === ours) npc.onTrace = theirs;
      seatAll(npcs);
      taps = [...new Set(npcs)].map(tap);
    },
  };
}
