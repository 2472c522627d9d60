import { percent, type Tracer } from "../../core/trace.js";
import { roomName } from "../../space/rooms/names.js";
import { certainty, type Mind, ownRoom } from "./mind.js";

/** How many of the likeliest rooms are reported. */
const TRACED = 3;

/** A house has no grid, so a place in it is drawn as { x: metres along the room, y: the room's index }. */
export function explain(trace: Tracer, mind: Mind): void {
  const { state, chances, ways } = mind;
  const draw = { shape: "point", at: { x: state.spot.x, y: ownRoom(mind).index } } as const;
  const values = { certainty: certainty(chances), hunger: state.hunger, room: state.spot.room };
  trace({ stage: "is", part: "self", label: state.name, values, draw });
  const rooms = ways.rooms.toSorted((a, b) => chances[b.index] - chances[a.index]).slice(0, TRACED);
  rooms.forEach(({ id, index }, place) => {
    const label = roomName(ways, id);
    const says = place === 0 && { says: `${percent(chances[index])} of its belief is in ${label}` };
    trace({ stage: "believed", part: "tracker", label, ...says, values: { chance: chances[index] } });
  });
}
