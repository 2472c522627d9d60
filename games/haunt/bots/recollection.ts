// What the bot remembers of the house, and of the monster.
import type { DoorView, RoomView } from "../state.js";
import type { HauntView } from "../view.js";

export interface Recollection {
  readonly rooms: Map<string, RoomView>;
  /** As they were at the last look. A death or an offering may have changed any door. */
  era: { readonly lives: number; readonly offerings: number; readonly carrying: string | null };
  /** The room that the monster was last seen or felt in, until that is stale. */
  lair: { readonly room: string; readonly until: number } | null;
  /** How often it has come into each room on this errand, which is how it notices going in circles. */
  readonly entries: Map<string, number>;
  here: string | null;
  /** When it began to wait for the monster to leave a door. */
  stalledSince: number | null;
}

/** What each of these costs, as metres of walking. A room that is not remembered may lead anywhere. */
const METRES = { door: 1.5, lair: 15, unknown: 20, entry: 2 };
const LAIR_SECONDS = 5;

export function createRecollection(): Recollection {
  const era = { lives: 0, offerings: 0, carrying: null };
  return { rooms: new Map(), era, lair: null, entries: new Map(), here: null, stalledSince: null };
}

export function recall(recollection: Recollection, view: HauntView): void {
  const { rooms, era, entries } = recollection;
  const { room, lives, offered, player, monster, stirring, time } = view;
  if (lives !== era.lives) rooms.clear();
  if (offered.length !== era.offerings) {
    // Any lock may have gone, so a room with one is worth another look.
    for (const [id, { doors }] of rooms) if (doors.some(({ isLocked }) => isLocked)) rooms.delete(id);
  }
  if (lives !== era.lives || player.carrying !== era.carrying) entries.clear();
  recollection.era = { lives, offerings: offered.length, carrying: player.carrying };

  rooms.set(room.id, room);
  if (recollection.here !== room.id) entries.set(room.id, (entries.get(room.id) ?? 0) + 1);
  recollection.here = room.id;
  const lair = monster ? room.id : room.doors.find(({ id }) => id === stirring?.door)?.beyond;
  if (lair !== undefined) recollection.lair = { room: lair, until: time + LAIR_SECONDS };
  else if (time > (recollection.lair?.until ?? Infinity)) recollection.lair = null;
}

/** The metres from a door to the nearest room that `isGoal`, without coming back through this room. */
export function metresThrough(
  { rooms, here, lair, entries }: Recollection,
  first: DoorView,
  isGoal: (room: string) => boolean,
): number {
  const tollOf = ({ beyond }: DoorView): number =>
    METRES.door + METRES.entry * (entries.get(beyond) ?? 0) + (beyond === lair?.room ? METRES.lair : 0);
  const open = [{ door: first, metres: tollOf(first) }];
  const done = new Set([here]);
  let least = Infinity;
  while (open.length > 0) {
    const { door, metres } = open.sort((a, b) => b.metres - a.metres).pop()!;
    if (door.isLocked || done.has(door.beyond)) continue;
    if (isGoal(door.beyond)) return Math.min(least, metres);
    done.add(door.beyond);
    const doors = rooms.get(door.beyond)?.doors ?? [];
    if (doors.length === 0) least = Math.min(least, metres + METRES.unknown);
    const entrance = doors.find(({ id }) => id === door.id)?.x ?? 0;
    for (const next of doors)
      open.push({ door: next, metres: metres + Math.abs(next.x - entrance) + tollOf(next) });
  }
  return least;
}
