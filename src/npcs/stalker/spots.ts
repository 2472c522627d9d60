// Where a stalker may be put.
import { checkNumber } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import type { Spot } from "../../space/rooms/house.js";
import { checkSpot, middleOf, roomDistance, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";

export function checkedSpot(ways: RoomGraph, spot: Spot): Spot {
  checkSpot(ways, "The stalker's spot", spot);
  checkNumber(`The stalker's x in ${quote(spot.room)}`, spot.x, 0, roomIn(ways, spot.room).width);
  if (!ways.avoid.includes(spot.room)) return { room: spot.room, x: spot.x };
  throw new InputError(
    `The stalker cannot be in ${quote(spot.room)}, the starting room, before the ritual. Put it in another.`,
  );
}

export function furthestSpot(ways: RoomGraph): Spot {
  const away = ways.rooms.map(({ id }) => roomDistance(ways, ways.house.start, id));
  return middleOf(ways, ways.rooms[away.indexOf(Math.max(...away))].id);
}
