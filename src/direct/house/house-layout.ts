import { checkNumber, checkObject, findById } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { createRoomGraph } from "../../space/rooms/create-room-graph.js";
import { type House, type Spot, widthOf } from "../../space/rooms/house.js";
import { routeBetween } from "../../space/rooms/room-graph.js";
import type { Layout } from "../layout.js";
import type { DirectorItem, HouseChange, HouseDirector } from "../state.js";
import { alterHouseDoor } from "./alterations.js";
import { hopsFrom, neighboursIn } from "./connectivity.js";
import { isWithin, roomOf } from "./planned-house.js";

export function houseLayout(director: HouseDirector): Layout {
  const { unlocked } = director;
  const { start } = director.house;
  const home = { room: start, x: widthOf(roomOf(director.house, start)) / 2 };
  return {
    // Nearest first, so the room before each on its shortest way is already open.
    openNext() {
      for (const [room, hops] of hopsFrom(neighboursIn(director.house), start))
        if (!unlocked.includes(room)) return { rooms: [room], hops };
      return null;
    },
    isOpen: ({ place }: DirectorItem) => unlocked.includes(place.room),
    canOpen: () => true,
    distancesOf(items: readonly DirectorItem[]) {
      const graph = createRoomGraph(director.house);
      return items.map(({ place }) => routeBetween(graph, place, home).distance);
    },
    readPlace: (place: Spot) => ({ place: readSpot(director.house, "The place", place) }),
    home,
    doors: () => director.house.doors.map((door) => ({ id: door.id, isOpen: isWithin(door, unlocked) })),
    alter: (door, earlier: readonly HouseChange[]) => alterHouseDoor(director, door, earlier),
  };
}

export function readSpot({ rooms }: House, name: string, place: Spot): Spot {
  checkObject(name, place);
  const room = findById("room", rooms, place.room);
  checkNumber(`The x of a place in ${quote(room.id)}`, place.x, 0, widthOf(room));
  return { room: room.id, x: place.x };
}
