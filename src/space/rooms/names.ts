// What a trace calls rooms and doors: by their ids, unless the rooms have names.
import { farSide, type RoomGraph, roomIn } from "./room-graph.js";

export function roomName(graph: RoomGraph, room: string): string {
  const { name } = graph.house.rooms[roomIn(graph, room).index];
  return name === undefined ? room : `the ${name}`;
}

/** As it is seen from one of its two rooms. */
export function doorName(graph: RoomGraph, room: string, door: string): string {
  const ways = roomIn(graph, room).doorways.map((doorway) => ({
    id: doorway.door,
    x: doorway.x,
    beyond: graph.house.rooms[roomIn(graph, farSide(graph, doorway).room).index].name,
  }));
  const name = ways.find(({ id }) => id === door)?.beyond;
  if (name === undefined) return door;
  const twins = ways.filter(({ beyond }) => beyond === name).sort((a, b) => a.x - b.x);
  const place = twins.findIndex(({ id }) => id === door);
  const side = place === 0 ? "left " : place === twins.length - 1 ? "right " : "middle ";
  return `the ${twins.length > 1 ? side : ""}door to the ${name}`;
}
