import { checkObject } from "../../core/checks.js";
import { resolveOptions } from "../../core/options.js";
import type { Spot } from "../../space/rooms/house.js";
import { checkSpots, type RoomGraph, roomIn } from "../../space/rooms/room-graph.js";
import { PLAYER_PACE_OPTIONS, type PlayerPace } from "./options.js";
import { checkPlayerModel, type PlayerModel } from "./player-model.js";
import { visitLength } from "./visits.js";

/** In metres a second, standing included. */
export function meanPlayerSpeed(model: PlayerModel, pace: Partial<PlayerPace> = {}): number {
  checkPlayerModel(model);
  const { playerWalkSpeed, playerRunSpeed } = resolveOptions(PLAYER_PACE_OPTIONS, pace);
  return model.shares.walk * playerWalkSpeed + model.shares.run * playerRunSpeed;
}

/** How long a visit to a room lasts on average. Infinity for a player who only ever stands. */
export function stayingSeconds(
  graph: RoomGraph,
  model: PlayerModel,
  room: string,
  options: Partial<PlayerPace> & { readonly items?: readonly Spot[] } = {},
): number {
  checkObject("The options", options);
  const { items = [], ...pace } = options;
  checkSpots(graph, "items", items);
  const speed = meanPlayerSpeed(model, pace);
  return visitLength(roomIn(graph, room), model, items) / speed;
}
