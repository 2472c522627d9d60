import { ROOM_TRACKER_OPTIONS } from "../../believe/rooms/options.js";
import { createRoomTracker, type RoomTracker } from "../../believe/rooms/room-tracker.js";
import { pickOptions } from "../../core/options.js";
import { copyData } from "../../core/plain-data.js";
import { createRoomGraph } from "../../space/rooms/create-room-graph.js";
import type { RoomGraph } from "../../space/rooms/room-graph.js";
import type { StalkerOptions } from "./options.js";
import type { Lore } from "./state.js";

/** What follows from the house and the player model. It is derived, and is never saved. */
export interface Tables {
  readonly tracker: RoomTracker;
  /** Its own distances. Until the ritual they avoid the starting room, which sound does not. */
  readonly ways: RoomGraph;
}

export function buildTables(
  { house, playerModel, items, unlocked }: Lore,
  options: StalkerOptions,
  isRitualDone: boolean,
): Tables {
  const pace = { doorSeconds: options.doorSeconds, speed: options.speed };
  const graph = createRoomGraph(house, pace);
  return {
    tracker: createRoomTracker(graph, playerModel, {
      ...pickOptions(ROOM_TRACKER_OPTIONS, options),
      items,
      unlocked: unlocked ?? undefined,
    }),
    ways: isRitualDone ? graph : createRoomGraph(house, { ...pace, avoid: [house.start] }),
  };
}

/** Checks what it is told, builds the tables, and keeps copies, so that the game's own objects may go on changing. */
export function learn(
  given: Lore,
  options: StalkerOptions,
  isRitualDone: boolean,
): { lore: Lore; tables: Tables } {
  const tables = buildTables(given, options, isRitualDone);
  const items = given.items.map(({ room, x }) => ({ room, x }));
  return {
    tables,
    lore: {
      house: tables.ways.house,
      playerModel: copyData(given.playerModel),
      items,
      unlocked: given.unlocked && [...given.unlocked],
    },
  };
}
