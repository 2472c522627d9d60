import { createStalker, stepStalker } from "earshot";

export const door = (id, a, b) => ({ id, ends: [a, b].map(([room, side, x]) => ({ room, side, x })) });

/**
 *   attic ─ hall ─ den ─ cellar      Each room is 8 m wide. The short way from the hall
 *             ╲          ╱           to the cellar is through the start.
 *               start
 */
export const HOUSE = {
  start: "start",
  rooms: ["start", "attic", "hall", "den", "cellar"].map((id) => ({ id })),
  doors: [
    door("attic-hall", ["attic", "right"], ["hall", "left"]),
    door("hall-den", ["hall", "right"], ["den", "left"]),
    door("den-cellar", ["den", "right"], ["cellar", "left"]),
    door("hall-start", ["hall", "back", 4], ["start", "back", 3]),
    door("start-cellar", ["start", "back", 5], ["cellar", "back", 4]),
  ],
};

export const at = (room, x = 4) => ({ room, x });
export const stalkerAt = (spot, options) => createStalker(HOUSE, { spot, ...options });

/** A player who runs on the spot, which is loud enough to be sure of. */
export const stamping = (spot, more) => (time) => ({
  player: spot,
  noises: Math.round(time * 30) % 6 === 0 ? [{ spot, kind: "run" }] : [],
  ...more,
});

/** Steps for some seconds, or until `until` holds. Returns the events, and the states and rooms passed through. */
export function run(stalker, seconds, input = {}, until = () => false) {
  const log = { events: [], states: [stalker.state], rooms: [stalker.spot.room] };
  for (let frame = 0; frame < seconds * 30; frame++) {
    const news = stepStalker(stalker, 1 / 30, typeof input === "function" ? input(stalker.time) : input);
    log.events.push(...news);
    if (log.states.at(-1) !== stalker.state) log.states.push(stalker.state);
    if (log.rooms.at(-1) !== stalker.spot.room) log.rooms.push(stalker.spot.room);
    if (until(news)) break;
  }
  return log;
}

export const struck = (events) => events.find(({ type }) => type === "struck");
