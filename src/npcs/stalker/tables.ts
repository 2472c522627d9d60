import { ROOM_TRACKER_OPTIONS } from "../../believe/rooms/options.js";
import { createRoomTracker, type RoomTracker } from "../../believe/rooms/room-tracker.js";
import { pickOptions } from "../../core/options.js";
import { copyData } from "../../core/plain-data.js";
import { createRoomGraph } from "../../space/rooms/create-room-graph.js";
import type { RoomGraph } from "../../space/rooms/room-graph.js";
import type { StalkerOptions } from "./options.js";
import type { Knowledge } from "./state.js";

/** Lookup tables that are derived from the house and the player model. They are never saved. */
export interface Tables {
  readonly tracker: RoomTracker;
  /**
   * The stalker's walking distances. Until the ritual its routes avoid the starting room, although sound still crosses
   * it.
   */
  readonly walkGraph: RoomGraph;
}

export function buildTables(
  { house, playerModel, items, unlocked }: Knowledge,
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
    walkGraph: isRitualDone ? graph : createRoomGraph(house, { ...pace, avoid: [house.start] }),
  };
}

/** Checks the input, builds the tables, and copies the input, so that the game may go on changing its own objects. */
export function loadKnowledge(
  given: Knowledge,
  options: StalkerOptions,
  isRitualDone: boolean,
): { lore: Knowledge; tables: Tables } {
  const tables = buildTables(given, options, isRitualDone);
  const items = given.items.map(({ room, x }) => ({ room, x }));
  return {
    tables,
    lore: {
      house: tables.walkGraph.house,
      playerModel: copyData(given.playerModel),
      items,
      unlocked: given.unlocked && [...given.unlocked],
    },
  };
}
