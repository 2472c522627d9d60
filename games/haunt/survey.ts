// The director's house, arranged for looking up. It is made again whenever the house or an item changes.
import { createRoomGraph, type Director, farSide, middleOf, roomIn, routeBetween } from "earshot";
import type { HauntState, RoomView, Survey } from "./state.js";

/**
 * In seconds, and longer than any walk through the house. By metres alone, a way round through narrow rooms
 * can be a little shorter than a door straight home, and a sign that points at it looks wrong.
 */
const DOOR_OUTWEIGHS_WALK = 1000;

export function surveyHouse(
  { house, unlocked, items, wanted }: Director,
  { phase, player }: HauntState,
): Survey {
  const locked = house.rooms.map(({ id }) => id).filter((id) => phase === "ritual" && !unlocked.includes(id));
  const graph = createRoomGraph(house);
  const openWays = createRoomGraph(house, { avoid: locked, doorSeconds: DOOR_OUTWEIGHS_WALK });
  const names = new Map(house.rooms.map(({ id, name }) => [id, name]));
  const lying = items.filter(({ id, isPlaced }) => !isPlaced && id !== player.carrying);

  const rooms = house.rooms.map(({ id, name, width }): RoomView => {
    const { via: homeward } = routeBetween(openWays, middleOf(graph, id), middleOf(graph, house.start));
    const doors = roomIn(graph, id).doorways.map((doorway) => {
      const { room: beyond } = farSide(graph, doorway);
      const { door, side, x } = doorway;
      const isLocked = locked.includes(beyond);
      return {
        id: door,
        side,
        x,
        beyond,
        name: names.get(beyond)!,
        isLocked,
        leadsHome: door === homeward?.door,
      };
    });
    const here = lying.filter(({ place }) => place.room === id);
    return {
      id,
      name,
      width,
      isStart: id === house.start,
      doors,
      items: here.map((item) => ({ id: item.id, name: item.name, x: item.place.x })),
    };
  });

  const item = phase === "ritual" ? items.find(({ id }) => id === wanted) : undefined;
  return {
    graph,
    rooms: new Map(rooms.map((room) => [room.id, room])),
    lying: lying.map(({ place }) => place),
    wanted: item ? { id: item.id, name: item.name, spot: lying.includes(item) ? item.place : null } : null,
  };
}
